"""The end of a side's turn: reform, corps confidence, and then the general's will."""

from collections.abc import Collection

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import combat, harm, rights
from rulebook.tabletop.ages.calling import (
    called,
    command_name,
    find_leader,
    forbid,
    out_of_phase,
    tag,
    term,
    wing_name,
)
from rulebook.tabletop.ages.combat import Tick, Ticks
from rulebook.tabletop.ages.leaders import character
from rulebook.tabletop.ages.sequence import advance, awaited, finish
from rulebook.tabletop.ages.state import (
    Army,
    Battle,
    Confidence,
    Disorder,
    Fate,
    Mark,
    Phase,
    Place,
    Ref,
    Troop,
)
from rulebook.tabletop.ages.throws import Cast, modifiers_of, throw, valued
from rulebook.tabletop.ages.will import try_will
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name

REFORMS_ON = 4
FALTERS_ON = 7


class TakeTests(Struct, frozen=True, tag="ages-tests"):
    side: int
    ticks: Ticks = ()

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, Phase.TESTS))
        if self.side not in awaited(state, hand.book):
            raise Refusal("ages-done-already", side=side_name(self.side))
        finish(state, self.side)
        hand.tell("ages-testing", side=side_name(self.side))
        _reform(state, hand, self.side, self.ticks)
        _try_confidence(state, hand, self.side)
        try_will(state, hand, self.side)
        advance(state, hand)


def reform_ticks(state: Battle, side: int) -> dict[Ref, list[Tick]]:
    def offered(troop: Troop) -> list[Tick]:
        led = state.wing(troop).leader.present or state.army(side).general.present
        return [*[Tick.COMMANDER_NEAR] * led, Tick.ENEMY_NEAR] if troop.on_table else []

    return {troop.ref: offered(troop) for troop in rights.reformers(state, side)}


def reform_cast(troop: Troop, ticks: Collection[Tick], book: Book) -> Cast:
    applying = combat.condition(troop, troop.disorder) | {
        "fought": Mark.FOUGHT in troop.marks,
        **{tick.value: 1 for tick in Tick if tick in ticks},
    }
    return Cast(tag(troop), 1, modifiers_of(book, "reform", applying), REFORMS_ON)


def confidence_cast(army: Army, index: int, book: Book) -> Cast:
    wing, troops = army.corps[index], army.of_corps(index)
    applying = {
        "each-routing": sum(troop.routing for troop in troops),
        "each-gone": sum(troop.gone for troop in troops),
        "half": 2 * sum(troop.lost for troop in troops) >= len(troops),
        **character(wing.leader),
    }
    return Cast(wing_name(wing, index), 1, modifiers_of(book, "confidence", applying))


def _reform(state: Battle, hand: Hand, side: int, given: Ticks) -> None:
    troops, ticks = rights.reformers(state, side), combat.ticked(given, reform_ticks(state, side))
    casts = [reform_cast(troop, ticks[troop.ref], hand.book) for troop in troops]
    for troop, thrown in zip(troops, throw(hand, "reform", casts), strict=True):
        troop.disorder = Disorder(troop.disorder - thrown.roll.successes)
        code = "ages-reforms" if thrown.roll.successes else "ages-no-reform"
        thrown.tell(hand, code, unit=called(troop), step=term("disorder", troop.disorder))


def _try_confidence(state: Battle, hand: Hand, side: int) -> None:
    army, corps = state.army(side), rights.doubting(state, side)
    casts = [confidence_cast(army, index, hand.book) for index in corps]
    for index, thrown in zip(corps, throw(hand, "confidence", casts), strict=True):
        wing, falters = army.corps[index], thrown.roll.total >= FALTERS_ON
        wing.confidence = Confidence(wing.confidence + falters)
        thrown.tell(
            hand,
            "ages-falters" if falters else "ages-confident",
            command=command_name(state, side, index),
            step=term("confidence", wing.confidence),
        )
        if wing.confidence is Confidence.BROKEN:
            _break_up(hand, army.of_corps(index))
    broken = [index for index in corps if army.corps[index].confidence is Confidence.BROKEN]
    _try_flight(state, hand, side, broken)


def _break_up(hand: Hand, troops: list[Troop]) -> None:
    for troop in (troop for troop in troops if troop.in_play and not troop.routing):
        if troop.disorder is Disorder.DISORGANISED:
            harm.leave(hand, troop, Place.REMOVED)
        else:
            harm.disorder(hand, troop)


def _try_flight(state: Battle, hand: Hand, side: int, broken: list[int]) -> None:
    wings = state.army(side).corps
    corps = [index for index in broken if wings[index].leader.fate is Fate.SAFE]
    flees, basis = valued(hand.book, "commanders.flees")
    casts = [Cast(wing_name(wings[index], index), basis=basis) for index in corps]
    for index, thrown in zip(corps, throw(hand, "flight", casts), strict=True):
        if fled := thrown.roll.total >= flees:
            for post in state.army(side).posts(index):
                find_leader(state, side, post).fate = Fate.FLED
        code = "ages-leader-flees" if fled else "ages-leader-stays"
        thrown.tell(hand, code, command=command_name(state, side, index))
