"""Letters, notes with orders, and the end of a campaign."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words.topics import Setting


def _for_npc(particulars: Mapping[str, Any], setting: Setting) -> str:
    names = {end: setting.domains.get(particulars[end], "") for end in ("domain", "to")}
    return gettext("“%(domain)s” has written to “%(to)s”, which you play.") % names


REFUSALS = {
    "domain-has-player": _("That domain has a player, who answers its letters."),
    "letter-empty": _("There is nothing to send. Write something first."),
    "letter-to-self": _("A letter must go to somebody else."),
    "text-too-long": _("This may be %(most)s characters long at most; it is %(length)s."),
    "text-unstorable": _("The text holds a broken character. Remove it, and send it again."),
    "too-many-letters": _(
        "Not sent: the limit on letters in an hour is %(most)s. Send this one a little later."
    ),
}

MESSAGES = {
    "letter": _("“%(domain)s” has written to you."),
    "letter-from-gm": _("The GM has written to you."),
    "letter-for-npc": _for_npc,
    "announcement": _("The GM has made an announcement."),
}

LINKS = {
    "letter": ("conversation", _("Read the letter"), "domain"),
    "letter-from-gm": ("conversation", _("Read the letter"), "gm"),
    "letter-for-npc": ("correspondence", _("Read the letter"), "to", "domain"),
    "announcement": ("announcements", _("Read the announcement")),
}
