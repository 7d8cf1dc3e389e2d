"""The words about channels themselves: their names, their faults, and their first messages."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from sunset.knowledge.dispatches import Dispatch
from sunset.post.text import inert

Say = Callable[[str, bool], Dispatch]
"""From the owner's name, and whether he is a group."""


def kind_name(kind: str) -> str:
    return _("Email") if kind == "email" else kind.capitalize()


def fault(kind: str, code: str) -> str:
    gone = {
        "telegram": _("The bot is blocked, or may no longer write in that chat."),
        "discord": _("Discord knows no such webhook. It may have been deleted."),
        "email": _("The mail server rejects that address."),
    }
    return {
        "": "",
        "gone": gone[kind],
        "unreachable": _("The service is out of reach, or is taking nothing for now."),
        "limited": _("The service has asked the site to wait."),
        "refused": _("The service refused the message."),
        "setup": _("The site's settings for this service do not work. Tell the host."),
        "wrong-chat": _("The link was used in the wrong kind of chat. Here is a new one."),
        "full": _("There is no room for another channel. Remove one, then use the link again."),
    }[code]


def _purpose(name: str, group: bool) -> str:
    if group:
        return _("The public news of “%(name)s” comes here.") % {"name": name}
    return _("Messages for the account “%(name)s” come here.") % {"name": name}


def greeting(name: str, group: bool) -> Dispatch:
    return Dispatch(_("Sunset Lands: connected"), (_purpose(name, group),))


def test(name: str, group: bool) -> Dispatch:
    return Dispatch(_("Sunset Lands: a test"), (_purpose(name, group),))


def confirmation(url: str) -> Say:
    def say(name: str, group: bool) -> Dispatch:
        # It may reach a stranger, to whom a name must not carry a link.
        asks = _("The account “%(name)s” asks for its messages to be sent to this address.")
        advice = _("If it is yours, open the link within a day. If not, ignore this mail.")
        lines = (asks % {"name": inert(name)}, advice)
        return Dispatch(_("Sunset Lands: confirm your address"), lines, url)

    return say
