"""A game as it stands."""

from collections.abc import Collection
from enum import IntEnum, StrEnum
from typing import Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from rulebook.tabletop.ages.lists import Age, Commander, Unit

Ref: TypeAlias = tuple[int, int]
"""A unit's side and number."""


class Phase(StrEnum):
    LISTS = "lists"
    OMENS = "omens"
    ORDERS = "orders"
    COMMAND = "command"
    """Corps that have lost their commanders roll for their orders."""
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    MELEE = "melee"
    TESTS = "tests"
    """Reform, corps confidence and the general's will."""
    PURSUIT = "pursuit"
    OVER = "over"


TURN = (Phase.ORDERS, Phase.COMMAND, Phase.MOVEMENT, Phase.SHOOTING, Phase.MELEE, Phase.TESTS)


class Order(StrEnum):
    ATTACK = "attack"
    HOLD = "hold"
    WITHDRAW = "withdraw"


class Disorder(IntEnum):
    STEADY = 0
    SHAKEN = 1
    DISORGANISED = 2
    ROUTING = 3


class Confidence(IntEnum):
    CONFIDENT = 0
    TIRED = 1
    EXHAUSTED = 2
    BROKEN = 3


class Place(StrEnum):
    TABLE = "table"
    AWAY = "away"
    """It pursued off the table, and may return."""
    WITHDRAWN = "withdrawn"
    """It left the table in order, for good."""
    FLED = "fled"
    REMOVED = "removed"
    """It was disorganised when its corps broke."""
    DISPERSED = "dispersed"
    DESTROYED = "destroyed"


class Mark(StrEnum):
    """What a unit has done or met in this turn."""

    CHARGED = "charged"
    FLANKED = "flanked"
    PASSED = "passed"
    BALKED = "balked"
    FORMED = "formed"
    STRAINED = "strained"
    SHOT = "shot"
    SHOT_AT = "shot-at"
    FOUGHT = "fought"
    PUSHED = "pushed"
    FURY = "fury"
    WARD = "ward"


class Fate(StrEnum):
    SAFE = "safe"
    LOST = "lost"
    FLED = "fled"


class Degree(StrEnum):
    NARROW = "narrow"
    CLEAR = "clear"
    CRUSHING = "crushing"


class Ending(StrEnum):
    WILL = "will"
    CONCEDED = "conceded"
    AGREED = "agreed"


class Troop(Struct, omit_defaults=True):
    """A unit in play. Its number counts from 1 through its army, in the list's order."""

    side: int
    number: int
    corps: int
    unit: Unit
    points: int
    disorder: Disorder = Disorder.STEADY
    place: Place = Place.TABLE
    column: bool = False
    open_order: bool = False
    """Of adaptable foot."""
    marks: list[Mark] = []
    volley: Disorder | None = None
    """While it has a shot to take: its disorder as the shooting began."""
    locked: int = 0
    """The last turn in which a melee that it did not finish goes on."""
    foes: list[int] = []
    """The numbers of its enemies in that melee."""
    pursuing: int = 0
    """The last turn in which its pursuit may carry it into an enemy, or off the table."""

    @property
    def ref(self) -> Ref:
        return self.side, self.number

    @property
    def on_table(self) -> bool:
        return self.place is Place.TABLE

    @property
    def in_play(self) -> bool:
        return self.place in (Place.TABLE, Place.AWAY)

    @property
    def routing(self) -> bool:
        return self.in_play and self.disorder is Disorder.ROUTING

    @property
    def standing(self) -> bool:
        return self.on_table and not self.routing

    @property
    def gone(self) -> bool:
        """For good, and not in order."""
        return not self.in_play and self.place is not Place.WITHDRAWN

    @property
    def lost(self) -> bool:
        return self.routing or self.gone


class Leader(Struct, omit_defaults=True):
    commander: Commander
    fate: Fate = Fate.SAFE
    """That of the man in the list, whatever becomes of his deputies."""
    deputy: bool = False
    deputy_due: int = 0
    """The turn at whose start a deputy appears."""
    led: bool = False
    """He has fought in a melee in this turn."""

    @property
    def present(self) -> bool:
        return self.fate is Fate.SAFE or self.deputy

    @property
    def acting(self) -> Commander | None:
        """A deputy is an ordinary commander."""
        if self.fate is Fate.SAFE:
            return self.commander
        return Commander() if self.deputy else None


class Wing(Struct, omit_defaults=True):
    """A corps in play."""

    name: str
    leader: Leader
    confidence: Confidence = Confidence.CONFIDENT
    order: Order | None = None
    """The order that stands, which is public."""
    sealed: Order | None = None
    """Secret: the order given for this turn, until both sides' are in."""

    @property
    def permitted(self) -> tuple[Order, ...]:
        """A tired corps may not attack, and one that is worse may only withdraw."""
        return tuple(Order)[min(self.confidence, Confidence.EXHAUSTED) :]

    def within_reach(self, order: Order | None) -> Order:
        """That order, or else the boldest that the corps may take."""
        order = order or Order.HOLD
        return order if order in self.permitted else self.permitted[0]


class Army(Struct, omit_defaults=True):
    name: str
    age: Age
    general: Leader
    corps: list[Wing]
    troops: list[Troop]
    free: bool = False
    """The referee fielded it free of the points rules."""
    card: int | None = None
    """Secret until it is played: the omen that was drawn, kept or not."""
    card_played: bool = False
    done: bool = False
    """It has finished the phase."""
    offers_draw: bool = False
    retreats: bool = False
    generals_corps: int | None = None
    """The one that the general commands himself, as a campaign army's leader may."""

    @property
    def points(self) -> int:
        return sum(troop.points for troop in self.troops)

    @property
    def points_lost(self) -> int:
        return sum(troop.points for troop in self.troops if troop.lost)

    def posts(self, corps: int | None) -> tuple[int | None, ...]:
        """All that this corps's commander holds. None is the general's."""
        both = self.generals_corps is not None and corps in (None, self.generals_corps)
        return (None, self.generals_corps) if both else (corps,)

    def of_corps(self, index: int) -> list[Troop]:
        return [troop for troop in self.troops if troop.corps == index]

    def corps_in_play(self) -> dict[int, Wing]:
        return {
            index: wing
            for index, wing in enumerate(self.corps)
            if any(troop.in_play for troop in self.of_corps(index))
        }


class Battle(Struct, omit_defaults=True):
    armies: list[Army | None] = field(default_factory=lambda: [None, None])
    phase: Phase = Phase.LISTS
    turn: int = 0
    ending: Ending | None = None
    winner: int | None = None
    degree: Degree | None = None
    losses: list[list[int]] = []
    """Each side's points lost as each turn ended."""

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def moment(self) -> str:
        return f"{self.turn}.{self.phase}"

    @property
    def fielded(self) -> list[Army]:
        return [army for army in self.armies if army]

    @property
    def troops(self) -> list[Troop]:
        return [troop for army in self.fielded for troop in army.troops]

    def army(self, side: int) -> Army:
        """Once the lists are in."""
        army = self.armies[side]
        assert army is not None
        return army

    def wing(self, troop: Troop) -> Wing:
        return self.army(troop.side).corps[troop.corps]

    def seen_by(self, sides: Collection[int]) -> Self:
        armies = [
            army if army is None or side in sides else _public(army)
            for side, army in enumerate(self.armies)
        ]
        return replace(self, armies=armies)


def _public(army: Army) -> Army:
    corps = [replace(wing, sealed=None) for wing in army.corps]
    return replace(army, corps=corps, card=army.card if army.card_played else None)
