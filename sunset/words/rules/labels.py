"""The sections of the rules table, and the label of any path in it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.house import is_troops
from rulebook.limits import MIRRORS
from rulebook.tables import Rules, rules_for
from sunset.words.rules import (
    campaigning,
    conquest,
    fighting,
    forays,
    loyalty,
    prisoners,
    siege,
    supply,
)
from sunset.words.rules.groups import Group, Section, Words
from sunset.words.rules.treasury import TREASURY
from sunset.words.terms import troop_name

_SECTIONS = (
    (
        "armies",
        _("Armies and officers"),
        _("The sizes of units, the guards, officers' ratings."),
        "armies",
        campaigning.ARMIES,
    ),
    (
        "terrain",
        _("Terrain"),
        _("What each kind of ground costs, hides and delays."),
        "marching",
        campaigning.TERRAIN,
    ),
    (
        "weather",
        _("Weather"),
        _("What rain, snow and heat do to marching and scouting."),
        "marching",
        campaigning.WEATHER,
    ),
    (
        "marching",
        _("Marching"),
        _("Rest, forced marches, fatigue and initiative."),
        "marching",
        campaigning.MARCHING,
    ),
    (
        "scouting",
        _("Scouting"),
        _("The roll, its range and its modifiers."),
        "scouting",
        campaigning.SCOUTING,
    ),
    (
        "reports",
        _("Reports"),
        _("How much a report tells, and how a false one lies."),
        "scouting",
        campaigning.REPORTS,
    ),
    (
        "meetings",
        _("Meetings"),
        _("Which stances give which type of battle."),
        "meeting",
        campaigning.MEETINGS,
    ),
    (
        "openings",
        _("How each battle begins"),
        _("Who starts on the field, and who is surprised."),
        "meeting",
        fighting.OPENINGS,
    ),
    (
        "fighting",
        _("Shooting and melee"),
        _("Attack throws, zones and commanders."),
        "battles",
        fighting.FIGHTING,
    ),
    (
        "morale",
        pgettext_lazy("heading", "Morale"),
        _("When troops waver, flee or rally."),
        "battles",
        fighting.MORALE,
    ),
    (
        "aftermath",
        _("Aftermath"),
        _("The pursuit, casualties, spoils and officers' fates."),
        "battles",
        fighting.AFTERMATH,
    ),
    (
        "treasury",
        _("Treasury"),
        _("Payday, and what a family earns and costs."),
        "treasury",
        TREASURY,
        "treasury",
    ),
)
SECTIONS = {row[0]: Section(*row) for row in _SECTIONS}
SECTIONS[prisoners.SECTION.key] = prisoners.SECTION
SECTIONS[supply.SECTION.key] = supply.SECTION
SECTIONS[loyalty.SECTION.key] = loyalty.SECTION
SECTIONS[siege.SECTION.key] = siege.SECTION
SECTIONS[conquest.SECTION.key] = conquest.SECTION
SECTIONS[forays.SECTION.key] = forays.SECTION

TROOP_GROUPS = (
    Group(
        pgettext_lazy("a troop type", "Name and kind"),
        {
            "name": _("Name in English"),
            "name_ru": _("Name in Russian"),
            "race": _("Race"),
            "arm": _("Arm"),
        },
    ),
    Group(
        _("On the march and in battle"),
        {
            "company_size": _("Men in a company"),
            "miles_per_day": _("Miles a day"),
            "br": _("Battle rating of a full unit"),
            "morale": _("Morale"),
            "pursuit_class": _("Pursues as"),
            "missile": _("Shoots"),
            "loose": _("Fights in loose order"),
        },
    ),
    Group(
        _("Spoils and experience"),
        {"wage_gp": _("A man's monthly wage, gp"), "xp": _("XP for a man")},
    ),
    Group(_("Supply"), {"company_supply_gp": _("A company's weekly supplies, gp")}),
    Group(
        _("For games at the table"),
        {
            "ac": _("Armour class"),
            "hit_dice": _("Hit dice"),
            "hp": _("Hit points"),
            "damage_bonus": _("Bonus to damage"),
        },
        _("Marches and battles on the site do not use these."),
    ),
    Group(
        pgettext_lazy("a troop type", "Service"),
        {"retired": pgettext_lazy("a troop type", "Retired")},
        _("No new unit can be of a retired type. Those that exist serve on."),
    ),
)

_OF_TROOPS = {name: words for group in TROOP_GROUPS for name, words in group.labels.items()}
_OF_RULES = {
    path: (group.title, words)
    for section in SECTIONS.values()
    for group in section.groups
    for path, words in group.labels.items()
}
_OF_THE_WHOLE: dict[str, Words] = {"preset": _("Preset"), "scale": _("A unit is a")}


def figure_label(path: str) -> str:
    """The label of a troop type's figure, without the type's name."""
    name = path.rpartition(".")[2]
    return str(_OF_TROOPS.get(name, name))


def label(path: str, rules: Rules | None = None) -> str:
    """A path that has no label, as in a damaged file, stands for itself."""
    if is_troops(path) and path.count(".") == 2:
        key = path.split(".")[1]
        troop = (rules or rules_for()).troops.get(key)
        return f"{troop_name(troop) if troop else key} · {figure_label(path)}"
    if found := _OF_RULES.get(MIRRORS.get(path, path)):
        return f"{found[0]} · {found[1]}"
    return str(_OF_THE_WHOLE.get(path, path))
