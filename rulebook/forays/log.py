"""What happens in a fight, with every roll. It is stored. A man is named by his number."""

from enum import StrEnum

from msgspec import Struct

from rulebook.casts import Cast
from rulebook.forays.ground import Place
from rulebook.forays.steps import Correction, Remark, Verb


class Cause(StrEnum):
    OUT = "out"
    FLED = "fled"
    """Some of the losers, at least, got away."""
    TIME = "time"
    HALTED = "halted"


class Entry(Struct, frozen=True, tag_field="event"):
    round: int


class Initiative(Entry, frozen=True, tag="initiative"):
    rolls: tuple[tuple[int, Cast], ...]
    """By band."""
    toss: Cast | None
    """Thrown if enemies tie. On 1 the first side goes first, and on 2 the second."""


class Struck(Entry, frozen=True, tag="struck"):
    man: int
    weapon: int
    target: int
    cast: Cast
    needs: int
    """The attack throw and the AC, before the modifiers."""
    modifiers: dict[str, int]
    damage: Cast | None
    """None on a miss."""
    lost: int
    hp: int
    """What the target has left."""
    cleave: bool


class Caught(Struct, frozen=True):
    """One man under a splash."""

    man: int
    cast: Cast
    needs: int
    lost: int
    hp: int


class Splashed(Entry, frozen=True, tag="splashed"):
    man: int
    splash: int
    place: Place
    cast: Cast
    damage: int
    caught: tuple[Caught, ...]


class Healed(Entry, frozen=True, tag="healed"):
    man: int
    cure: int
    target: int
    cast: Cast
    gained: int
    hp: int


class Paused(Entry, frozen=True, tag="paused"):
    """To reload, or to wait."""

    men: tuple[int, ...]
    verb: Verb
    weapon: int


class SetOut(Entry, frozen=True, tag="set-out"):
    men: tuple[int, ...]
    origin: Place
    goal: Place
    actions: int
    round_about: bool


class Arrived(Entry, frozen=True, tag="arrived"):
    men: tuple[int, ...]
    place: Place


class Tested(Entry, frozen=True, tag="morale"):
    band: int
    cast: Cast
    total: int
    broke: bool


class Corrected(Entry, frozen=True, tag="corrected"):
    correction: Correction


class Remarked(Entry, frozen=True, tag="remarked"):
    remark: Remark


class Ended(Entry, frozen=True, tag="ended"):
    winner: int | None
    cause: Cause


AnyEntry = (
    Initiative
    | Struck
    | Splashed
    | Healed
    | Paused
    | SetOut
    | Arrived
    | Tested
    | Corrected
    | Remarked
    | Ended
)
