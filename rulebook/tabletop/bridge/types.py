"""What a campaign's troops and officers are at the table, judged by their figures."""

from rulebook.armies import Officer
from rulebook.tabletop.ages.kinds import fitted
from rulebook.tabletop.ages.lists import Armour, Commander, Grade, Kind, Quality, Unit
from rulebook.troops import TroopType

FEW = 20
"""A company of so few is one of great beasts or of engines."""
TOUGH_HP = 8
CATAPHRACT_BR = 7

_NAMED = {
    "cavalry": {"chariot": Kind.CHARIOTS, "колесниц": Kind.CHARIOTS},
    "infantry": {
        "pike": Kind.PIKES,
        "пикин": Kind.PIKES,
        "sling": Kind.FOOT_SKIRMISHERS,
        "пращ": Kind.FOOT_SKIRMISHERS,
    },
}
"""No figure tells these from their neighbours."""


def unit_for(troop: TroopType) -> Unit:
    kind = _kind(troop)
    charges = kind in (Kind.MASSED_CAVALRY, Kind.CATAPHRACTS, Kind.CHARIOTS)
    hews = kind is Kind.MASSED_FOOT and troop.hp >= TOUGH_HP
    unit = Unit(
        kind,
        quality=_quality(troop),
        armour=Armour.NONE if troop.ac <= 2 else Armour.NORMAL if troop.ac <= 5 else Armour.HEAVY,
        shields=not troop.missile and troop.ac >= 2 and kind is not Kind.ELEPHANTS,
        horse_armour=kind is Kind.CATAPHRACTS,
        shock=charges or hews,
    )
    return fitted(unit)


def commander_for(officer: Officer) -> Commander:
    """He has no name there: a battle does not tell the enemy's."""
    skill = officer.strategy
    grade = Grade.POLITICAL if skill < 0 else Grade.ORDINARY if skill < 2 else Grade.VETERAN
    return Commander(grade=grade, hero=officer.hero is not None)


def _kind(troop: TroopType) -> Kind:
    names = f"{troop.name} {troop.name_ru}".casefold().split()
    for stem, kind in _NAMED.get(troop.arm, {}).items():
        if any(word.startswith(stem) for word in names):
            return kind
    if troop.arm == "infantry" and troop.missile and troop.company_size <= FEW:
        return Kind.ARTILLERY
    if troop.arm == "large" or troop.company_size <= FEW:
        return Kind.ELEPHANTS
    return _horse(troop) if troop.is_cavalry else _foot(troop)


def _horse(troop: TroopType) -> Kind:
    if troop.missile and troop.ac >= 6 and troop.br >= CATAPHRACT_BR:
        return Kind.CATAPHRACTS
    light = troop.loose or troop.pursuit_class == "light-cavalry"
    shoots = troop.missile and troop.ac <= 3
    return Kind.HORSE_SKIRMISHERS if light or shoots else Kind.MASSED_CAVALRY


def _foot(troop: TroopType) -> Kind:
    if troop.loose:
        return Kind.FOOT_SKIRMISHERS
    if troop.missile:
        return Kind.ARCHERS
    if troop.morale <= -2:
        return Kind.RABBLE
    return Kind.ADAPTABLE_FOOT if troop.pursuit_class == "light-infantry" else Kind.MASSED_FOOT


def _quality(troop: TroopType) -> Quality:
    if troop.morale <= -2 or (troop.morale < 0 and troop.br < 1):
        return Quality.RAW
    hardened = troop.damage_bonus > 0 or troop.hp >= TOUGH_HP
    return Quality.VETERAN if hardened and troop.morale >= 0 else Quality.TRAINED
