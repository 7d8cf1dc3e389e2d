"""The ladder of disorder, and what shooting and a lost melee do to a unit."""

from enum import StrEnum

from rulebook.tabletop.ages.calling import called, term
from rulebook.tabletop.ages.kinds import SKIRMISHERS
from rulebook.tabletop.ages.state import Disorder, Mark, Place, Troop
from rulebook.tabletop.hand import Hand

PUSHED_CM = 10
MOST_HITS = 4
"""The tables' last column."""


class Effect(StrEnum):
    ONE = "one"
    ONE_BACK = "one-back"
    TWO_BACK = "two-back"
    ROUT = "rout"
    DESTROYED = "destroyed"


_LEVELS = {Effect.ONE: 1, Effect.ONE_BACK: 1, Effect.TWO_BACK: 2, Effect.ROUT: 3}


def suffer(hand: Hand, troop: Troop, table: str, hits: int) -> None:
    """`table` is a group of open values, by the unit's disorder and the hits."""
    row = troop.disorder.name.lower()
    effect = Effect(hand.book.choice(f"{table}.{row}-{min(hits, MOST_HITS)}"))
    if effect is Effect.DESTROYED:
        leave(hand, troop, Place.DESTROYED)
        return
    disorder(hand, troop, _LEVELS[effect])
    if troop.standing and effect is not Effect.ONE:
        mark(troop, Mark.PUSHED)
        hand.tell("ages-pushed", unit=called(troop), cm=PUSHED_CM)


def disorder(hand: Hand, troop: Troop, levels: int = 1, worst: Disorder = Disorder.ROUTING) -> None:
    before = troop.disorder
    troop.disorder = max(before, Disorder(min(before + levels, worst)))
    if troop.routing:
        rout(hand, troop)
    elif troop.disorder is not before:
        hand.tell("ages-disorder", unit=called(troop), step=term("disorder", troop.disorder))
    else:
        hand.book.take_read()


def strain(hand: Hand, troop: Troop, levels: int = 1) -> None:
    """Disorder that no enemy deals, which never routs a unit."""
    disorder(hand, troop, levels, Disorder.DISORGANISED)


def rout(hand: Hand, troop: Troop) -> None:
    troop.disorder, troop.locked, troop.pursuing = Disorder.ROUTING, 0, 0
    if troop.unit.kind in SKIRMISHERS:
        leave(hand, troop, Place.DISPERSED)
    else:
        mark(troop, Mark.PUSHED)
        hand.tell("ages-routs", unit=called(troop))


def leave(hand: Hand, troop: Troop, place: Place) -> None:
    troop.place, troop.locked, troop.pursuing = place, 0, 0
    hand.tell("ages-leaves", unit=called(troop), place=term("place", place))


def mark(troop: Troop, *marks: Mark) -> None:
    troop.marks += [each for each in marks if each not in troop.marks]
