"""Invasion, occupation, conquest and pillage. A `domain` here is the one whose homeland it is."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook.hexes import Hex
from sunset.words import terms
from sunset.words.topics import Setting

Told = Mapping[str, Any]

_HINDRANCES = {
    "pillage-unconquered": _("Only a province that you have conquered can be pillaged."),
    "pillage-occupied": _("A province cannot be pillaged while an enemy occupies it."),
    "pillage-empty": _("There are no families to pillage."),
}


def _hindered(reason: object) -> object:
    def said(told: Told, setting: Setting) -> str:
        who = {"army": told["army"], "hex": setting.land.name(Hex(*told["hex"]))}
        opening = gettext("“%(army)s” gave up its order to pillage in %(hex)s.") % who
        return f"{opening} {reason}"

    return said


def _named(told: Told, setting: Setting) -> dict[str, Any]:
    names = {key: setting.domains.get(told.get(key, 0), "") for key in ("domain", "enemy")}
    return {**told, **names, **{k: terms.gold(told[k]) for k in told if k.endswith("_gp")}}


def _spoils(told: Told, setting: Setting) -> str:
    said = gettext(
        "Gold: %(gold_gp)s; provisions: %(provisions_gp)s; prisoners: %(prisoners)s; "
        "families ruined: %(ruined)s."
    )
    if told["work"] < told["needed"]:
        said += " " + gettext(
            "There were too few men or days, so this is %(work)s/%(needed)s of the full yield."
        )
    return said % _named(told, setting)


def _pillaged(told: Told, setting: Setting) -> str:
    opening = gettext("Your troops have pillaged the land of “%(domain)s”.")
    return f"{opening % _named(told, setting)} {_spoils(told, setting)}"


def _pillage_dice(told: Told, setting: Setting) -> str:
    gold, provisions, prisoners, ruin = told["dice"]
    faces = {"gold": "+".join(map(str, gold)), "food": provisions, "taken": prisoners, "ruin": ruin}
    opening = gettext(
        "“%(enemy)s” has pillaged the land of “%(domain)s” (families: %(families)s). "
        "Dice: gold %(gold)s, provisions %(food)s, prisoners %(taken)s, ruin %(ruin)s."
    )
    return f"{opening % (_named(told, setting) | faces)} {_spoils(told, setting)}"


def _peasants(figures: Sequence[Any], setting: Setting) -> dict[str, object]:
    families, land_value, settled = figures
    return {
        gettext("Peasant families"): families,
        gettext("Land value"): land_value,
        gettext("Class of land"): terms.term(settled, "settled"),
    }


REFUSALS = {
    **_HINDRANCES,
    "pillage-out-of-reach": _("“%(army)s” has no way by land to that province."),
    "estate-without-land": _("This land has no hexes. Give it some in the map editor first."),
}

TIDINGS = {
    "invaded": _("“%(army)s” (%(enemy)s) invaded “%(domain)s” in %(hex)s."),
    "occupation-begun": _(
        "“%(enemy)s” occupies the land of “%(domain)s”. Invaders' wages of %(invaders_gp)s, less "
        "defenders' of %(defenders_gp)s, exceed %(least_gp)s (families: %(families)s)."
    ),
    "occupation-ended": _("“%(enemy)s” no longer occupies the land of “%(domain)s”."),
    "claim-full": _(
        "“%(enemy)s” occupies the land of “%(domain)s”, and no stronghold holds out. "
        "The conquest awaits your word."
    ),
    "claim-but-for-hidden": _(
        "“%(enemy)s” occupies the land of “%(domain)s”, and only hidden strongholds hold out. "
        "You may reveal them, wait, or confirm the conquest."
    ),
    "occupation-won": _("Your troops occupy the land of “%(domain)s”."),
    "occupation-lost": _("Your troops no longer occupy the land of “%(domain)s”."),
    "land-occupied": _("Troops of “%(enemy)s” occupy your land, “%(domain)s”."),
    "land-freed": _("Your land, “%(domain)s”, is no longer occupied."),
    "pillage-begun": _(
        "The pillage of the land of “%(domain)s” has begun. Days: %(days)s. "
        "Men: %(present)s, of %(needed)s needed."
    ),
    "pillage-days": _(
        "“%(enemy)s” began to pillage the land of “%(domain)s”. Days, on 1d%(die)s: %(days)s. "
        "Men: %(present)s, of %(needed)s needed."
    ),
    "pillaged": _pillaged,
    "pillage-dice": _pillage_dice,
    "land-pillaged": _("Troops of “%(enemy)s” have pillaged your homeland."),
    **{code: _hindered(reason) for code, reason in _HINDRANCES.items()},
    "pillage-besieged": _hindered(_("A besieged garrison cannot go out to pillage.")),
}

MESSAGES = {
    "land-conquered": _("“%(enemy)s” has conquered the land of “%(domain)s”."),
    "land-returned": _("“%(domain)s” has its homeland back."),
    "peasants-changed": _(
        "The GM changed the families, value or class of the land of “%(domain)s”."
    ),
}

EDITS = {
    **MESSAGES,
    "occupation-decreed": _("By the GM's word, “%(enemy)s” occupies the land of “%(domain)s”."),
    "occupation-barred": _("By the GM's word, nobody occupies the land of “%(domain)s”."),
    "occupation-counted": _("The occupation of the land of “%(domain)s” is left to the rules."),
}

CHANGES = {"peasants-changed": _peasants}

LEDGER = {
    "pillaged-gold": _("Gold pillaged from the land of “%(domain)s”"),
    "pillaged-provisions": _("Provisions pillaged from the land of “%(domain)s”"),
}

LINKS = {
    **dict.fromkeys(
        (*MESSAGES, "occupation-won", "land-occupied", "pillage-begun"), ("realm", _("Domain"))
    ),
    **dict.fromkeys(("claim-full", "claim-but-for-hidden"), ("land", _("Decide"), "domain")),
    **dict.fromkeys(
        ("invaded", "occupation-begun", "pillage-dice"), ("land", _("See the land"), "domain")
    ),
}
