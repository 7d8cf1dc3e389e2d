"""Serving the site with waitress, and the links that commands print into it."""

import gc
import signal
import socket
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.urls import reverse
from waitress import serve

from accounts.links import issue_link
from accounts.models import Link, User
from sunset import collector
from sunset.address import DEFAULT_PORT, LOOPBACK, site_address
from sunset.exchange.archive_reading import MAX_ARCHIVE_BYTES
from sunset.management.base import SiteCommand, ready_database
from sunset.turns.embedded import keep_time
from sunset.upkeep import chores
from sunset.web.line import Line
from sunset.wsgi import application


def link_address(purpose: Link.Purpose, user: User | None = None) -> str:
    return site_address() + reverse("link", args=[issue_link(purpose, user)])


class ServingCommand(SiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=_port, default=DEFAULT_PORT)
        parser.add_argument("--host", default=LOOPBACK, help="the address to listen on")

    def prepare(self) -> None:
        """Called once the database is ready and the port is ours."""

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error
        ready_database()
        local = f"http://{'localhost' if ':' in host else LOOPBACK}:{listener.getsockname()[1]}"
        (settings.DATA_DIR / "address").write_text(local)
        if host not in (LOOPBACK, "localhost", "::1") and not settings.SUNSET_URL:
            self.stderr.write("Set SUNSET_URL to the address that players will open.")
        self.prepare()
        connections.close_all()
        _spare_the_collector()
        stop = threading.Event()
        chores.keep(stop)
        if not settings.REDIS_URL:
            threading.Thread(target=keep_time, args=[stop], name="clock", daemon=True).start()
        self.stdout.write(f"Serving at {site_address()}/ (Ctrl+C stops it)")
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        try:
            serve(
                Line(application),
                sockets=[listener],
                threads=8,
                url_scheme="https" if settings.SUNSET_URL.startswith("https:") else "http",
                # Room for the site to refuse a file that is merely too large in its own words.
                max_request_body_size=MAX_ARCHIVE_BYTES + 2**20,
                **_proxy_options(),
            )
        finally:
            stop.set()


def _spare_the_collector() -> None:
    """Looking for cycles stops every request. So load the views, leave all that is loaded out of
    the search, and search less often than several times a page."""
    reverse("home")
    gc.freeze()
    collector.search_seldom()


def _proxy_options() -> dict[str, str]:
    """Without these, everybody behind a proxy shares one address, and so its limits."""
    if not settings.SUNSET_PROXY:
        return {}
    return {"trusted_proxy": settings.SUNSET_PROXY, "trusted_proxy_headers": "x-forwarded-for"}


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port: use a number up to 65535")
    return int(text)
