"""Noting the calamities for which a unit rolls its loyalty on Saturday."""

from collections.abc import Container
from dataclasses import replace

from rulebook.armies import Army, Temper, Unit
from rulebook.terms import Calamity


def befall(army: Army, calamity: Calamity, units: Container[int] | None = None) -> Army:
    """To the units with these serials, or to all."""

    def stricken(unit: Unit) -> Unit:
        if units is not None and unit.serial not in units:
            return unit
        temper = unit.temper or Temper()
        return replace(unit, temper=replace(temper, calamities=(*temper.calamities, calamity)))

    divisions = (replace(d, units=tuple(map(stricken, d.units))) for d in army.divisions)
    return replace(army, divisions=tuple(divisions))


def starved(army: Army) -> Army:
    """After a week without supply."""
    rations = replace(army.rations, hungry_weeks=army.rations.hungry_weeks + 1)
    return befall(replace(army, rations=rations), Calamity.HUNGER)


def fed(army: Army) -> Army:
    return replace(army, rations=replace(army.rations, hungry_weeks=0)) if army.hungry else army
