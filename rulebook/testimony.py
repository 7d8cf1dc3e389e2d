"""What a prisoner said, and how he came to say it. Both are stored.

Each statement is a row of the table, told as far as `column`. The cells beyond are left empty.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from rulebook.armies import Battery
from rulebook.hexes import Hex
from rulebook.realm.prisoner_table import Answer
from rulebook.terms import Stance

Troops = tuple[tuple[tuple[str, int], ...], ...]
"""Division by division, the type and the men of each unit."""


class Topic(IntEnum):
    OFFICERS = 1
    SUPPLY = 2
    MORALE = 3
    STANCE = 4
    TROOPS = 5


@dataclass(frozen=True, slots=True)
class OfOfficers:
    """A default officer's name is empty. His number would tell how much his domain has raised."""

    column: int
    leader: str
    officers: int = 0
    commanders: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class OfSupply:
    column: int
    supplied: bool
    base: Hex | None = None
    line: tuple[Hex, ...] = ()


@dataclass(frozen=True, slots=True)
class OfMorale:
    column: int
    leader: int
    worst: int = 0
    best: int = 0


class Guard(NamedTuple):
    divisions: int = 0
    units: int = 0


_UNTOLD = Guard()


@dataclass(frozen=True, slots=True)
class OfStance:
    column: int
    stance: Stance
    engines: tuple[Battery, ...] = ()
    vanguard: Guard = _UNTOLD
    rear: Guard = _UNTOLD


@dataclass(frozen=True, slots=True)
class OfTroops:
    column: int
    troops: Troops
    goal: Hex | None = None


@dataclass(frozen=True, slots=True)
class Prisoner:
    """All that a player reads of him. Nothing here says whether it is true."""

    worth: int
    officers: OfOfficers | None = None
    supply: OfSupply | None = None
    morale: OfMorale | None = None
    stance: OfStance | None = None
    troops: OfTroops | None = None


@dataclass(frozen=True, slots=True)
class Questioning:
    """For the GM alone."""

    knows: tuple[Topic, ...]
    """In the order in which he gives them up."""
    dice: tuple[int, ...]
    """None were rolled if the GM chose the answer."""
    modifier: int
    answer: Answer
    truth: Prisoner | None = None
    """What an honest man would have said in place of the lie, if the force is real."""
