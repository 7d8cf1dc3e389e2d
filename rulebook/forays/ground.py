"""Positions, and the ground that limits and shelters them. These are stored."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MOST_REARS = 100


class Kind(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"
    AWAY = "away"
    """Where those who have fled are."""


class Place(NamedTuple):
    kind: Kind
    side: int = 0
    """Whose rear it is."""
    number: int = 0
    """Of a rear or a flank, from 1."""

    def is_rear_of(self, side: int) -> bool:
        return self.kind is Kind.REAR and self.side == side

    def faces(self, other: "Place") -> bool:
        """They are rears of opposite sides."""
        return self.kind is Kind.REAR and other.is_rear_of(1 - self.side)


FRONT, AWAY = Place(Kind.FRONT), Place(Kind.AWAY)
FLANKS = (Place(Kind.FLANK, 0, 1), Place(Kind.FLANK, 0, 2))


def rear(side: int, number: int = 1) -> Place:
    return Place(Kind.REAR, side, number)


class GoingRound(StrEnum):
    SIMPLE = "simple"
    FULL = "full"


@dataclass(frozen=True, slots=True)
class Feature:
    place: Place
    cover: bool = False
    height: bool = False
    storey: int = 0
    """An upper one counts as a height for shooting."""

    @property
    def overlooks(self) -> bool:
        return self.height or self.storey > 0


_PLAIN = Feature(AWAY)


@dataclass(frozen=True, slots=True)
class Ground:
    going_round: GoingRound = GoingRound.SIMPLE
    corridor: bool = False
    dead_end: int | None = None
    """The side that has no rear."""
    indoors: int | None = None
    """The most rears that a side may have."""
    room: bool = False
    room_open: bool = False
    features: tuple[Feature, ...] = ()
    lift: bool = False

    def rears(self, side: int) -> int:
        """How many a side may have."""
        if self.room or self.dead_end == side:
            return 0
        return 1 if self.corridor else self.indoors or MOST_REARS

    def allows(self, way: GoingRound) -> bool:
        return way is self.going_round and not (self.corridor or self.room)

    def has(self, place: Place) -> bool:
        if place.kind is Kind.REAR:
            return place.side in (0, 1) and 1 <= place.number <= self.rears(place.side)
        return place == FRONT or (place in FLANKS and self.allows(GoingRound.FULL))

    def is_exit(self, place: Place, side: int) -> bool:
        """One of this side can flee from there, and come back there."""
        if self.room:
            return place == FRONT and self.room_open and self.dead_end != side
        return place.is_rear_of(side)

    def at(self, place: Place) -> Feature:
        return next((each for each in self.features if each.place == place), _PLAIN)
