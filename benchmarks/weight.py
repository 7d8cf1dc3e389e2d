"""What a browser with an empty cache downloads for a player's first page."""

import gzip
import re
from urllib.parse import urljoin

from django.test import Client

from accounts.models import User

_LINKED = re.compile(r'<(?:link|script|img|image)\b[^>]*?\b(?:href|src)="(/[^"]+)"')
_IMPORTED = re.compile(r'^import\b[^"]*"([^"]+)"', re.MULTILINE)


def first_page(player: User) -> dict[str, int]:
    """The bytes sent for the page and for each file that it loads, as the site compresses them."""
    client = Client(headers={"host": "localhost", "accept-encoding": "gzip"})
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    waiting, sizes = [client.get("/")["Location"]], {}
    while waiting:
        url = waiting.pop()
        if url in sizes:
            continue
        response = client.get(url)
        if response.status_code != 200:
            raise RuntimeError(f"{url} answered {response.status_code}.")
        sent = response.getvalue()
        sizes[url] = len(sent)
        text = (gzip.decompress(sent) if response.get("Content-Encoding") else sent).decode()
        pattern = _IMPORTED if url.endswith(".js") else _LINKED
        waiting += [urljoin(url, link) for link in pattern.findall(text)]
    return sizes
