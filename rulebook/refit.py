"""Merging weakened units, and disbanding units."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rulebook.armies import Army
from rulebook.organisation import formed
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.tempers import with_tempers, worst


def merge_units(army: Army, chosen: Collection[int], rules: Rules) -> Army:
    """Pool the men of units of one type into as few as will hold them, the fullest first.

    A unit that takes in men takes the worst of the tempers that were mixed.
    """
    units = sorted((u for u in army.units if u.serial in chosen), key=lambda unit: -unit.men)
    if len(units) < 2 or len({unit.type for unit in units}) > 1:
        raise Refusal("merge-like-units")
    full, men = rules.full_unit(units[0].type), sum(unit.men for unit in units)
    if units[-2].men == full:
        raise Refusal("merge-weak-units")
    strengths = {unit.serial: max(0, min(full, men - n * full)) for n, unit in enumerate(units)}
    mixed = [unit for unit in units if strengths[unit.serial] != unit.men]
    grown = [unit.serial for unit in mixed if strengths[unit.serial] > unit.men]
    army = with_tempers(army, dict.fromkeys(grown, worst(mixed or units)))
    merged = with_strengths(army, strengths, rules)
    assert merged is not None
    return merged


def disband_units(army: Army, chosen: Collection[int], rules: Rules) -> Army:
    if not any(unit.serial in chosen for unit in army.units):
        raise Refusal("choose-units")
    smaller = with_strengths(army, dict.fromkeys(chosen, 0), rules)
    if smaller is None:
        raise Refusal("army-left-empty")
    return smaller


def with_strengths(army: Army, men: Mapping[int, int], rules: Rules) -> Army | None:
    """The army with these units at these strengths, less whatever is empty; None if all is."""
    divisions = []
    for division in army.divisions:
        units = (replace(unit, men=men.get(unit.serial, unit.men)) for unit in division.units)
        if standing := tuple(unit for unit in units if unit.men):
            divisions.append(replace(division, units=standing))
    return formed(army, divisions, army.leader, army.officers, rules) if divisions else None
