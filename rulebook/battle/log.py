"""What happens in a battle, as data. It holds both sides' secrets, and is stored."""

from enum import StrEnum

from msgspec import Struct

from rulebook.casts import Cast
from rulebook.forays import log as fight_log
from rulebook.forays.setup import Setup
from rulebook.terms import Nerve, OfficerFate


class Bearing(StrEnum):
    STEADY = "steady"
    RALLIED = "rallied"
    WAVERING = "wavering"
    DISORDERED = "disordered"
    FLED = "fled"
    ROUTED = "routed"
    DESTROYED = "destroyed"


class Cause(StrEnum):
    """Why the battle ended."""

    BROKEN = "broken"
    WITHDREW = "withdrew"
    BOTH = "both"
    NIGHT = "night"


class Entry(Struct, frozen=True, tag_field="event"):
    round: int


class Began(Entry, frozen=True, tag="began"):
    attacker: int
    coin: Cast | None


class Stand(Struct, frozen=True):
    """How one side stands."""

    zones: tuple[int, ...]
    bearings: tuple[Bearing, ...]
    mounts: tuple[int | None, ...]
    """For each officer and, last, the deputy."""


class Picture(Entry, frozen=True, tag="picture"):
    """The field after a round, or after the deployment in round 0."""

    stands: tuple[Stand, Stand]


class Volley(Struct, frozen=True):
    """Throws that share their modifiers."""

    cast: Cast
    needs: int
    modifiers: dict[str, int]


class Revealed(Entry, frozen=True, tag="revealed"):
    """A defender has come out of an entrance that the attacker did not know."""

    zone: int


class Attack(Entry, frozen=True, tag="attack", omit_defaults=True):
    step: str
    side: int
    zone: int
    volleys: tuple[Volley, ...]
    hits: int
    ratings: dict[str, int] = {}
    """The points that the ground gave to those who threw, or took from them, by the reason."""


class Struck(Entry, frozen=True, tag="struck"):
    side: int
    zone: int
    hits: int
    destroyed: tuple[int, ...]
    fell_back: tuple[int, ...]


class Share(Struct, frozen=True):
    """One side's part in a foray. BR is in points."""

    zone: int
    stakes: tuple[tuple[int, int], ...]
    """(officer, halves of a BR)"""
    sent: int
    """What its soldiers there were worth."""
    lost: int
    hits: int
    carried: int
    """What is left over of its losses in forays, short of a whole hit."""
    fallen: tuple[int, ...]
    """Its officers who are out."""


class Forayed(Entry, frozen=True, tag="foray"):
    step: str
    shares: tuple[Share, Share]
    setup: Setup
    log: tuple[fight_log.AnyEntry, ...]


class MoraleRoll(Entry, frozen=True, tag="morale"):
    side: int
    unit: int
    cast: Cast
    modifiers: dict[str, int]
    total: int
    result: Nerve


class Redeployed(Entry, frozen=True, tag="redeployed"):
    side: int
    moves: tuple[tuple[int, int], ...]
    regrouped: tuple[int, ...]


class Called(Entry, frozen=True, tag="reinforcements"):
    side: int
    unit: int
    cast: Cast
    needs: int
    came: bool


class LastStand(Entry, frozen=True, tag="last-stand"):
    side: int
    unit: int


class Ended(Entry, frozen=True, tag="ended"):
    winner: int | None
    cause: Cause


class Pursued(Entry, frozen=True, tag="pursuit"):
    side: int
    pursuers: tuple[int, ...]
    cast: Cast
    needs: tuple[int, ...]
    victims: tuple[int, ...]
    modifiers: dict[str, int] = {}


class OfficerRoll(Entry, frozen=True, tag="officer"):
    side: int
    officer: int
    cast: Cast
    total: int
    fate: OfficerFate


AnyEntry = (
    Began
    | Picture
    | Revealed
    | Attack
    | Struck
    | Forayed
    | MoraleRoll
    | Redeployed
    | Called
    | LastStand
    | Ended
    | Pursued
    | OfficerRoll
)
