"""Supply, foraging and hunger."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook.hexes import Hex
from rulebook.terms import Want
from sunset.words import terms
from sunset.words.topics import Setting

_UNFED = {
    "unowned": _("It cannot forage there, since the land is nobody's."),
    "peace": _("It cannot forage there, since you are at peace with the land's lord."),
    "requisition": _("The land has too little left to requisition for a week."),
    "loot": _("The land has too little left for a week, even if it is looted."),
}


def _want(told: Mapping[str, Any], setting: Setting) -> str:
    if told["want"] == Want.CUT:
        return gettext("Its supply line is cut.")
    if told["want"] == Want.TOO_FAR:
        return gettext("No stronghold that could supply it is within reach.")
    sums = {"cost": terms.gold(told["cost_gp"]), "missing": terms.gold(told["missing_gp"])}
    return gettext("Its supplies cost %(cost)s, and the treasury was %(missing)s short.") % sums


def _who(told: Mapping[str, Any], setting: Setting) -> dict[str, Any]:
    return {**told, "hex": setting.land.name(Hex(*told["hex"]))}


def _went_hungry(told: Mapping[str, Any], setting: Setting) -> str:
    if told["weeks"] == 1:
        opening = gettext("“%(army)s” is hungry in %(hex)s.")
    else:
        opening = gettext("“%(army)s” is still hungry in %(hex)s (weeks: %(weeks)s).")
    said = [opening % _who(told, setting), _want(told, setting)]
    if why := told.get("unfed"):
        said.append(str(_UNFED[why]))
    if told["slowed"]:
        said.append(gettext("Its forced march slows to the normal pace."))
    return " ".join(said)


def _foraged(told: Mapping[str, Any], setting: Setting) -> str:
    said = [gettext("“%(army)s” lived off the land in %(hex)s.") % _who(told, setting)]
    said.append(_want(told, setting))
    if gp := told["requisition_gp"]:
        said.append(gettext("Requisitioned: %(gold)s.") % {"gold": terms.gold(gp)})
    if gp := told["loot_gp"]:
        looted = {"gold": terms.gold(gp), "families": told["families"]}
        said.append(gettext("Looted: %(gold)s; families ruined: %(families)s.") % looted)
    slower = gettext("Until next Saturday its speed is ×%(factor)s.")
    return " ".join([*said, slower % {"factor": setting.rules.supply.foraging_speed}])


def _line_cut(told: Mapping[str, Any], setting: Setting) -> str:
    by = "; ".join(
        f"{terms.quoted([name])} ({setting.domains.get(domain, '')}), {setting.land.name(Hex(*at))}"
        for name, domain, at in told["by"]
    )
    said = gettext("The supply line of “%(army)s” (%(domain)s) to “%(base)s” is cut by: %(by)s.")
    return said % {**told, "domain": setting.domains.get(told["domain"], ""), "by": by}


def _chosen(told: Mapping[str, Any], setting: Setting) -> str:
    domain, way = setting.domains.get(told["domain"], ""), terms.term(told["foraging"], "foraging")
    said = gettext("“%(army)s” (%(domain)s), if no supplies reach it: %(way)s.")
    return said % {"army": told["army"], "domain": domain, "way": way}


REFUSALS = {
    "too-hungry-to-force": _(
        "“%(army)s” is hungry, and cannot make a forced march. Choose the normal pace."
    ),
    "supply-is-off": _("The GM has turned supply off, so nothing was changed."),
}

TIDINGS = {
    "went-hungry": _went_hungry,
    "foraged": _foraged,
    "supplied-again": _("“%(army)s” is in supply again."),
    "land-looted": _(
        "Troops of “%(domain)s” looted your land in %(hex)s. Families lost: %(families)s."
    ),
    "land-requisitioned": _("Troops of “%(domain)s” requisitioned %(gp)s on your land in %(hex)s."),
    "line-cut": _line_cut,
}

LEDGER = {"weekly-supplies": _("A week's supplies (armies: %(armies)s)")}

EDITS = {"foraging-chosen": _chosen}
