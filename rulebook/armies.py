"""Armies, their parts and their orders.

A serial names one army, division, unit or officer for good, on any database.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from rulebook.forays.sheets import Hero
from rulebook.hexes import Hex
from rulebook.plans import Plan
from rulebook.tables import Rules
from rulebook.terms import Calamity, Foraging, MarchPace, Quarters, Role, Stance, Task, Want
from rulebook.troops import round_half_up

SERIALS_PER_DOMAIN = 1_000_000
"""Each domain numbers its own things, so that what one does never shifts another's dice."""


class Named(NamedTuple):
    """An army or a division, with the name that it had at the time."""

    serial: int
    name: str


@dataclass(frozen=True, slots=True)
class Officer:
    serial: int
    name: str
    """Empty for a default officer, whom the pages name in the reader's language."""
    leadership: int
    strategy: int
    morale: int
    xp: int = 0
    hero: Hero | None = field(default=None, hash=False)

    @staticmethod
    def deputy(serial: int, rules: Rules) -> "Officer":
        table = rules.officers
        return Officer(
            serial, "", table.leadership.default, table.strategy.default, table.morale.default
        )


@dataclass(frozen=True, slots=True)
class Temper:
    """How a unit feels about its service."""

    loyalty: int = 0
    grumbled: bool = False
    """At its last roll."""
    calamities: tuple[Calamity, ...] = ()
    """Suffered since then."""


@dataclass(frozen=True, slots=True)
class Unit:
    serial: int
    type: str
    men: int
    temper: Temper | None = None
    """None for the default, which keeps most stored armies small."""

    def br(self, rules: Rules) -> Fraction:
        """Its battle rating: a weakened unit has its share, to the nearest step, at least one."""
        full_br, full_men = rules.troops[self.type].br, rules.full_unit(self.type)
        if self.men >= full_men:
            return full_br
        step = rules.armies.br_step
        return min(full_br, step * max(1, round_half_up(full_br * self.men / full_men / step)))


@dataclass(frozen=True, slots=True)
class Division:
    serial: int
    name: str
    commander: Officer
    roles: frozenset[Role]
    units: tuple[Unit, ...]

    @property
    def named(self) -> Named:
        return Named(self.serial, self.name)

    @property
    def men(self) -> int:
        return sum(unit.men for unit in self.units)


class Battery(NamedTuple):
    """Siege engines of one type. They are not units, and take part only in sieges."""

    type: str
    engines: int


@dataclass(frozen=True, slots=True)
class Duty:
    """What an army is to do once it stands in a hex."""

    hex: Hex
    tasks: tuple[Task, ...]


@dataclass(frozen=True, slots=True)
class Order:
    """What an army is to do. The default is no order at all, which differs from `hold`."""

    waypoints: tuple[Hex, ...] = ()
    """Those not yet reached."""
    route: tuple[Hex, ...] = ()
    """Every hex still to be entered."""
    pace: MarchPace = MarchPace.NORMAL
    start_day: int = 0
    halt_on_sighting: bool = False
    halted: bool = False
    """Stopped by a sighting. The route is kept, so that the player can send it on."""
    hold: bool = False
    given_turn: int = 0
    """The turn that was coming when it was given; 0 if it came with the scenario."""
    note: str = ""
    """To the GM. The rules do not read it."""
    duty: Duty | None = None
    """It outlasts the march."""

    def duty_from(self, place: Hex, route: tuple[Hex, ...]) -> Duty | None:
        """Its duty, if an army that is put in this hex with this route would still come to it."""
        return self.duty if self.duty and self.duty.hex == (place, *route)[-1] else None

    @property
    def next_hex(self) -> Hex | None:
        return self.route[0] if self.route else None


class Departure(NamedTuple):
    day: int
    hex: Hex


@dataclass(frozen=True, slots=True)
class Condition:
    """What past marching has left an army with."""

    marched_days: tuple[int, ...] = ()
    fatigue: int = 0
    toward: Hex | None = None
    miles: Fraction = Fraction(0)
    """Already marched toward the hex `toward`."""
    trail: tuple[Departure, ...] = ()
    """The hexes that it left lately, oldest first."""


@dataclass(frozen=True, slots=True)
class Rations:
    """How an army came out of the last check of its supply."""

    hungry_weeks: int = 0
    base: Hex | None = None
    """The stronghold that fed it. Like `line`, it is the truth, which its player is not shown."""
    line: tuple[Hex, ...] = ()
    """From the hex next to the army's to the base. Empty if it stood at the base, or had none."""
    want: Want | None = None
    foraged: bool = False
    """It lived off the land, and is slowed until the next check."""
    foraging: Foraging = Foraging.NONE
    """Its player's standing choice."""


@dataclass(frozen=True, slots=True)
class Army:
    serial: int
    domain: int
    name: str
    hex: Hex
    stance: Stance
    leader: Officer
    divisions: tuple[Division, ...]
    staff: tuple[Officer, ...] = ()
    """Officers who ride with the army and hold no post."""
    order: Order = field(default_factory=Order)
    condition: Condition = field(default_factory=Condition)
    limit_waived: bool = False
    """The GM lets it have more divisions than its leader's leadership."""
    plan: Plan = field(default_factory=Plan)
    quarters: Quarters = Quarters.FIELD
    engines: tuple[Battery, ...] = ()
    rations: Rations = field(default_factory=Rations)

    @property
    def tasks(self) -> tuple[Task, ...]:
        """Those of its duty, once it has got there."""
        duty = self.order.duty
        return duty.tasks if duty and duty.hex == self.hex and not self.order.route else ()

    @property
    def hungry(self) -> bool:
        return self.rations.hungry_weeks > 0

    @property
    def pace(self) -> MarchPace:
        """That of its order, if it has the strength."""
        return MarchPace.NORMAL if self.rations.hungry_weeks else self.order.pace

    @property
    def named(self) -> Named:
        return Named(self.serial, self.name)

    @property
    def units(self) -> list[Unit]:
        return [unit for division in self.divisions for unit in division.units]

    @property
    def men(self) -> int:
        return sum(division.men for division in self.divisions)

    @property
    def officers(self) -> list[Officer]:
        """Each once, the leader first."""
        commanders = (division.commander for division in self.divisions)
        return list(dict.fromkeys((self.leader, *commanders, *self.staff)))

    def br(self, rules: Rules) -> Fraction:
        return sum((unit.br(rules) for unit in self.units), Fraction(0))
