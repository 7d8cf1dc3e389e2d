"""Loyalty rolls, departures and their undoing."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.realm.loyalty_rolls import Answer, Tested
from sunset.words import tempers, terms
from sunset.words.topics import Setting


def _rolled(told: Mapping[str, Any], setting: Setting) -> str:
    units = codec.load(list[Tested], told["units"])
    suffered = dict.fromkeys(c for unit in units for roll in unit.rolls for c in roll.calamities)
    opening = gettext("The loyalty of “%(army)s” was tested: %(causes)s.")
    said = [opening % {"army": told["army"], "causes": tempers.calamities(list(suffered))}]
    answers = Counter(unit.answer for unit in units)
    if gone := [unit.men for unit in units if unit.answer.parts]:
        text = ngettext(
            "%(count)s unit left (%(men)s).", "%(count)s units left (%(men)s).", len(gone)
        )
        said.append(text % {"count": len(gone), "men": terms.men(sum(gone))})
    if count := answers[Answer.GRUMBLES]:
        text = ngettext("%(count)s unit grumbles.", "%(count)s units grumble.", count)
        said.append(text % {"count": count})
    if count := answers[Answer.STAYS]:
        text = ngettext("%(count)s unit stays true.", "%(count)s units stay true.", count)
        said.append(text % {"count": count})
    if count := answers[Answer.HEARTENED]:
        text = ngettext(
            "%(count)s unit grew more loyal.", "%(count)s units grew more loyal.", count
        )
        said.append(text % {"count": count})
    return " ".join(said)


def _left(told: Mapping[str, Any], setting: Setting) -> str:
    armies = ", ".join(f"{terms.quoted([name])} ({count})" for name, count in told["armies"])
    said = gettext("Units have left the service of “%(domain)s”: %(armies)s.")
    return said % {"domain": setting.domains.get(told["domain"], ""), "armies": armies}


TIDINGS = {
    "loyalty-rolled": _rolled,
    "loyalty-waits": _(
        "“%(army)s” is in a battle, so its loyalty will be tested on the first Saturday after it."
    ),
    "division-deserted": _(
        "No unit is left in “%(division)s”. Its commander stays with “%(army)s”."
    ),
    "roles-mended": _("The marching order of “%(army)s” was changed to keep it legal."),
    "army-deserted": _(
        "“%(army)s” has melted away in %(hex)s. Its officers join your largest army, "
        "or wait until you have one."
    ),
    "engines-inherited": _("The siege engines of “%(army)s” pass to “%(other)s”."),
    "engines-abandoned": _("The siege engines of “%(army)s” are abandoned."),
    "units-left": _left,
}

MESSAGES = {"departure-undone": _("The GM has brought back troops that had left: %(men)s.")}

LINKS = {"units-left": ("leavers", _("Departures"))}

EDITS = {"departure-undone": _("Troops that had left “%(domain)s” brought back: %(men)s.")}

REFUSALS = {
    "choose-leavers": _("Tick the units that are to come back."),
    "leaver-gone": _("One of these units has already been brought back. Nothing was changed."),
    "leaver-type-gone": _("The rules no longer have this unit's troop type, so it cannot return."),
}
