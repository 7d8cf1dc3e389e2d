"""A game as it stands. Men and vehicles go by their serials in their own company."""

from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.field import Field
from rulebook.tabletop.shturm.honours import Brought
from rulebook.tabletop.shturm.lists import STANDARD_POINTS, Company, Weapon


class Health(StrEnum):
    FIT = "fit"
    WOUNDED = "wounded"
    KILLED = "killed"
    CAPTURED = "captured"
    FLED = "fled"
    """He has retreated off the field."""


class Stance(StrEnum):
    READY = "ready"
    DUG_IN = "dug-in"
    RETREATING = "retreating"


class Deeds(Struct, omit_defaults=True):
    """What the grounds for awards ask about a man."""

    clashed: bool = False
    """He attacked, or was attacked."""
    wounded: bool = False
    hand_to_hand: bool = False
    took_prisoner: bool = False
    directed: bool = False
    """He spotted an enemy, directed fire, or commanded a gun that hit."""
    vehicles: int = 0
    """Those that a vehicle destroyed under his command."""
    dearest: Fraction = Fraction(0)
    """The price of the dearest unit that it destroyed."""
    own_price: Fraction = Fraction(0)
    """Its own price."""

    @property
    def beat_a_dearer(self) -> bool:
        return self.dearest > self.own_price


class Soldier(Struct, omit_defaults=True):
    serial: int
    health: Health = Health.FIT
    stance: Stance = Stance.READY
    inside: int | None = None
    """An object of the field."""
    aboard: int | None = None
    """A vehicle of his company."""
    height: bool = False
    fired: int = 0
    """The last turn in which he attacked."""
    spotted: int = 0
    """The last turn in which the enemy spotted him."""
    leads: bool = False
    """A morale test made him his squad's commander."""
    spent: list[Weapon] = []
    deeds: Deeds = field(default_factory=Deeds)

    @property
    def alive(self) -> bool:
        return self.health is not Health.KILLED

    @property
    def fighting(self) -> bool:
        """He is still on the field."""
        return self.health in (Health.FIT, Health.WOUNDED)


class Machine(Struct, omit_defaults=True):
    """A vehicle, a gun or an aircraft."""

    serial: int
    damage: int = 0
    track: bool = False
    """Its track is broken."""
    destroyed: bool = False
    height: bool = False
    deflected: int = 0
    """The hits that its active armour has stopped."""


class Force(Struct, omit_defaults=True):
    fielded: bool = False
    name: str = ""
    company: Company = field(default_factory=Company)
    """As it took the field. It never changes."""
    extra_points: int = 0
    soldiers: list[Soldier] = []
    machines: list[Machine] = []
    smoke_spent: int = 0
    smoke_until: int = 0
    """The last turn of its latest screen."""
    strikes_spent: int = 0
    characters: list[Brought] = []

    def soldier(self, serial: int) -> Soldier:
        for each in self.soldiers:
            if each.serial == serial:
                return each
        raise Refusal("shturm-no-such-unit")

    def machine(self, serial: int) -> Machine:
        for each in self.machines:
            if each.serial == serial:
                return each
        raise Refusal("shturm-no-such-unit")


class Harm(Struct, omit_defaults=True):
    """What has befallen an object of the field."""

    serial: int
    damage: int = 0
    razed: bool = False
    fought_from: list[int] = []
    """The sides whose men have attacked from inside it."""


class Fight(Struct, omit_defaults=True):
    forces: list[Force] = field(default_factory=lambda: [Force(), Force()])
    points: int = STANDARD_POINTS
    """What each company may cost at this table."""
    harm: list[Harm] = []
    turn: int = 1
    over: bool = False
    winner: int | None = None
    """None in a game that is over is a draw."""
    field: Field = field(default_factory=Field)

    @property
    def begun(self) -> bool:
        return all(force.fielded for force in self.forces)

    @property
    def moment(self) -> str:
        return "over" if self.over else "playing" if self.begun else "fielding"

    def seen_by(self, sides: Collection[int]) -> Self:
        """Until both companies are on the field, an enemy's shows only that it is there."""
        if self.begun:
            return self
        forces = [
            force if side in sides else Force(force.fielded)
            for side, force in enumerate(self.forces)
        ]
        return replace(self, forces=forces)

    def require_playing(self) -> None:
        if self.over:
            raise Refusal("shturm-game-over")
        if not self.begun:
            raise Refusal("shturm-not-begun")
