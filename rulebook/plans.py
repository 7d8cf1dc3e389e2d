"""A battle plan: how an army fights when its player does not choose. The defaults play sensibly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum


class Weight(StrEnum):
    """Where the front is made strongest."""

    EVEN = "even"
    CENTRE = "centre"
    LEFT = "left"
    RIGHT = "right"


class Share(StrEnum):
    NONE = "none"
    QUARTER = "1/4"
    THIRD = "1/3"
    HALF = "1/2"
    TWO_THIRDS = "2/3"

    def reached(self, part: int, whole: int) -> bool:
        """Whether `part` is at least this share of `whole`. Nothing reaches NONE."""
        return self is not Share.NONE and part * int(self[2]) >= whole * int(self[0])

    def of(self, whole: int) -> int:
        """The least part of `whole` that reaches this share. Of NONE, nothing."""
        return 0 if self is Share.NONE else -(-whole * int(self[0]) // int(self[2]))


class Sacrifice(StrEnum):
    """Which units take hits first. Those with an officer always come last."""

    LEAST_BR = "least-br"
    WEAKEST = "weakest"
    FEWEST = "fewest"


class Mark(StrEnum):
    """Where hits on an empty centre go."""

    WEAKER_FLANK = "weaker-flank"
    STRONGER_FLANK = "stronger-flank"
    RESERVE = "reserve"


class Commit(StrEnum):
    """When the reserve goes forward."""

    AT_ONCE = "at-once"
    BROKEN_ZONES = "broken-zones"
    LAST = "last"


@dataclass(frozen=True, slots=True)
class Venture:
    """What a hero does in a battle."""

    officer: int
    """His serial."""
    stake: int = 0
    """In halves of a BR, each round."""
    shooting: bool = False
    """He forays before the shooting, and not before the melee."""
    in_line: bool = False
    """He stands as a unit, and does not foray."""


@dataclass(frozen=True, slots=True)
class Plan:
    weight: Weight = Weight.EVEN
    held_back: Share = Share.NONE
    posts: tuple[tuple[int, int], ...] = ()
    """Divisions with a fixed place, as (the division's serial, the zone)."""
    sacrifice: Sacrifice = Sacrifice.LEAST_BR
    mark: Mark = Mark.WEAKER_FLANK
    commit: Commit = Commit.AT_ONCE
    withdraw_at: Share = Share.HALF
    """Of its BR destroyed or routed, and then only if the enemy has more left."""
    slip_away: bool = True
    """When evading, withdraw as soon as a morale test has been taken."""
    pursue: bool = True
    ventures: tuple[Venture, ...] = ()
    """A hero who has none only commands."""


def joint_plan(plans: Sequence[Plan]) -> Plan:
    """A side's plan: that of its first and largest army, with every army's places and heroes."""
    posts = tuple(post for plan in plans for post in plan.posts)
    ventures = tuple(venture for plan in plans for venture in plan.ventures)
    return replace(plans[0], posts=posts, ventures=ventures)
