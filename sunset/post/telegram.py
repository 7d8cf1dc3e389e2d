"""Telegram's Bot API: its markup, its limits and what its answers mean."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.conf import settings

from sunset.knowledge.dispatches import Dispatch
from sunset.post import text
from sunset.post.outcomes import Fault, Outcome, seconds

if TYPE_CHECKING:
    from sunset.post.wire import Answer

LONGEST = 4096
# Telegram allows one message a second in a chat, and 20 a minute in a group.
CHAT_SECONDS, GROUP_SECONDS = 1.1, 3.1
MOST_PAGES = 5

_LOST = re.compile("chat not found|deactivated|rights|peer_id_invalid|write_forbidden|topic_closed")
_START = re.compile(r"/start(?:@\w+)? +([\w-]{1,64})", re.ASCII)


class Unanswered(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True)
class Start:
    """Somebody has followed a deep link."""

    code: str
    chat: str
    private: bool
    title: str


def offered() -> bool:
    return bool(settings.TELEGRAM_TOKEN and settings.TELEGRAM_API)


def parts(dispatch: Dispatch) -> list[str]:
    return text.split(dispatch, LONGEST, _plain, lambda line: f"<b>{_plain(line)}</b>", html.escape)


def _plain(line: str) -> str:
    return html.escape(text.inert(line), quote=False)


def send(address: str, part: str, occasion: str) -> Outcome:
    from sunset.post import wire

    answer = wire.to_telegram(address, part)
    pace = GROUP_SECONDS if address.startswith("-") else CHAT_SECONDS
    hints = answer.body.get("parameters") or {}
    if isinstance(moved := hints.get("migrate_to_chat_id"), int):  # It has become a supergroup.
        return Outcome(Fault.LIMITED, pace, moved_to=str(moved))
    return Outcome(_fault(answer), max(pace, seconds(hints.get("retry_after"), otherwise=0)))


def _fault(answer: "Answer") -> Fault | None:
    if answer.status == 429:
        return Fault.LIMITED
    if "ok" not in answer.body:  # Not Telegram's own answer, but a proxy's or a censor's.
        return Fault.UNREACHABLE
    if answer.status == 400:
        lost = _LOST.search(str(answer.body.get("description")).lower())
        return Fault.GONE if lost else Fault.REFUSED
    # 409: another program reads this bot's updates.
    known = {200: None, 401: Fault.SETUP, 403: Fault.GONE, 404: Fault.SETUP, 409: Fault.SETUP}
    return known.get(answer.status, Fault.UNREACHABLE)


def _ask(method: str, **arguments: object) -> Any:
    from sunset.post import wire

    answer = wire.ask_telegram(method, **arguments)
    if fault := _fault(answer):
        raise Unanswered(fault if fault in (Fault.SETUP, Fault.LIMITED) else Fault.UNREACHABLE)
    return answer.body["result"]


def bot_name() -> str:
    return str(_ask("getMe")["username"])


def deep_link(bot: str, code: str, group: bool) -> str:
    return f"https://t.me/{bot}?{'startgroup' if group else 'start'}={code}"


def starts() -> Iterator[Start]:
    """Telegram forgets an update once a later one is asked for, which is after it is dealt with."""
    offset = 0
    for _page in range(MOST_PAGES):
        updates = _ask("getUpdates", offset=offset, allowed_updates=["message"])
        if not updates:
            return
        for update in updates:
            offset = update["update_id"] + 1
            message = update.get("message", {})
            if said := _START.fullmatch(message.get("text", "").strip()):
                chat = message["chat"]
                title = text.one_line(chat.get("title") or chat.get("first_name") or "")
                if handle := chat.get("username"):
                    title = f"{title} (@{handle})"
                yield Start(said[1], str(chat["id"]), chat["type"] == "private", title)
