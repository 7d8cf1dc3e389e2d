"""Discord's webhooks: their addresses, markup and limits, and what their answers mean."""

import re

from django.conf import settings

from rulebook.refusal import Refusal
from sunset.knowledge.dispatches import Dispatch
from sunset.post import text
from sunset.post.outcomes import Fault, Outcome, seconds

LONGEST = 2000

_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks/"
    r"([0-9]{15,22}/[A-Za-z0-9_-]{30,200})/?"
)
# Markup anywhere, an :emoji:, and at the start of a line a quote, a heading or a list.
_MARKUP = re.compile(r"[\\*_~`|<\[\]]|:(?=[\w+-]+:)")
_OPENING = re.compile(r"^(\s*)([>#+-])|^(\s*[0-9]+)(\.)(?=\s)")


def offered() -> bool:
    return bool(settings.DISCORD_API)


def address_in(url: str) -> str:
    """The webhook's `ID/TOKEN`. Nothing else of what was typed is kept, or ever called."""
    found = _WEBHOOK.fullmatch(url.strip())
    if not found:
        raise Refusal("webhook-unreadable")
    return found[1]


def label_of(address: str) -> str:
    return "…" + address.partition("/")[0][-4:]


def parts(dispatch: Dispatch) -> list[str]:
    return text.split(dispatch, LONGEST, _plain, lambda line: f"**{_plain(line)}**", "<{}>".format)


def _plain(line: str) -> str:
    return _OPENING.sub(r"\1\3\\\2\4", _MARKUP.sub(r"\\\g<0>", text.inert(line)))


def send(address: str, part: str, occasion: str) -> Outcome:
    from sunset.post import wire

    answer = wire.to_discord(address, part)
    body, headers = answer.body, answer.headers
    spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = seconds(headers.get("X-RateLimit-Reset-After"), otherwise=2) if spent else 0
    if answer.status == 429:
        asked = seconds(body.get("retry_after"), headers.get("Retry-After"), otherwise=5)
        return Outcome(Fault.LIMITED, max(wait, asked), everybody_waits=bool(body.get("global")))
    if answer.status == 200 and "id" in body:
        return Outcome(None, wait)
    # Discord's own errors have a code. One without is a proxy's or a censor's.
    known = {400: Fault.REFUSED, 401: Fault.GONE, 403: Fault.REFUSED, 404: Fault.GONE}
    fault = known.get(answer.status) if "code" in body else None
    return Outcome(fault or Fault.UNREACHABLE, wait)
