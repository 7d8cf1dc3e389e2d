"""Shooting. All who shoot at a unit in a turn do so together."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import combat, harm, rights
from rulebook.tabletop.ages.calling import called, find, find_all, forbid, out_of_phase, tag
from rulebook.tabletop.ages.combat import HITS_ON, Tick, Ticks
from rulebook.tabletop.ages.deeds import shooter_row
from rulebook.tabletop.ages.sequence import advance
from rulebook.tabletop.ages.state import Battle, Disorder, Mark, Phase, Ref, Troop
from rulebook.tabletop.ages.throws import Cast, modifiers_of, valued
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand


class Shoot(Struct, frozen=True, tag="ages-shoot"):
    shooters: tuple[Ref, ...]
    target: Ref
    ticks: Ticks = ()

    def apply(self, state: Battle, hand: Hand) -> None:
        shooters, target = find_all(state, self.shooters), find(state, self.target)
        for troop in shooters:
            hand.require(troop.side)
        forbid(bar_to_shot(state, shooters, [target]))
        ticks = combat.ticked(self.ticks, shooting_ticks(shooters, target))
        hand.tell("ages-shooting", shooters=tuple(map(tag, shooters)), target=called(target))
        casts = [(troop, shot_cast(troop, ticks[troop.ref], hand.book)) for troop in shooters]
        possible = sum(combat.strike(hand, casts))
        saves = combat.save_cast(target, possible, ticks[target.ref], True, hand.book)
        hits = sum(combat.save(hand, [(target, saves)]))
        for troop in shooters:
            troop.volley = None
            harm.mark(troop, Mark.SHOT)
        harm.mark(target, Mark.SHOT_AT)
        hand.tell("ages-shot" if hits else "ages-unharmed", unit=called(target), hits=hits)
        if hits:
            harm.suffer(hand, target, "shot", hits)
        advance(state, hand)


def bar_to_shot(
    state: Battle, shooters: Sequence[Troop], targets: Sequence[Troop]
) -> Refusal | None:
    if refusal := out_of_phase(state, Phase.SHOOTING):
        return refusal
    if not shooters or len(targets) != 1 or any(s.side == targets[0].side for s in shooters):
        return Refusal("ages-one-target")
    bars = (rights.bar_to_shooting(state, troop) for troop in shooters)
    return next(filter(None, bars), None) or rights.bar_to_target(state, targets[0])


def shooting_ticks(shooters: Sequence[Troop], target: Troop) -> dict[Ref, list[Tick]]:
    offered = {troop.ref: [Tick.LONG_RANGE, Tick.MOVED] for troop in shooters}
    return offered | {target.ref: [Tick.COVER]}


def shot_cast(troop: Troop, ticks: Collection[Tick], book: Book) -> Cast:
    count, basis = valued(book, f"shooting-dice.{shooter_row(troop)}")
    applying = combat.condition(troop, troop.volley or Disorder.STEADY) | {
        "column": troop.column,
        "omen": Mark.FURY in troop.marks,
        **{tick.value: 1 for tick in Tick if tick in ticks},
    }
    return Cast(tag(troop), count, modifiers_of(book, "shooting", applying), HITS_ON, basis)
