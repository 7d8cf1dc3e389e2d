"""Lists, omens, orders, movement and the order of play."""

import pytest

from rulebook.dice import Dice
from rulebook.tabletop.ages.deeds import Deed, move_parts
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.lists import Kind, Quality, Unit
from rulebook.tabletop.ages.movement import Move
from rulebook.tabletop.ages.omens import DECK, DrawOmen, PlayOmen, kept
from rulebook.tabletop.ages.orders import GiveOrders, LoseCommander, RollOrders
from rulebook.tabletop.ages.sequence import Finish, awaited
from rulebook.tabletop.ages.state import (
    Battle,
    Confidence,
    Disorder,
    Fate,
    Mark,
    Order,
    Phase,
    Place,
)
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from tests.tabletop.ages.staging import B1, BOWS, FOOT, R1, R2, army, do, put, refused, staged, unit

ATTACK, HOLD, WITHDRAW = Order


def test_the_game_begins_once_both_lists_are_in_and_until_then_a_list_may_change():
    state = Battle()
    do(state, FieldArmy(0, "First", army([FOOT])), side=0)
    do(state, FieldArmy(0, "Second", army([FOOT, BOWS], [FOOT])), side=0)
    assert (state.phase, awaited(state, Book("ages"))) == (Phase.LISTS, [1])
    assert [(t.number, t.corps) for t in state.army(0).troops] == [(1, 0), (2, 0), (3, 1)]
    do(state, FieldArmy(1, "Third", army([FOOT])), side=1)
    assert state.phase is Phase.OMENS
    assert refused(state, FieldArmy(0, "Late", army([FOOT]))) == "ages-lists-are-in"


@pytest.mark.parametrize(
    ("action", "side", "code"),
    [
        (FieldArmy(0, "Big", army([FOOT] * 13)), 0, "ages-list-core-overspent"),
        (FieldArmy(0, "Big", army([FOOT] * 13), free=True), 0, "table-referee-only"),
        (FieldArmy(1, "His", army([FOOT])), 0, "table-not-your-side"),
        (FieldArmy(0, "None", army([]), free=True), None, "ages-unplayable"),
    ],
)
def test_an_army_that_may_not_be_fielded(action, side, code):
    assert refused(Battle(), action, side=side) == code


def test_given_of_52_cards_only_a_black_1_to_10_is_kept():
    assert len(set(DECK)) == 52
    assert {card for at, card in enumerate(DECK) if kept(at)} == {
        f"{suit}-{rank}" for suit in ("spades", "clubs") for rank in range(1, 11)
    }


def test_given_each_player_draws_one_card_and_from_one_deck():
    state = staged(Phase.OMENS)
    for side in (0, 1):
        hand = Hand(Book("ages"), side, False, Dice("the same").stream(0, "table"))
        DrawOmen(side).apply(state, hand)
        assert hand.reveals
        assert side or refused(state, DrawOmen(0, 3)) == "ages-done-already"
    assert state.army(0).card != state.army(1).card
    assert (state.turn, state.phase) == (1, Phase.ORDERS)


def test_a_real_card_is_named_and_is_not_checked_against_the_enemys():
    state = staged(Phase.OMENS)
    assert refused(staged(Phase.OMENS), DrawOmen(0, 52)) == "ages-no-such-card"
    assert refused(staged(Phase.OMENS), DrawOmen(0)) == "table-name-the-card"
    do(state, DrawOmen(0, 7))
    do(state, DrawOmen(1, 7))
    assert [each.card for each in state.seen_by([0]).fielded] == [7, None]


@pytest.mark.parametrize(
    ("omen", "ref", "worked"),
    [
        ("rally", R1, lambda state: unit(state, R1).disorder is Disorder.STEADY),
        ("dismay", B1, lambda state: unit(state, B1).disorder is Disorder.SHAKEN),
        ("fury", R1, lambda state: unit(state, R1).marks == [Mark.FURY]),
        ("ward", R1, lambda state: unit(state, R1).marks == [Mark.WARD]),
        ("heart", R1, lambda state: state.army(0).corps[0].confidence is Confidence.CONFIDENT),
        ("table", None, lambda state: state.seen_by([1]).army(0).card == 0),
    ],
)
def test_given_a_kept_omen_is_played_during_the_game_and_only_once(omen, ref, worked):
    state = staged(Phase.MOVEMENT)
    state.army(0).card, state.army(0).corps[0].confidence = 0, Confidence.TIRED
    put(state, R1, disorder=Disorder.SHAKEN)
    assert not worked(state)
    do(state, PlayOmen(0, ref), side=0, **{"omen.spades-1": omen})
    assert worked(state)
    assert refused(state, PlayOmen(0, ref)) == "ages-no-omen"


@pytest.mark.parametrize(
    ("card", "ref", "code"),
    [
        ("hearts-2", R1, "ages-no-omen"),
        ("spades-11", R1, "ages-no-omen"),
        ("spades-2", B1, "ages-omen-misplaced"),
        ("spades-2", None, "ages-omen-misplaced"),
        ("spades-6", R1, "ages-omen-misplaced"),
        ("clubs-6", R1, "ages-omen-misplaced"),
        ("clubs-1", R1, "ages-omen-misplaced"),
    ],
)
def test_an_omen_that_cannot_be_played(card, ref, code):
    state = staged(Phase.MOVEMENT)
    state.army(0).card = DECK.index(card)
    assert refused(state, PlayOmen(0, ref)) == code


def test_orders_may_change_until_both_are_in_and_are_revealed_without_a_roll():
    state = staged(Phase.ORDERS)
    assert not do(state, GiveOrders(0, (WITHDRAW, WITHDRAW)), side=0).reveals
    do(state, GiveOrders(0, (HOLD, WITHDRAW)), side=0)
    assert [wing.sealed for wing in state.seen_by([1]).army(0).corps] == [None, None]
    state.army(1).corps[0].leader.fate = Fate.LOST
    hand = do(state, GiveOrders(1, (ATTACK, HOLD)), side=1)
    assert hand.reveals and not any(line.roll for line in hand.lines)
    assert [w.order for a in state.fielded for w in a.corps] == [HOLD, WITHDRAW, ATTACK, HOLD]
    assert (state.phase, awaited(state, hand.book)) == (Phase.COMMAND, [1])
    assert refused(state, GiveOrders(0, (HOLD, HOLD))) == "ages-wrong-phase"


@pytest.mark.parametrize(
    ("confidence", "permitted"),
    [
        (Confidence.CONFIDENT, {ATTACK, HOLD, WITHDRAW}),
        (Confidence.TIRED, {HOLD, WITHDRAW}),
        (Confidence.EXHAUSTED, {WITHDRAW}),
        (Confidence.BROKEN, {WITHDRAW}),
    ],
)
def test_given_the_orders_that_each_step_of_confidence_permits(confidence, permitted):
    for order in Order:
        state = staged(Phase.ORDERS)
        wing, action = state.army(0).corps[0], GiveOrders(0, (order, HOLD))
        wing.confidence = confidence
        if order in permitted:
            do(state, action)
            assert wing.sealed is order
        else:
            assert refused(state, action) == "ages-order-forbidden"


def test_given_each_corps_gets_an_order():
    assert refused(staged(Phase.ORDERS), GiveOrders(0, (HOLD,))) == "ages-order-missing"


@pytest.mark.parametrize(
    ("die", "entered", "order"),
    [(1, {}, WITHDRAW), (4, {}, HOLD), (6, {"leaderless.6": "attack"}, ATTACK)],
)
def test_given_a_d6_may_change_the_order_of_a_corps_whose_commander_is_lost(die, entered, order):
    state = staged(Phase.COMMAND)
    wing = state.army(0).corps[0]
    wing.leader.fate, wing.order = Fate.LOST, HOLD
    do(state, RollOrders(0), die, **entered)
    assert (wing.order, state.phase) == (order, Phase.MOVEMENT)


def test_no_roll_makes_a_tired_corps_attack():
    state = staged(Phase.COMMAND)
    wing = state.army(0).corps[0]
    wing.leader.fate, wing.order, wing.confidence = Fate.LOST, WITHDRAW, Confidence.TIRED
    do(state, RollOrders(0), 6, **{"leaderless.6": "attack"})
    assert wing.order is HOLD


@pytest.mark.parametrize(("turns", "there"), [(1, True), (2, False)])
def test_given_a_deputy_appears_later(turns, there):
    state = staged(Phase.MOVEMENT)
    do(state, LoseCommander(0, None), **{"commanders.deputy": turns})
    assert refused(state, LoseCommander(0, None)) == "ages-no-commander"
    do(state, Finish((0, 1)))
    general = state.army(0).general
    assert (state.turn, general.present, general.fate) == (2, there, Fate.LOST)


@pytest.mark.parametrize(("quality", "needs"), [("raw", 4), ("trained", 3), ("veteran", 2)])
@pytest.mark.parametrize(("deed", "mark"), [(Deed.CHARGE, Mark.CHARGED), (Deed.PASS, Mark.PASSED)])
def test_given_entering_a_combat_zone_needs_a_test_by_quality(quality, needs, deed, mark):
    state = staged(Phase.MOVEMENT, [Unit(Kind.PIKES, quality=Quality(quality))] * 2)
    do(state, Move(deed, (R1, R2)), needs, needs - 1)
    assert [unit(state, ref).marks for ref in (R1, R2)] == [[mark], [Mark.BALKED]]
    assert refused(state, Move(deed, (R2,)), 6) == "ages-has-moved"


@pytest.mark.parametrize(
    ("deed", "facts", "corps", "code"),
    [
        (Deed.CHARGE, {}, {"order": HOLD}, "ages-needs-attack"),
        (Deed.FLANK, {}, {"order": WITHDRAW}, "ages-needs-attack"),
        (Deed.CHARGE, {}, {"confidence": Confidence.TIRED}, "ages-too-tired"),
        (Deed.CHARGE, {"unit": Unit(Kind.ARTILLERY)}, {}, "ages-guns-stay"),
        (Deed.CHARGE, {"disorder": Disorder.ROUTING}, {}, "ages-is-routing"),
        (Deed.CHARGE, {"place": Place.DESTROYED}, {}, "ages-not-on-table"),
        (Deed.RETIRE, {}, {}, "ages-needs-withdraw"),
        (Deed.OPEN, {}, {}, "ages-not-for-it"),
        (Deed.FLEE, {}, {}, "ages-not-for-it"),
        (Deed.CHASE_OFF, {}, {}, "ages-not-for-it"),
        (Deed.COLUMN, {"marks": [Mark.FORMED]}, {}, "ages-has-formed"),
        (Deed.MANOEUVRE, {"disorder": Disorder.DISORGANISED}, {}, "ages-no-manoeuvre"),
        (Deed.JOSTLED, {}, {}, "ages-nobody-fell-back"),
    ],
)
def test_a_deed_that_state_or_order_forbids(deed, facts, corps, code):
    state = staged(Phase.MOVEMENT)
    put(state, R1, **facts)
    for name, value in corps.items():
        setattr(state.army(0).corps[0], name, value)
    assert refused(state, Move(deed, (R1,))) == code


@pytest.mark.parametrize(
    ("phase", "units", "code"),
    [
        (Phase.MOVEMENT, (B1,), "table-not-your-side"),
        (Phase.MOVEMENT, ((0, 16),), "ages-no-such-unit"),
        (Phase.MOVEMENT, (), "ages-choose-units"),
        (Phase.ORDERS, (R1,), "ages-wrong-phase"),
    ],
)
def test_a_side_moves_only_its_own_units_and_in_the_phase_for_it(phase, units, code):
    assert refused(staged(phase), Move(Deed.COLUMN, units), side=0) == code


@pytest.mark.parametrize(
    ("before", "deed", "after", "cm"),
    [
        ((False, False), Deed.COLUMN, (True, False), 15),
        ((True, False), Deed.LINE, (False, False), 10),
        ((False, False), Deed.OPEN, (False, True), 15),
        ((False, True), Deed.CLOSE, (False, False), 10),
    ],
)
def test_given_line_or_column_and_adaptable_foot_changes_order_in_battle(before, deed, after, cm):
    state = staged(Phase.MOVEMENT, [Unit(Kind.ADAPTABLE_FOOT)])
    troop = unit(state, R1)
    troop.column, troop.open_order = before
    do(state, Move(deed, (R1,)))
    assert (troop.column, troop.open_order) == after
    assert sum(int(part.value) for part in move_parts(troop, Book("ages"))) == cm


def test_given_some_manoeuvres_disorder_a_unit():
    state = staged(Phase.MOVEMENT)
    do(state, Move(Deed.MANOEUVRE, (R1,)))
    assert unit(state, R1).disorder is Disorder.SHAKEN
    assert refused(state, Move(Deed.MANOEUVRE, (R1,))) == "ages-no-manoeuvre"


@pytest.mark.parametrize("fell_back", [{"marks": [Mark.PUSHED]}, {"disorder": Disorder.ROUTING}])
def test_given_units_that_fall_back_through_friends_move_them_up_the_ladder(fell_back):
    state, ladder = staged(Phase.MOVEMENT), []
    put(state, R2, **fell_back)
    for _ in range(3):
        do(state, Move(Deed.JOSTLED, (R1,)))
        ladder.append(unit(state, R1).disorder.name)
    assert ladder == ["SHAKEN", "DISORGANISED", "ROUTING"]


def test_given_a_router_that_leaves_the_table_is_gone():
    state = staged(Phase.MOVEMENT)
    put(state, R1, disorder=Disorder.ROUTING)
    do(state, Move(Deed.FLEE, (R1,)))
    assert unit(state, R1).gone
    assert refused(state, Move(Deed.RETURN, (R1,))) == "ages-not-on-table"


def test_given_a_pursuer_that_leaves_the_table_may_return_once_in_order():
    state = staged(Phase.MOVEMENT)
    put(state, R1, disorder=Disorder.SHAKEN, pursuing=1)
    do(state, Move(Deed.CHASE_OFF, (R1,)))
    assert (unit(state, R1).place, state.army(0).points_lost) == (Place.AWAY, 0)
    assert refused(state, Move(Deed.RETURN, (R1,))) == "ages-return-in-order"
    put(state, R1, disorder=Disorder.STEADY)
    do(state, Move(Deed.RETURN, (R1,)))
    assert unit(state, R1).on_table


def test_a_phase_waits_for_both_sides_but_not_for_one_with_nothing_to_do():
    state, book = staged(Phase.MOVEMENT, [BOWS]), Book("ages")
    do(state, Finish((0,)), side=0)
    assert refused(state, Finish((0,))) == "ages-done-already"
    assert refused(state, Finish((1,)), side=0) == "table-not-your-side"
    assert (state.moment, awaited(state, book)) == ("1.movement", [1])
    do(state, Finish((1,)), side=1)
    assert (state.moment, awaited(state, book)) == ("1.shooting", [0])
    do(state, Finish((0,)), side=0)
    assert (state.moment, awaited(state, book)) == ("2.orders", [0, 1])
    assert refused(state, Finish((0,))) == "ages-wrong-phase"
