"""Bringing armies into line with changed rules. No man is ever lost by it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook.armies import Army, Division, Unit
from rulebook.organisation import formed
from rulebook.tables import Rules
from rulebook.wounded import Convalescent

NewSerial = Callable[[], int]


def units_needed(unit: Unit, rules: Rules) -> int:
    return -(-unit.men // rules.full_unit(unit.type))


def conformed(army: Army, rules: Rules, new_serial: NewSerial) -> Army:
    """Men over a unit's full strength form new units beside it, and illegal roles are mended."""
    divisions = [
        replace(d, units=tuple(part for u in d.units for part in _parts(u, rules, new_serial)))
        for d in army.divisions
    ]
    return replace(army, divisions=formed(army, divisions, army.leader, (), rules).divisions)


def conformed_wounded(
    wounded: Convalescent, rules: Rules, new_serial: NewSerial
) -> list[Convalescent]:
    first, *others = _parts(wounded.unit, rules, new_serial)
    more = (replace(wounded, unit=unit, spare_serial=new_serial()) for unit in others)
    return [replace(wounded, unit=first), *more]


def pooled(army: Army) -> Army:
    """For a new scale: each division's men of one type in one unit, for `conformed` to deal out."""

    def pool(division: Division) -> Division:
        by_type: dict[str, Unit] = {}
        for unit in division.units:
            first = by_type.get(unit.type)
            by_type[unit.type] = replace(first, men=first.men + unit.men) if first else unit
        return replace(division, units=tuple(by_type.values()))

    return replace(army, divisions=tuple(map(pool, army.divisions)))


def _parts(unit: Unit, rules: Rules, new_serial: NewSerial) -> Iterator[Unit]:
    full = rules.full_unit(unit.type)
    yield replace(unit, men=min(full, unit.men))
    for left in range(unit.men - full, 0, -full):
        yield Unit(new_serial(), unit.type, min(full, left))
