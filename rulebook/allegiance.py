"""Troops passing to another domain, and the wounded who share their fate."""

from collections.abc import Iterable
from dataclasses import replace

from rulebook import marching
from rulebook.armies import Army, Officer, Order, Rations, Unit
from rulebook.editing import NewSerial
from rulebook.plans import Plan
from rulebook.tables import Rules
from rulebook.terms import Quarters
from rulebook.wounded import Convalescent, destination


class Enrolment:
    """Gives whatever joins a domain one of that domain's serials.

    An old serial would give both owners the same key for it, and the number of a nameless
    officer would tell how much the old owner has.
    """

    def __init__(self, domain: int, new_serial: NewSerial, rules: Rules) -> None:
        self.domain, self._new_serial, self._rules = domain, new_serial, rules
        self._serials: dict[int, int] = {}

    def serial(self, old: int) -> int:
        if old not in self._serials:
            self._serials[old] = self._new_serial()
        return self._serials[old]

    def unit(self, unit: Unit) -> Unit:
        return replace(unit, serial=self.serial(unit.serial))

    def officer(self, officer: Officer) -> Officer:
        return replace(officer, serial=self.serial(officer.serial))

    def army(self, army: Army) -> Army:
        """Its order, battle plan and supply line are the old owner's secrets, and stay behind."""
        divisions = tuple(
            replace(
                d,
                serial=self.serial(d.serial),
                commander=self.officer(d.commander),
                units=tuple(map(self.unit, d.units)),
            )
            for d in army.divisions
        )
        return replace(
            marching.stop(army),
            serial=self.serial(army.serial),
            domain=self.domain,
            leader=self.officer(army.leader),
            divisions=divisions,
            staff=tuple(map(self.officer, army.staff)),
            order=Order(),
            plan=Plan(),
            rations=Rations(army.rations.hungry_weeks, foraged=army.rations.foraged),
        )

    def wounded(self, wounded: Convalescent, army: Army) -> Convalescent:
        """They follow their comrades into `army`, which has been enrolled."""
        unit, division = self.unit(wounded.unit), self._serials.get(wounded.division.serial)
        home = max(
            army.divisions,
            key=lambda d: (any(u.serial == unit.serial for u in d.units), d.serial == division),
        )
        deputy = Officer.deputy(self.serial(wounded.officer.serial), self._rules)
        return replace(
            wounded,
            domain=self.domain,
            unit=unit,
            army=army.named,
            division=home.named,
            hex=army.hex,
            spare_serial=self.serial(wounded.spare_serial),
            officer=deputy,
            in_lair=army.quarters is Quarters.LAIR,
        )


def wounded_of(
    army: Army, wounded: Iterable[Convalescent], armies: Iterable[Army]
) -> set[Convalescent]:
    """Those who will rejoin it as their own, and not merely as the nearest."""
    own = [other for other in armies if other.domain == army.domain]
    parts = {army.serial, *(d.serial for d in army.divisions), *(u.serial for u in army.units)}
    return {
        each
        for each in wounded
        if parts & {each.army.serial, each.division.serial, each.unit.serial}
        and destination(each, own) == army
    }


def retyped(wounded: Convalescent, kind: str, rules: Rules) -> Convalescent:
    """Otherwise their return would turn their unit back into what it was."""
    men = min(wounded.unit.men, rules.full_unit(kind))
    return replace(wounded, unit=replace(wounded.unit, type=kind, men=men))
