"""The turn's end, the game's end, and the referee's corrections."""

import pytest

from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.calling import find_leader
from rulebook.tabletop.ages.combat import Tick
from rulebook.tabletop.ages.corrections import CorrectCorps, CorrectUnit, Post
from rulebook.tabletop.ages.ending import Concede, OfferDraw, Pursue
from rulebook.tabletop.ages.lists import Commander, Grade, Kind, Unit
from rulebook.tabletop.ages.melee import Fight
from rulebook.tabletop.ages.morale import TakeTests
from rulebook.tabletop.ages.orders import LoseCommander
from rulebook.tabletop.ages.outcome import End, outcome
from rulebook.tabletop.ages.sequence import Finish
from rulebook.tabletop.ages.state import (
    Confidence,
    Degree,
    Disorder,
    Fate,
    Mark,
    Order,
    Phase,
    Place,
)
from rulebook.tabletop.ages.will import will_test
from rulebook.tabletop.book import Book, open_values
from tests.tabletop.ages.staging import (
    B1,
    B2,
    BOWS,
    FOOT,
    R1,
    R2,
    R3,
    contact,
    do,
    put,
    refused,
    staged,
    unit,
)

STEADY, SHAKEN, DISORGANISED, ROUTING = Disorder
CONFIDENT, TIRED, EXHAUSTED, BROKEN = Confidence


def bled(red=0, blue=0, phase=Phase.TESTS):
    """Each side's first corps, of this many units at 2 points, is destroyed."""
    state = staged(phase, [FOOT] * red, [FOOT] * blue)
    for troop in state.troops:
        if troop.corps == 0:
            troop.place = Place.DESTROYED
    return state


@pytest.mark.parametrize(
    ("before", "ticks", "dice", "after"),
    [
        (SHAKEN, (), (4,), STEADY),
        (SHAKEN, (), (3,), SHAKEN),
        (DISORGANISED, (), (6,), SHAKEN),
        (SHAKEN, (Tick.COMMANDER_NEAR,), (3,), STEADY),
        (SHAKEN, (Tick.ENEMY_NEAR,), (4,), SHAKEN),
        (ROUTING, (), (6,), DISORGANISED),
        (ROUTING, (), (5, 1), ROUTING),
    ],
)
def test_given_a_modified_4_reforms_a_unit_by_one_level(before, ticks, dice, after):
    state = staged(Phase.TESTS)
    put(state, R1, disorder=before)
    do(state, TakeTests(0, tuple((R1, tick) for tick in ticks)), *dice, side=0)
    assert (unit(state, R1).disorder, state.moment) == (after, "2.orders")


@pytest.mark.parametrize(
    ("facts", "fate", "tested"),
    [
        ({"disorder": ROUTING}, Fate.SAFE, True),
        ({"place": Place.DESTROYED}, Fate.SAFE, True),
        ({}, Fate.LOST, True),
        ({"disorder": DISORGANISED}, Fate.SAFE, False),
        ({"place": Place.AWAY}, Fate.SAFE, False),
    ],
)
def test_given_which_corps_test_their_confidence(facts, fate, tested):
    state = staged(Phase.TESTS, [FOOT] * 4)
    put(state, R1, **facts)
    state.army(0).corps[0].leader.fate = fate
    assert rights.doubting(state, 0) == [0] * tested


@pytest.mark.parametrize(
    ("before", "grade", "die", "after"),
    [
        (CONFIDENT, Grade.ORDINARY, 5, CONFIDENT),
        (CONFIDENT, Grade.ORDINARY, 6, TIRED),
        (TIRED, Grade.ORDINARY, 6, EXHAUSTED),
        (TIRED, Grade.ORDINARY, 1, TIRED),
        (CONFIDENT, Grade.POLITICAL, 5, TIRED),
        (CONFIDENT, Grade.VETERAN, 6, CONFIDENT),
    ],
)
def test_given_a_modified_7_moves_a_corps_down_the_ladder(before, grade, die, after):
    state = staged(Phase.TESTS, [FOOT] * 4)
    wing = state.army(0).corps[0]
    wing.confidence, wing.leader.commander = before, Commander(grade=grade)
    put(state, R1, place=Place.DESTROYED)
    do(state, TakeTests(0), die)
    assert wing.confidence is after


@pytest.mark.parametrize(("die", "fate"), [(4, Fate.SAFE), (5, Fate.FLED)])
def test_given_a_broken_corps_is_disordered_loses_its_worst_and_its_commander_may_flee(die, fate):
    state = staged(Phase.TESTS, [FOOT] * 4)
    wing = state.army(0).corps[0]
    wing.confidence = EXHAUSTED
    for number, step in enumerate(Disorder, 1):
        put(state, (0, number), disorder=step)
    do(state, TakeTests(0), 1, 1, 1, 6, die, 1)
    assert [unit(state, ref).disorder for ref in (R1, R2)] == [SHAKEN, DISORGANISED]
    assert (unit(state, R3).place, wing.leader.fate) == (Place.REMOVED, fate)
    assert (wing.confidence, wing.permitted) == (BROKEN, (Order.WITHDRAW,))
    assert [troop.number for troop in rights.reformers(state, 0)] == [1, 2]
    assert rights.doubting(state, 0) == []


def test_given_8_points_of_30_give_3_which_is_no_open_value():
    state = bled(3)
    put(state, (0, 4), disorder=ROUTING)
    number, cast = will_test(state.army(0), 0, Book("ages"))
    assert (state.army(0).points_lost, state.army(0).points, number, cast.basis) == (8, 30, 3, ())
    assert "ages.will-number.8" not in open_values("ages")


@pytest.mark.parametrize(
    ("lost", "general", "die", "breaks"),
    [
        (4, Commander(), 3, False),
        (4, Commander(), 4, True),
        (4, Commander(grade=Grade.VETERAN, hero=True), 5, False),
        (4, Commander(grade=Grade.POLITICAL), 3, True),
        (10, Commander(), 2, True),
    ],
)
def test_given_a_modified_roll_above_the_number_breaks_the_will(lost, general, die, breaks):
    state = bled(lost)
    state.army(0).general.commander = general
    do(state, TakeTests(0), die)
    assert (state.over, state.winner) == ((True, 1) if breaks else (False, None))


def test_small_losses_need_no_roll_and_an_army_with_nobody_left_retreats_without_one():
    assert refused(bled(1), TakeTests(0)) == "ages-done-already"
    state = bled(15)
    do(state, TakeTests(0))
    assert (state.winner, state.degree) == (1, Degree.CRUSHING)


def test_given_if_both_armies_retreat_it_is_a_draw():
    state = bled(4, 4)
    do(state, TakeTests(0), 6, side=0)
    assert outcome(state) is None
    assert refused(state, TakeTests(0), 1) == "ages-done-already"
    do(state, TakeTests(1), 6, side=1)
    assert (outcome(state).winner, outcome(state).degree, state.losses) == (None, None, [[8, 8]])


@pytest.mark.parametrize(
    ("won", "lost", "degree"),
    [(0, 2, "narrow"), (0, 3, "clear"), (2, 7, "clear"), (0, 6, "crushing"), (6, 2, "narrow")],
)
def test_given_a_victory_has_a_degree(won, lost, degree):
    state = bled(won, lost, Phase.MOVEMENT)
    do(state, Concede(1), side=1)
    assert (outcome(state).winner, outcome(state).degree) == (0, degree)
    assert refused(state, Concede(0)) == "ages-wrong-phase"


@pytest.mark.parametrize(
    ("action", "dice", "ends"),
    [
        (Pursue(), (4, *[5] * 13), (End.STANDING, End.DESTROYED)),
        (Pursue(), (6,) * 14, (End.DESTROYED, End.DESTROYED)),
        (Pursue(chase=False), (), (End.STANDING, End.ROUTED)),
    ],
)
def test_given_the_winner_may_pursue_and_takes_routers_first(action, dice, ends):
    state = staged(Phase.MOVEMENT, [Unit(Kind.CHARIOTS), Unit(Kind.ARTILLERY)], [FOOT, FOOT])
    put(state, B1, disorder=DISORGANISED)
    put(state, B2, disorder=ROUTING)
    state.army(1).corps[1].leader.fate = Fate.FLED
    do(state, Concede(1))
    assert refused(state, action, side=1) == "table-not-your-side"
    do(state, action, *dice, side=0)
    beaten = outcome(state).sides[1]
    assert beaten.units == (ends, (End.STANDING,) * 13)
    assert (beaten.commanders, beaten.general) == ((Fate.SAFE, Fate.FLED), Fate.SAFE)


def test_an_agreed_end_needs_both_sides_within_one_turn():
    state = staged(Phase.MOVEMENT)
    do(state, OfferDraw((0,)), side=0)
    assert refused(state, OfferDraw((1,)), side=0) == "table-not-your-side"
    do(state, Finish((0, 1)))
    do(state, OfferDraw((1,)), side=1)
    do(state, OfferDraw((1,), stands=False), side=1)
    do(state, OfferDraw((0,)), side=0)
    assert not state.over
    do(state, OfferDraw((1,)), side=1)
    assert (state.over, state.winner, state.ending) == (True, None, "agreed")


def test_only_the_referee_corrects_and_each_change_is_logged():
    state, action = staged(Phase.MOVEMENT), CorrectUnit(B1, SHAKEN, Place.TABLE, column=True)
    assert refused(state, action, side=1) == "table-referee-only"
    changes = [(e.about["before"].code, e.about["after"].code) for e in do(state, action).lines]
    assert changes == [("steady", "shaken"), ("line", "column")]
    assert refused(state, action) == "ages-nothing-corrected"
    do(state, CorrectCorps(1, 0, TIRED, Post.DEPUTY, Post.LOST, Order.ATTACK))
    wing, general = state.army(1).corps[0], state.army(1).general
    assert (wing.confidence, wing.order, wing.leader.deputy) == (TIRED, Order.HOLD, True)
    assert (general.fate, general.deputy_due) == (Fate.LOST, 3)
    assert refused(state, CorrectCorps(1, 2, TIRED, Post.SAFE, Post.SAFE)) == "ages-no-such-unit"


def test_a_correction_gives_a_unit_its_shot_back():
    state = staged(Phase.SHOOTING, [BOWS, BOWS])
    put(state, R1, volley=None, marks=[Mark.SHOT])
    do(state, CorrectUnit(R1, STEADY, Place.TABLE, afresh=True))
    assert rights.bar_to_shooting(state, unit(state, R1)) is None


def test_a_correction_after_the_end_judges_the_victory_again():
    state = bled(0, 3, Phase.MOVEMENT)
    do(state, Concede(1))
    do(state, CorrectUnit(B1, STEADY, Place.TABLE))
    assert outcome(state).degree is Degree.NARROW


@pytest.mark.parametrize(("post", "lost"), [(None, [0, None]), (0, [0, None]), (1, [1])])
def test_a_general_who_commands_a_corps_is_lost_to_both_posts(post, lost):
    state = staged(Phase.MOVEMENT)
    state.army(0).generals_corps = 0
    do(state, LoseCommander(0, post))
    assert [each for each in (0, 1, None) if not find_leader(state, 0, each).present] == lost


def test_a_general_who_commands_a_corps_counts_once_and_flees_as_one_man():
    state = contact()
    state.army(0).generals_corps = 0
    assert refused(state, Fight((R1, B1), ((R1, Tick.COMMANDER),))) == "ages-tick-misplaced"
    state.phase, state.army(0).corps[0].confidence = Phase.TESTS, Confidence.EXHAUSTED
    put(state, R1, disorder=Disorder.ROUTING)
    do(state, TakeTests(0), 1, 6, 6)
    assert state.army(0).general.fate is state.army(0).corps[0].leader.fate is Fate.FLED


@pytest.mark.parametrize(("commander", "general"), [(Post.LOST, Post.SAFE), (Post.SAFE, Post.LOST)])
def test_correcting_either_post_of_such_a_general_corrects_both(commander, general):
    state = staged(Phase.MOVEMENT)
    army = state.army(0)
    army.generals_corps = 0
    do(state, CorrectCorps(0, 0, Confidence.CONFIDENT, commander, general))
    assert army.general.fate is army.corps[0].leader.fate is Fate.LOST
    do(state, CorrectCorps(0, 0, Confidence.CONFIDENT, general, commander))
    assert army.general.fate is army.corps[0].leader.fate is Fate.SAFE
