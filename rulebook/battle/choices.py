"""The questions that a battle asks, and their answers. Answers are stored."""

from enum import StrEnum

from msgspec import Struct

from rulebook.forays.steps import Step


class Ask(StrEnum):
    DEPLOY = "deploy"
    AIM = "aim"
    """Where hits against an empty centre land."""
    LOSSES = "losses"
    ORDERS = "orders"
    """Redeployment, reinforcements and withdrawal, chosen together."""
    LAST_STAND = "last-stand"
    PURSUE = "pursue"
    VICTIMS = "victims"
    STAKE = "stake"
    """What the heroes in a zone stake, before its shooting or its melee."""
    FORAY = "foray"
    """How `Field.foray` goes. One answer covers both sides."""


class Question(Struct, frozen=True):
    ask: Ask
    side: int
    count: int = 0
    """Hits to land or to take, moves to make, units caught, or the highest stake in halves."""
    zone: int = 0
    """Where the hits are taken, or the heroes stand."""
    options: tuple[int, ...] = ()
    """The zones or the units to choose from, or the heroes who may stake."""
    whose: int = 0
    """The side that the victims belong to."""


class Deployment(Struct, frozen=True, tag="deployment"):
    zones: tuple[int, ...]
    """For each unit."""
    mounts: tuple[int, ...]
    """For each officer, the unit that he rides with."""


class Orders(Struct, frozen=True, tag="orders"):
    moves: tuple[tuple[int, int], ...] = ()
    """(unit, zone)"""
    regroup: tuple[int, ...] = ()
    mounts: tuple[tuple[int, int], ...] = ()
    """(officer, unit)"""
    call: int | None = None
    """The unit that comes if the throw for reinforcements succeeds."""
    withdraw: bool = False


class Pick(Struct, frozen=True, tag="pick"):
    """Some of the question's options. To pursue is to pick any; to decline, none."""

    chosen: tuple[int, ...]


class Stakes(Struct, frozen=True, tag="stakes"):
    halves: tuple[int, ...]
    """Of a BR, for each of the question's heroes."""


class Exploits(Struct, frozen=True, tag="exploits"):
    steps: tuple[Step, ...]
    """A whole foray."""


Answer = Deployment | Orders | Pick | Stakes | Exploits
