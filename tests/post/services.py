"""A Telegram, a Discord and a mail server on loopback, which keep the real ones' limits.

    with running() as services:
        with override_settings(**services.settings): ...  # in this process
        subprocess.run(..., env=os.environ | services.environment)  # or in another

Each has `received`, what a reader would see, and `breaches`, the limits that a caller broke.
"""

import asyncio
import json
import re
import sys
import threading
import time
from contextlib import contextmanager
from email import message_from_bytes, policy
from html.parser import HTMLParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import time_machine
from aiosmtpd.smtp import SMTP

TOKEN = "123456:bot-secret_0123456789"
BOT = "sunset_test_bot"
SENDER = "sunset@example.org"


def webhook(number=1):
    """A channel's address. Every such webhook exists until it is put in `Discord.deleted`."""
    return f"{10**17 + number}/hook-secret_{'x' * 56}"


def webhook_url(number=1):
    return f"https://discord.com/api/webhooks/{webhook(number)}"


class Received(NamedTuple):
    to: str
    text: str
    live: list
    """What the service would make a mention, a command, a link or markup of."""
    raw: object


class Window:
    """At most `most` in any `seconds`, whether a test moves the clock or really waits."""

    def __init__(self, most, seconds):
        self.most, self.seconds, self.times = most, seconds, []

    def wait(self):
        moved = time_machine.escape_hatch.is_travelling()
        ages = [time.monotonic() - real + moved * (time.time() - wall) for wall, real in self.times]
        ages = [age for age in ages if age < self.seconds]
        self.left = self.most - len(ages)
        return self.seconds - max(ages) if self.left <= 0 else 0

    def count(self):
        self.times = [*self.times, (time.time(), time.monotonic())][-self.most :]


class Service:
    def __init__(self):
        self.lock, self.held = threading.Lock(), {}
        self.reset()

    def reset(self):
        self.received, self.breaches, self.calls, self.windows = [], [], [], {}
        self.script = []
        """Answers to give first, as (status, body[, headers]). None lets one call through."""
        earlier, self.held = self.held, {}
        """An event for each address whose calls hang until it is set."""
        for released in earlier.values():
            released.set()

    def texts(self, to=None):
        return [each.text for each in self.received if to in (None, each.to)]

    def window(self, name, most, seconds):
        return self.windows.setdefault(name, Window(most, seconds))

    def too_soon(self, *windows):
        if wait := max(window.wait() for window in windows):
            self.breaches.append("rate")
            return wait
        for window in windows:
            window.count()
        return 0

    def call(self, url, body):
        self.calls.append(url.path)
        for address, released in self.held.items():
            if address == str(body.get("chat_id")) or url.path.endswith(address):
                released.wait(30)
                if self.held.get(address) is not released:  # Its test is over.
                    return 503, ""
        with self.lock:
            return (self.script and self.script.pop(0)) or self.answer(url, body)


class _Html(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.text, self.tags, self.depth = "", [], 0
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.depth += 1

    def handle_endtag(self, tag):
        self.depth -= 1

    def handle_data(self, data):
        self.text += data


class Telegram(Service):
    LIVE = re.compile(r"\w+://\S+|(?<!\w)[@/#$]\w+|\w+\.[a-z]{2,}")

    def reset(self):
        super().reset()
        self.blocked, self.updates, self.last_update = set(), [], 0

    def say(self, chat, text, name="Olga"):
        """Somebody writes to the bot. A group's number is negative."""
        kind = {"type": "group", "title": name} if chat < 0 else {"type": "private"}
        message = {"chat": {"id": chat, "first_name": name, **kind}, "text": text}
        with self.lock:
            self.last_update += 1
            self.updates.append({"update_id": self.last_update, "message": message})

    def follow(self, link, chat, name="Olga"):
        """Somebody opens a deep link and presses Start, or picks a group."""
        url = urlsplit(link)
        assert (url.scheme, url.netloc, url.path) == ("https", "t.me", f"/{BOT}")
        [(how, [code])] = parse_qs(url.query).items()
        assert how == ("startgroup" if chat < 0 else "start")
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", code)
        self.say(chat, f"/start@{BOT} {code}" if chat < 0 else f"/start {code}", name)

    @staticmethod
    def error(status, description, **parameters):
        body = {"ok": False, "error_code": status, "description": description}
        return status, body | ({"parameters": parameters} if parameters else {})

    def answer(self, url, body):
        bot, method = url.path.strip("/").split("/")
        if bot != f"bot{TOKEN}":
            return self.error(401, "Unauthorized")
        if method == "getMe":
            return 200, {"ok": True, "result": {"id": 123456, "username": BOT}}
        if method == "getUpdates":
            self.updates = [u for u in self.updates if u["update_id"] >= body.get("offset", 0)]
            return 200, {"ok": True, "result": self.updates[:100]}
        return self.message(body) if method == "sendMessage" else self.error(404, "Not Found")

    def message(self, body):
        chat, page = str(body["chat_id"]), _Html(body["text"])
        if chat in self.blocked:
            return self.error(403, "Forbidden: bot was blocked by the user")
        stray = re.search(r"<(?!/?[a-z])|&(?!lt;|gt;|amp;|quot;|#)", body["text"])
        if body["parse_mode"] != "HTML" or stray or page.depth or set(page.tags) - set("abisu"):
            self.breaches.append("markup")
            return self.error(400, "Bad Request: can't parse entities")
        if not 0 < len(page.text.strip().encode("utf-16-le")) <= 2 * 4096:
            self.breaches.append("length")
            return self.error(400, "Bad Request: message is too long")
        windows = [self.window("all", 30, 1), self.window(chat, 1, 1)]
        if chat.startswith("-"):
            windows.append(self.window(f"group {chat}", 20, 60))
        if wait := self.too_soon(*windows):
            return self.error(429, "Too Many Requests", retry_after=int(wait) + 1)
        live = [f"<{tag}>" for tag in page.tags] + self.LIVE.findall(page.text)
        self.received.append(Received(chat, page.text, live, body))
        return 200, {"ok": True, "result": {"message_id": len(self.received)}}


class Discord(Service):
    TOKENS = re.compile(
        r"\\(?P<escaped>[^0-9A-Za-z\s])|<(?P<url>https?://[^\s>]+)>|(?P<markup>\*\*|[*_~`|\[]"
        r"|<[@#:t/a][^>]*>|:\w+:|^ *(?:[>#-]|\d+\. ))|(?P<live>@everyone|@here|https?://\S+)",
        re.MULTILINE,
    )

    def reset(self):
        super().reset()
        self.deleted = set()

    def answer(self, url, body):
        address = url.path.removeprefix("/api/v10/webhooks/")
        if address in self.deleted or address == url.path:
            return 404, {"message": "Unknown Webhook", "code": 10015}
        if not 0 < len(body["content"].strip()) <= 2000:
            self.breaches.append("length")
            return 400, {"message": "Invalid Form Body", "code": 50035}
        bucket = self.window(address, 5, 2)
        refused = self.too_soon(self.window("all", 50, 1), bucket)
        reset = bucket.wait() or 2
        headers = {"X-RateLimit-Remaining": bucket.left, "X-RateLimit-Reset-After": f"{reset:.3f}"}
        if refused:
            return 429, {"retry_after": refused, "global": bucket.left > 0}, headers
        live = []

        def shown(found):
            if not found["escaped"]:
                live.append(found["url"] or found[0])
            return found["escaped"] or found["url"] or found["live"] or ""

        self.received.append(Received(address, self.TOKENS.sub(shown, body["content"]), live, body))
        return (200, {"id": "1"}, headers) if url.query == "wait=true" else (204, "", headers)


class Mail(Service):
    def reset(self):
        super().reset()
        self.replies = {}
        """What to say of a recipient, such as `550 5.1.1 No such user`."""

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.calls.append(address)
        if address not in self.replies:
            envelope.rcpt_tos.append(address)
        return self.replies.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if self.script:
            return self.script.pop(0)
        message = message_from_bytes(envelope.content, policy=policy.default)
        text = message.get_content().replace("\r\n", "\n")
        self.received += [Received(to, text, [], message) for to in envelope.rcpt_tos]
        return "250 OK"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, answer, *headers = self.server.service.call(urlsplit(self.path), body)
        content = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **dict(*headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, request, client_address):
        """A caller that has given up is no fault of the server's."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def _http(service):
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.service, service.url = service, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield service
        finally:
            server.shutdown()


@contextmanager
def _smtp(service):
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    opening = loop.create_server(lambda: SMTP(service, hostname="test", loop=loop), "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(opening, loop).result()
    service.port = server.sockets[0].getsockname()[1]
    try:
        yield service
    finally:
        loop.call_soon_threadsafe(server.close)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class Services(NamedTuple):
    telegram: Telegram
    discord: Discord
    mail: Mail

    @property
    def settings(self):
        return {
            "TELEGRAM_TOKEN": TOKEN,
            "TELEGRAM_API": self.telegram.url,
            "DISCORD_API": self.discord.url,
            "MAIL_SERVER": {"host": "127.0.0.1", "port": self.mail.port},
            "MAIL_FROM": SENDER,
        }

    @property
    def environment(self):
        return {
            "SUNSET_TELEGRAM_TOKEN": TOKEN,
            "SUNSET_TELEGRAM_API": self.telegram.url,
            "SUNSET_DISCORD_API": self.discord.url,
            "SUNSET_EMAIL_URL": f"smtp://127.0.0.1:{self.mail.port}",
            "SUNSET_EMAIL_FROM": SENDER,
            "no_proxy": "127.0.0.1",
        }


@contextmanager
def running():
    with _http(Telegram()) as telegram, _http(Discord()) as discord, _smtp(Mail()) as mail:
        yield Services(telegram, discord, mail)
