"""Every HTTP call that the site makes. Importing Apprise is slow, so import this when needed.

Apprise builds and sends the messages, but tells only whether one went. Telling a blocked bot from
an outage, and keeping to a rate limit, takes the answer itself. So its two plugins are given a
`requests` that remembers it.

They are called by `send` and not `notify`, which would convert, cut and throttle the text again.
"""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import requests
from apprise import NotifyFormat
from apprise.plugins import discord, telegram
from django.conf import settings

CONNECT_SECONDS, READ_SECONDS = 4, 8
SUPPRESS_EMBEDS = 1 << 2


@dataclass(frozen=True)
class Answer:
    status: int
    """0 if there was none. The error is not kept, since it quotes the address with its token."""
    body: Mapping[str, Any]
    headers: Mapping[str, str]


class _Overheard(threading.local):
    """Stands in for the `requests` module."""

    response: requests.Response | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(requests, name)

    def post(self, url: str, **options: Any) -> requests.Response:
        options |= {"timeout": (CONNECT_SECONDS, READ_SECONDS), "allow_redirects": False}
        self.response = requests.post(url, **options)
        return self.response

    def answer_to(self, call: Callable[[], object]) -> Answer:
        self.response = body = None
        with suppress(requests.RequestException):
            call()
        if (response := self.response) is None:
            return Answer(0, {}, {})
        with suppress(ValueError):
            body = response.json()
        return Answer(
            response.status_code, body if isinstance(body, dict) else {}, response.headers
        )


_overheard = _Overheard()
for _plugin in (telegram, discord):
    vars(_plugin)["requests"] = _overheard


class _Webhook(discord.NotifyDiscord):  # type: ignore[no-untyped-call]
    def _send(self, payload: dict[str, Any], *args: Any, **kwargs: Any) -> bool:
        # Apprise forbids no mentions, and after a 429 would sleep and try again. It puts `wait` in
        # the body, where Discord ignores it and so does not report a lost message.
        payload = {**payload, "allowed_mentions": {"parse": []}}
        return super()._send(payload, params={"wait": "true"}, rate_limit=0)


def to_discord(address: str, content: str) -> Answer:
    number, _, token = address.partition("/")
    plugin = _Webhook(number, token, avatar=False, flags=SUPPRESS_EMBEDS)
    plugin.notify_url = f"{settings.DISCORD_API}/api/v10/webhooks"
    return _overheard.answer_to(lambda: plugin.send(content))


def to_telegram(chat: str, html: str) -> Answer:
    kind: Any = telegram.NotifyTelegram
    plugin = kind(settings.TELEGRAM_TOKEN, [chat], detect_owner=False, preview=False)
    plugin.notify_url = f"{settings.TELEGRAM_API}/bot"
    return _overheard.answer_to(lambda: plugin.send(html, body_format=NotifyFormat.HTML))


def ask_telegram(method: str, **arguments: object) -> Answer:
    """For what Apprise does not do."""
    url = f"{settings.TELEGRAM_API}/bot{settings.TELEGRAM_TOKEN}/{method}"
    return _overheard.answer_to(lambda: _overheard.post(url, json=arguments))
