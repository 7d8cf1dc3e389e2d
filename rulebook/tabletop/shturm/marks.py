"""What is painted on a man's base. The marks are Cyrillic in every language."""

from dataclasses import dataclass

from rulebook.tabletop.log import Source, Term
from rulebook.tabletop.shturm.lists import Man, Mount, Rank, Speciality, Weapon

Marked = Rank | Weapon | Speciality | Mount

AUTHORS_MARKS: dict[Marked, str] = {
    Rank.JUNIOR: "МК",
    Rank.SERGEANT: "СЕР",
    Rank.LIEUTENANT: "ЛЕЙ",
    Rank.CAPTAIN: "КАП",
    Weapon.PISTOL: "П",
    Weapon.RIFLE: "ВТ",
    Weapon.SUBMACHINE_GUN: "ПП",
    Weapon.SNIPER_RIFLE: "СН",
    Weapon.LIGHT_MACHINE_GUN: "РП",
    Weapon.HEAVY_MACHINE_GUN: "СП",
    Weapon.LAUNCHER: "ПГ",
    Weapon.ANTI_TANK_RIFLE: "ПР",
    Weapon.LIGHT_MORTAR: "ЛМ",
    Weapon.HEAVY_MORTAR: "ТМ",
    Weapon.FLAMETHROWER: "О",
    Speciality.MEDIC: "М",
    Speciality.SCOUT: "РК",
    Speciality.RADIO: "Р",
    Speciality.SAPPER: "С",
    Speciality.DRIVER: "В",
}
OUR_MARKS: dict[Marked, str] = {
    Weapon.HEAVY_RIFLE: "КВ",
    Weapon.HEAVY_LAUNCHER: "ТГ",
    Weapon.UNDER_BARREL: "ГП",
    Weapon.ANTI_AIR_MISSILE: "ЗРК",
    Weapon.ANTI_TANK_MINE: "МТ",
    Weapon.ANTI_PERSONNEL_MINE: "МП",
    Weapon.CHARGE: "ПЗ",
    Mount.HORSE: "К",
    Mount.SKIS: "Л",
}
"""The source gives these no mark."""

CHEVRONS = {Rank.JUNIOR: "★", Rank.SERGEANT: "V", Rank.LIEUTENANT: "VV", Rank.CAPTAIN: "VVV"}
"""A sergeant's assistant has a star in place of a chevron."""

_KINDS = {Rank: "rank", Weapon: "weapon", Speciality: "speciality", Mount: "mount"}


@dataclass(frozen=True)
class Mark:
    text: str
    meaning: Term
    source: Source


def mark(thing: Marked) -> Mark:
    meaning = Term(f"shturm-{_KINDS[type(thing)]}", thing.value)
    if thing in AUTHORS_MARKS:
        return Mark(AUTHORS_MARKS[thing], meaning, Source.AUTHOR)
    return Mark(OUR_MARKS[thing], meaning, Source.OURS)


def marks(man: Man) -> list[Mark]:
    """Rank, weapons, speciality, mount. A private's rank has no mark."""
    things = (man.rank, *man.weapons, man.speciality, man.mount)
    return [mark(thing) for thing in things if thing and thing is not Rank.PRIVATE]


def base(man: Man) -> str:
    """His marks as one line, such as `СЕР ПП`."""
    return " ".join(each.text for each in marks(man))


def chevrons(man: Man) -> str:
    return CHEVRONS.get(man.rank, "")
