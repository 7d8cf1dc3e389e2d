"""The wounded of a battle, and where they go when they are fit again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rulebook.armies import Army, Division, Named, Officer, Temper, Unit
from rulebook.hexes import Hex
from rulebook.roles import EVERY_ROLE
from rulebook.tables import Rules
from rulebook.tempers import tempered
from rulebook.terms import Quarters, Stance


@dataclass(frozen=True, slots=True)
class Convalescent:
    """The wounded of one unit. They are the domain's, since their army may be gone by then."""

    domain: int
    day: int
    """When they are fit again."""
    unit: Unit
    """Its serial, type and temper, and how many are wounded."""
    army: Named
    division: Named
    hex: Hex
    spare_serial: int
    """For those who no longer fit into their unit."""
    officer: Officer
    """Who leads them, should the domain have no army left."""
    in_lair: bool = False
    """They lie in the dungeon in `hex`, which they defended."""


def destination(wounded: Convalescent, armies: Iterable[Army]) -> Army | None:
    """The army that has their unit; else their division; else their army; else the nearest.

    No stranger wanders into a dungeon, or out of one.
    """

    def claim(army: Army) -> tuple[bool, bool, bool, int, int]:
        return (
            any(unit.serial == wounded.unit.serial for unit in army.units),
            any(division.serial == wounded.division.serial for division in army.divisions),
            army.serial == wounded.army.serial,
            -army.hex.distance(wounded.hex),
            -army.serial,
        )

    def open_to_them(army: Army) -> bool:
        lair = army.quarters is Quarters.LAIR
        alike = lair and army.hex == wounded.hex if wounded.in_lair else not lair
        return alike or any(claim(army)[:3])

    own = (army for army in armies if army.domain == wounded.domain and open_to_them(army))
    return max(own, key=claim, default=None)


def of_one_mind(
    wounded: Iterable[Convalescent], tempers: Mapping[int, Temper]
) -> list[Convalescent]:
    """The wounded share their unit's new temper, since it may be gone when they return."""
    return [
        replace(each, unit=tempered(each.unit, tempers[each.unit.serial]))
        if each.unit.serial in tempers
        else each
        for each in wounded
    ]


def rejoin(wounded: Convalescent, army: Army | None, rules: Rules) -> Army:
    back = wounded.unit
    if army is None:
        division = Division(*wounded.division, wounded.officer, EVERY_ROLE, (back,))
        serial, name = wounded.army
        place, leader = wounded.hex, wounded.officer
        army = Army(serial, wounded.domain, name, place, Stance.DEFENSIVE, leader, (division,))
        return replace(army, quarters=Quarters.LAIR) if wounded.in_lair else army
    home = max(
        army.divisions,
        key=lambda d: (
            any(u.serial == back.serial for u in d.units),
            d.serial == wounded.division.serial,
        ),
    )
    back = next((replace(u, men=back.men) for u in home.units if u.serial == back.serial), back)
    men = back.men + sum(unit.men for unit in home.units if unit.serial == back.serial)
    full = replace(back, men=min(men, rules.full_unit(back.type)))
    units = [full if unit.serial == back.serial else unit for unit in home.units]
    if full not in units:
        units.append(full)
    if men > full.men:
        units.append(replace(back, serial=wounded.spare_serial, men=men - full.men))
    healed = replace(home, units=tuple(units))
    return replace(army, divisions=tuple(healed if d is home else d for d in army.divisions))
