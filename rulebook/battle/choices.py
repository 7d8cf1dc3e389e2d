"""The questions that a battle asks, and their answers. Answers are stored."""

from enum import StrEnum

from msgspec import Struct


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


class Question(Struct, frozen=True):
    ask: Ask
    side: int
    count: int = 0
    """Hits to land or to take, moves to make, or units caught."""
    zone: int = 0
    """Where the hits are taken."""
    options: tuple[int, ...] = ()
    """The zones or the units to choose from."""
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


Answer = Deployment | Orders | Pick
