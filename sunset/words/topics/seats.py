"""Seats, a GM's sign-in links, and the guided start."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from sunset.words import terms
from sunset.words.topics import Setting

_ROLES = {
    "gm": _("GM"),
    "spectator": _("spectator"),
    "player": _("player of “%(domain)s”"),
    "stand-in": _("stand-in for “%(domain)s”, until %(until)s"),
}


def _role(seat: Mapping[str, Any], setting: Setting) -> str:
    until = terms.moment(seat["until"]) if seat["until"] else ""
    return _ROLES[seat["role"]] % {"domain": setting.domains.get(seat["domain"]), "until": until}


def _with_role(sentence: Any) -> Callable[[Mapping[str, Any], Setting], str]:
    return lambda said, setting: sentence % {**said, "role": _role(said, setting)}


REFUSALS = {
    "already-begun": _("The campaign has begun, so its schedule is now set on the Clock page."),
    "last-day-out-of-range": _("A stand-in's last day must be between today and a year from now."),
    "last-day-unreadable": _("Give the stand-in's last day as a date, like 2030-01-31."),
    "last-gm": _("A campaign must keep a GM. Invite another first."),
    "link-for-yourself": _(
        "You are signed in already. To sign in elsewhere, set a password on your account page."
    ),
    "link-needs-own-sign-in": _(
        "Only a GM who signed in with his password or the host's link can make sign-in links."
    ),
    "nobody-to-begin": _("The campaign needs at least one domain before it begins."),
    "seat-gone": _("That seat has changed since the page was opened, so nothing was done."),
    "too-many-invitations": _(
        "As many invitations for spectators are open as may be: %(most)s. Withdraw one first."
    ),
}

_REMOVED = _with_role(_("%(name)s no longer has this seat: %(role)s."))

MESSAGES = {
    "campaign-begun": _("The campaign has begun. Turn %(turn)s is due at %(deadline)s."),
    "link-made": _("%(gm)s, as GM, made a sign-in link for %(name)s."),
    "seat-filled": _with_role(_("%(name)s now has this seat: %(role)s.")),
    "seat-removed": _REMOVED,
}

DETAILS = {
    "link-made": _(
        "It opens only this campaign. "
        "If it is for you and you did not ask for it, cancel it on your account page."
    ),
}

EDITS = {
    "campaign-begun": _("The campaign began; the first deadline is %(deadline)s."),
    "campaign-renamed": _("The campaign “%(was)s” renamed “%(name)s”."),
    "invitation-withdrawn": _with_role(_("An invitation withdrawn: %(role)s.")),
    "invited": _with_role(_("An invitation made: %(role)s.")),
    "link-made": _("A sign-in link made for %(name)s."),
    "link-used": _("Signed in by a GM's link."),
    "links-ended": _("The sign-in links for %(name)s cancelled."),
    "orders-cleared": _("The orders of “%(domain)s” cleared for its next player."),
    "orders-kept": _("The orders of “%(domain)s” kept for its next player."),
    "seat-changed": _("The seat of %(name)s changed."),
    "seat-removed": _REMOVED,
    "seated": _with_role(_("Took a seat: %(role)s.")),
}

CHANGES = {"seat-changed": lambda seat, setting: {_("Seat"): _role(seat, setting)}}
