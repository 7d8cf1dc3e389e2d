"""Hits and saves, which shooting and melee share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TypeAlias

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.calling import called, tag, term
from rulebook.tabletop.ages.kinds import SKIRMISHERS, Trait, traits
from rulebook.tabletop.ages.lists import Quality
from rulebook.tabletop.ages.state import Disorder, Mark, Ref, Troop
from rulebook.tabletop.ages.throws import Cast, modifiers_of, throw
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Modifier

HITS_ON = SAVES_ON = 4
SAVE_MODIFIERS = {
    Trait.NO_SHIELDS: -1,
    Trait.NO_ARMOUR: -1,
    Trait.HEAVY_ARMOUR: 1,
    Trait.HORSE_ARMOUR: 1,
}


class Tick(StrEnum):
    """What only the table shows. Each is the name of a modifier."""

    LONG_RANGE = "long-range"
    MOVED = "moved"
    COVER = "cover"
    FLANK = "flank"
    UPHILL = "uphill"
    ROUGH = "rough"
    COMMANDER = "commander"
    GENERAL = "general"
    COMMANDER_NEAR = "commander-near"
    ENEMY_NEAR = "enemy-near"


Ticks: TypeAlias = tuple[tuple[Ref, Tick], ...]


def ticked(ticks: Ticks, offered: Mapping[Ref, Collection[Tick]]) -> dict[Ref, frozenset[Tick]]:
    """Each unit's ticks, which must be among those that it is offered."""
    for ref, tick in ticks:
        if tick not in offered.get(ref, ()):
            raise Refusal("ages-tick-misplaced", tick=term("tick", tick))
    return {ref: frozenset(tick for whose, tick in ticks if whose == ref) for ref in offered}


def condition(troop: Troop, disorder: Disorder) -> dict[str, int]:
    """The modifiers for quality and disorder that apply."""
    return {
        "raw": troop.unit.quality is Quality.RAW,
        "veteran": troop.unit.quality is Quality.VETERAN,
        disorder.name.lower(): disorder is not Disorder.STEADY,
    }


def save_cast(troop: Troop, hits: int, ticks: Collection[Tick], shot: bool, book: Book) -> Cast:
    gear = [
        Modifier(term("trait", trait), SAVE_MODIFIERS[trait])
        for trait in traits(troop.unit)
        if trait in SAVE_MODIFIERS
    ]
    ours: dict[str, int] = {
        troop.disorder.name.lower(): troop.disorder is not Disorder.STEADY,
        "loose": shot and (troop.open_order or troop.unit.kind in SKIRMISHERS),
        "cover": Tick.COVER in ticks,
        "omen": Mark.WARD in troop.marks,
    }
    return Cast(tag(troop), hits, (*gear, *modifiers_of(book, "save", ours)), SAVES_ON)


def strike(hand: Hand, casts: Iterable[tuple[Troop, Cast]]) -> list[int]:
    """Each side's possible hits."""
    hits = [0, 0]
    for troop, successes in _roll(hand, "ages-hit", list(casts)):
        hits[troop.side] += successes
    return hits


def save(hand: Hand, casts: Sequence[tuple[Troop, Cast]]) -> list[int]:
    """The hits that each side fails to save."""
    taken = [sum(cast.count for troop, cast in casts if troop.side == side) for side in (0, 1)]
    for troop, successes in _roll(hand, "ages-save", [each for each in casts if each[1].count]):
        taken[troop.side] -= successes
    return taken


def _roll(hand: Hand, code: str, casts: list[tuple[Troop, Cast]]) -> list[tuple[Troop, int]]:
    found = []
    throws = throw(hand, code.removeprefix("ages-"), [cast for _troop, cast in casts])
    for (troop, _cast), thrown in zip(casts, throws, strict=True):
        thrown.tell(hand, code, unit=called(troop), count=thrown.roll.successes)
        found.append((troop, thrown.roll.successes))
    return found
