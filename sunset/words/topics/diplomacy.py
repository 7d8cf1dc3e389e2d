"""Treaties, offers and passed reports."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.armies import Army
from sunset.words import terms
from sunset.words.topics import Setting, umpire

Wording = Callable[[Mapping[str, Any], Setting], str]

KINDS = {
    None: pgettext_lazy("treaty", "no treaty"),
    "peace": pgettext_lazy("treaty", "peace"),
    "alliance": pgettext_lazy("treaty", "alliance"),
    "units": pgettext_lazy("treaty", "a handover of units"),
}

REFUSALS = {
    "already-passed": _("“%(name)s” already has this report."),
    "already-promised": _(
        "Some of these units are already offered to “%(name)s”. Withdraw that offer first."
    ),
    "gift-fell-through": _(
        "“%(name)s” can no longer hand over those units as they were offered, so the offer is void."
    ),
    "gift-needs-leader": _("Choose the officer who will lead these units and go with them."),
    "gift-of-nothing": _("Tick the units that go, or the whole army."),
    "offer-closed": _("That offer has already been answered or withdrawn."),
    "too-many-offers": _("You have made “%(name)s” as many offers as one turn allows: %(most)s."),
    "treaty-changed": _("Your treaty with “%(name)s” has changed since this page was opened."),
    "treaty-stands": _("You already have that treaty with “%(name)s”."),
    "treaty-with-oneself": _("Choose two different domains."),
}


def _said(sentence: Any) -> Wording:
    """`sentence` may be one for each kind of offer."""

    def said(particulars: Mapping[str, Any], setting: Setting) -> str:
        worded = {**particulars, "kind": KINDS[particulars.get("kind")]}
        for name in {"domain", "other"} & worded.keys():
            worded[name] = setting.domains.get(worded[name], "")
        if "men" in worded:
            worded["men"] = terms.men(worded["men"])
        if "day" in worded:
            worded["day"] = terms.day_name(worded["day"], setting.first_week)
        text = sentence[particulars["kind"]] if isinstance(sentence, dict) else sentence
        return str(text % worded)

    return said


_MESSAGES = {
    "offer-waiting": {
        "peace": _("“%(domain)s” offers you peace."),
        "alliance": _("“%(domain)s” offers you an alliance."),
        "units": _("“%(domain)s” offers to hand over units to you."),
    },
    "offer-accepted": {
        "peace": _("“%(domain)s” has accepted: you are at peace."),
        "alliance": _("“%(domain)s” has accepted: you are allies."),
        "units": _("“%(domain)s” has accepted your units. They have left your command."),
    },
    "offer-declined": _("“%(domain)s” has declined your offer: %(kind)s."),
    "offer-withdrawn": _("“%(domain)s” has withdrawn its offer: %(kind)s."),
    "offer-void": _(
        "“%(domain)s” accepted your units, but they were in a battle or no longer as you had "
        "offered them. The offer is void, and they stay yours."
    ),
    "treaty-ending": _(
        "“%(domain)s” is ending its treaty with you (%(kind)s). "
        "It holds for turn %(turn)s, and no longer."
    ),
    "treaty-lapsed": _(
        "Your treaty with “%(domain)s” (%(kind)s) has ended. You are opposed again."
    ),
    "treaty-set": _("The GM has set your standing with “%(domain)s”: %(kind)s."),
}
_OTHER_MESSAGES = {
    "report-passed": _("“%(domain)s” has passed you a report on “%(other)s”, dated: %(day)s."),
    "npc-addressed": _("“%(domain)s” has addressed “%(other)s”, which has no player."),
    "gift-mended": _("To keep the marching order legal, divisions of “%(army)s” have new roles."),
}
MESSAGES = {code: _said(text) for code, text in (_MESSAGES | _OTHER_MESSAGES).items()}
LINKS = {
    **dict.fromkeys(_MESSAGES, ("diplomacy", _("Diplomacy"))),
    "report-passed": ("reports", _("Reports")),
    "npc-addressed": ("treaties", _("Treaties")),
    "gift-mended": ("armies", _("Armies")),
}

_EDITS = {
    "offer-waiting": _("“%(domain)s” made “%(other)s” an offer: %(kind)s."),
    "offer-accepted": _("“%(other)s” accepted the offer of “%(domain)s”: %(kind)s."),
    "offer-declined": _("“%(other)s” declined the offer of “%(domain)s”: %(kind)s."),
    "offer-withdrawn": _("“%(domain)s” withdrew its offer to “%(other)s”: %(kind)s."),
    "offer-void": _("The units that “%(domain)s” offered “%(other)s” could not be handed over."),
    "handed-over": _("“%(domain)s” handed over units to “%(other)s”: %(men)s."),
    "report-passed": _("“%(domain)s” passed a report to “%(other)s”."),
    "treaty-ending": _(
        "“%(domain)s” ended its treaty with “%(other)s” (%(kind)s), to lapse after turn %(turn)s."
    ),
    "treaty-set": _("The standing of “%(domain)s” and “%(other)s” set."),
}
EDITS = {code: _said(text) for code, text in _EDITS.items()}


def _treaty(stored: Any, _setting: Setting) -> dict[str, str]:
    return {
        gettext("Treaty"): str(KINDS[stored["pact"]]),
        gettext("Its last turn"): str(stored["last_turn"] or ""),
    }


def _armies(stored: Any, setting: Setting) -> dict[str, str]:
    return {
        f"{army.name} ({setting.domains[army.domain]})": (
            f"{terms.men(army.men)}, {setting.land.name(army.hex)}"
        )
        for army in codec.load(list[Army], stored)
    }


CHANGES = {
    "treaty-set": _treaty,
    "handed-over": _armies,
    "report-passed": umpire.CHANGES["planted"],
}
