"""Bringing armies into line with changed rules. No man is ever lost by it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook.armies import Army, Division, Temper, Unit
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
    """For a new scale: a division's men of one type and temper together, for `conformed`."""

    def pool(division: Division) -> Division:
        alike: dict[tuple[str, Temper | None], Unit] = {}
        for unit in division.units:
            first = alike.get(kind := (unit.type, unit.temper))
            alike[kind] = replace(first, men=first.men + unit.men) if first else unit
        return replace(division, units=tuple(alike.values()))

    return replace(army, divisions=tuple(map(pool, army.divisions)))


def _parts(unit: Unit, rules: Rules, new_serial: NewSerial) -> Iterator[Unit]:
    full = rules.full_unit(unit.type)
    yield replace(unit, men=min(full, unit.men))
    for left in range(unit.men - full, 0, -full):
        yield replace(unit, serial=new_serial(), men=min(full, left))
