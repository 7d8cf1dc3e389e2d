"""What the field's objects do to those who try to cross them."""

from enum import StrEnum

from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.lists import Running

LOW_FENCE_HALT = 1
"""How far beyond a low fence, in inches, a man who has climbed it may stop."""
CLIMBABLE = 2
"""Infantry cannot cross an object that is higher, in inches, but may stand on it: a height."""


class Mover(StrEnum):
    INFANTRY = "infantry"
    WHEELS = "wheels"
    HALF_TRACKS = "half-tracks"
    TRACKS = "tracks"
    TOWED = "towed"


class Crossing(StrEnum):
    FREE = "free"
    BARRED = "barred"
    BY_THE_DOOR = "by-the-door"
    HALTS_BEYOND = "halts-beyond"
    HALTS_AT_THE_EDGE = "halts-at-the-edge"
    NO_FIRE = "no-fire"
    CRUSHES = "crushes"
    IF_ALLOWED = "if-allowed"
    BARRED_UNLESS_ALLOWED = "barred-unless-allowed"
    MAY_STAND = "may-stand"


_VEHICLES = (Mover.WHEELS, Mover.HALF_TRACKS, Mover.TRACKS, Mover.TOWED)
_NO_VEHICLES = dict.fromkeys(_VEHICLES, Crossing.BARRED)
_NOBODY = dict.fromkeys(Mover, Crossing.BARRED)

# No vehicle crosses an object's base, except where the object's own rule lets it.
CROSSINGS: dict[Kind, dict[Mover, Crossing]] = {
    Kind.HOUSE: _NO_VEHICLES | {Mover.INFANTRY: Crossing.BY_THE_DOOR},
    Kind.BUNKER: _NO_VEHICLES | {Mover.INFANTRY: Crossing.BY_THE_DOOR},
    Kind.LIGHT_COVER: _NO_VEHICLES | {Mover.INFANTRY: Crossing.FREE},
    Kind.TRENCH: _NO_VEHICLES
    | {Mover.INFANTRY: Crossing.FREE, Mover.TRACKS: Crossing.HALTS_AT_THE_EDGE},
    Kind.HILL: _NO_VEHICLES
    | {Mover.INFANTRY: Crossing.IF_ALLOWED, Mover.TOWED: Crossing.MAY_STAND},
    Kind.LOW_FENCE: _NO_VEHICLES
    | {
        Mover.INFANTRY: Crossing.HALTS_BEYOND,
        Mover.HALF_TRACKS: Crossing.CRUSHES,
        Mover.TRACKS: Crossing.CRUSHES,
    },
    Kind.HIGH_FENCE: _NOBODY,
    Kind.WATER: dict.fromkeys(_VEHICLES, Crossing.BARRED_UNLESS_ALLOWED)
    | {Mover.INFANTRY: Crossing.NO_FIRE},
    Kind.WIRE: _NOBODY | {Mover.TRACKS: Crossing.CRUSHES},
}

OUR_RULINGS = frozenset(
    {
        (Kind.BUNKER, Mover.INFANTRY),
        (Kind.LOW_FENCE, Mover.WHEELS),
        (Kind.LOW_FENCE, Mover.TOWED),
        (Kind.WIRE, Mover.TOWED),
    }
)
"""The crossings of which the source does not speak."""


def crossing(kind: Kind, running: Running | None = None) -> Crossing:
    """For a vehicle that runs so, or for infantry. Any other decoration stops vehicles alone."""
    if kind not in CROSSINGS:
        return Crossing.BARRED if running else Crossing.FREE
    return CROSSINGS[kind][Mover(running) if running else Mover.INFANTRY]
