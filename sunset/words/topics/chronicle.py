"""Letters, notes with orders, and the end of a campaign."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words.topics import Setting


def _for_npc(particulars: Mapping[str, Any], setting: Setting) -> str:
    names = {end: setting.domains.get(particulars[end], "") for end in ("domain", "to")}
    return gettext("“%(domain)s” has written to “%(to)s”, which you play.") % names


def _ended(particulars: Mapping[str, Any], _setting: Setting) -> str:
    return "\n".join((gettext("The GM has ended the campaign."), particulars["word"])).strip()


KINDS = {
    "armies": _("Marches and meetings"),
    "reports": _("Reports"),
    "battles": _("Battles"),
    "letters": _("Letters"),
    "announcements": _("Announcements"),
    "news": _("Treaties and other news"),
    "orders": _("Orders"),
    "changes": _("Changes to the game"),
}

_ENDING = {
    "end-taken-back": _("The campaign has not ended after all. The deadline is %(deadline)s."),
    "opened": _("The GM has opened the whole chronicle to every member."),
    "closed-again": _("The GM has closed the chronicle again. Each reads only his own share."),
}

REFUSALS = {
    "campaign-not-ended": _("Only a campaign that has ended can be opened."),
    "domain-has-player": _("That domain has a player, who answers its letters."),
    "letter-empty": _("There is nothing to send. Write something first."),
    "letter-to-self": _("You cannot send a letter to yourself."),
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
    "ended": _("The GM has ended the campaign."),
    **_ENDING,
}

DETAILS = {"ended": "%(word)s"}

LINKS = {
    "letter": ("conversation", _("Read the letter"), "domain"),
    "letter-from-gm": ("conversation", _("Read the letter"), "gm"),
    "letter-for-npc": ("correspondence", _("Read the letter"), "to", "domain"),
    "announcement": ("announcements", _("Read the announcement")),
    "ended": ("chronicle", _("Chronicle")),
    "opened": ("chronicle", _("Chronicle")),
}

EDITS = {
    "order-note": _("A note to the GM, with the order of “%(army)s” (%(domain)s): %(note)s"),
    "ended": _ended,
    **_ENDING,
}
