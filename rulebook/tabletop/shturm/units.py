"""A side's men, vehicles and aircraft, each joined with its state and its name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from rulebook.refusal import Refusal
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.lists import Aircraft, Man, Rank, Running, Vehicle
from rulebook.tabletop.shturm.names import HEADQUARTERS, Name, names, short_names
from rulebook.tabletop.shturm.state import Fight, Machine, Soldier, Stance
from rulebook.tabletop.shturm.structures import Structure, shelter

BATTERY = 0
"""Stands for the guns off the table, which have no serial."""

_SENIORITY = {rank: place for place, rank in enumerate(Rank)}


@dataclass(eq=False)
class _Unit:
    troops: Troops
    serial: int
    name: Name

    @property
    def side(self) -> int:
        return self.troops.side

    @property
    def title(self) -> Name:
        """With its side, since both have a first squad."""
        return (*self.name, Term("shturm-side", str(self.side)))


@dataclass(eq=False)
class Group(_Unit):
    """A squad, a staff or a crew."""

    men: list[Trooper]
    experienced: bool

    @property
    def fighting(self) -> list[Trooper]:
        return [man for man in self.men if man.state.fighting]

    @property
    def commander(self) -> Trooper | None:
        """He whom a morale test appointed, or else the senior man on the list. He may be lost."""
        appointed = (man for man in self.men if man.state.leads)
        return next(appointed, None) or senior(self.men)


@dataclass(eq=False)
class Trooper(_Unit):
    short: Name
    man: Man
    state: Soldier
    group: Group

    @property
    def gone(self) -> bool:
        return not self.state.fighting

    @property
    def able(self) -> bool:
        return self.state.fighting and self.state.stance is not Stance.RETREATING

    @property
    def shelter(self) -> Structure | None:
        return shelter(self.troops.fight, self.state.inside)

    @property
    def hull(self) -> Hull | None:
        """The vehicle that he is in, or the gun that he serves."""
        hull = self.troops.hulls.get(self.state.aboard or 0)
        return hull if hull and not hull.gone else None

    @property
    def enclosed(self) -> bool:
        return self.hull is not None and not self.hull.towed

    @property
    def fired_lately(self) -> bool:
        """In the previous turn, as the source has it, or by our ruling in this one."""
        return self.state.fired >= max(self.troops.fight.turn - 1, 1)


@dataclass(eq=False)
class Hull(_Unit):
    """A vehicle or a towed gun."""

    vehicle: Vehicle
    state: Machine

    @property
    def gone(self) -> bool:
        return self.state.destroyed

    @property
    def towed(self) -> bool:
        return self.vehicle.running is Running.TOWED

    @property
    def tracked(self) -> bool:
        return self.vehicle.running in (Running.TRACKS, Running.HALF_TRACKS)

    @property
    def aboard(self) -> list[Trooper]:
        men = self.troops.men.values()
        return [man for man in men if man.state.aboard == self.serial and not man.gone]

    @property
    def commander(self) -> Trooper | None:
        """Its own crew comes before passengers."""
        able = [man for man in self.aboard if man.able]
        crew = [man for man in able if man.group.serial == self.serial]
        return next((man for man in crew if man.state.leads), None) or senior(crew or able)

    @property
    def manned(self) -> bool:
        """One that was listed with no crew needs none."""
        return not self.vehicle.crew or self.commander is not None


@dataclass(eq=False)
class Flyer(_Unit):
    aircraft: Aircraft
    state: Machine

    @property
    def gone(self) -> bool:
        return self.state.destroyed


@dataclass(eq=False)
class Battery(_Unit):
    """It fires the side's artillery strikes."""

    @property
    def left(self) -> int:
        return self.troops.force.company.strikes - self.troops.force.strikes_spent


Model: TypeAlias = Trooper | Hull | Flyer
Attacker: TypeAlias = Model | Battery
Target: TypeAlias = Model | Structure


class Troops:
    """One side of a game. Changing a unit's `state` changes the game."""

    def __init__(self, fight: Fight, side: int) -> None:
        self.fight, self.side, self.force = fight, side, fight.forces[side]
        company = self.force.company
        called, short = names(company), short_names(company)
        soldiers = {each.serial: each for each in self.force.soldiers}
        self.battery = Battery(self, BATTERY, (Term("shturm-arm", "strike"),))
        self.hulls = {
            each.serial: Hull(
                self, each.serial, called[each.serial], each, self.force.machine(each.serial)
            )
            for each in company.vehicles
        }
        self.flyers = {
            each.serial: Flyer(
                self, each.serial, called[each.serial], each, self.force.machine(each.serial)
            )
            for each in company.aircraft
        }
        listed = [(HEADQUARTERS, company.staff, False)]
        for platoon in company.platoons:
            listed.append((platoon.serial, platoon.staff, False))
            listed += [(squad.serial, squad.men, squad.experienced) for squad in platoon.squads]
        listed += [(each.serial, each.crew, each.experienced) for each in company.vehicles]
        self.groups: dict[int, Group] = {}
        self.men: dict[int, Trooper] = {}
        for serial, men, experienced in listed:
            for man in men:
                new = Group(self, serial, called[serial], [], experienced)
                group, own = self.groups.setdefault(serial, new), man.serial
                self.men[own] = Trooper(
                    self, own, called[own], short[own], man, soldiers[own], group
                )
                group.men.append(self.men[own])

    def man(self, serial: int) -> Trooper:
        if serial not in self.men:
            raise Refusal("shturm-no-such-unit")
        return self.men[serial]

    def group(self, serial: int) -> Group:
        if serial not in self.groups:
            raise Refusal("shturm-no-such-unit")
        return self.groups[serial]

    def machine(self, serial: int) -> Hull | Flyer:
        if found := self.hulls.get(serial) or self.flyers.get(serial):
            return found
        raise Refusal("shturm-no-such-unit")

    def model(self, serial: int) -> Model:
        return self.men.get(serial) or self.machine(serial)

    def attacker(self, serial: int) -> Attacker:
        return self.battery if serial == BATTERY else self.model(serial)


def senior(men: list[Trooper]) -> Trooper | None:
    return max(men, key=lambda each: _SENIORITY[each.man.rank], default=None)


def require_present(model: Model) -> None:
    if model.gone:
        raise Refusal("shturm-out-of-fight", who=model.title)


def require_able(unit: Attacker) -> None:
    if isinstance(unit, Battery):
        if unit.left <= 0:
            raise Refusal("shturm-no-strike")
        return
    require_present(unit)
    if isinstance(unit, Trooper) and not unit.able:
        raise Refusal("shturm-retreating", who=unit.title)
    if isinstance(unit, Hull) and not unit.manned:
        raise Refusal("shturm-unmanned", who=unit.title)
