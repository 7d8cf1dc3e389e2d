"""Changing position, being held, going round, fleeing, and the kinds of ground."""

import pytest

from rulebook.forays.ground import AWAY, FLANKS, FRONT, Feature, GoingRound, Ground, rear
from rulebook.forays.log import Cause, SetOut, Struck
from rulebook.forays.options import options
from rulebook.forays.steps import Correction, Deed, Verb
from tests.rulebook.forays.staging import (
    BOW,
    CROSSBOW,
    FIREBALL,
    FULL,
    OPEN,
    OURS,
    SALVE,
    SWORD,
    THEIRS,
    WAIT,
    band,
    fight,
    go_round,
    having,
    heal,
    move,
    outcome,
    refusal,
    splash,
    strike,
    told,
    turn,
)

LEFT, RIGHT = FLANKS


def left(fray):
    return sum(len(entry.men) for entry in told(fray, SetOut))


@pytest.mark.parametrize(
    ("ours", "theirs", "may_leave"), [(3, 2, 1), (2, 2, 0), (1, 2, 0), (2, 1, 1), (7, 3, 4)]
)
@pytest.mark.parametrize("at_a_time", [1, None])
def test_only_those_who_outnumber_leave_and_they_are_counted_again(
    ours, theirs, may_leave, at_a_time
):
    fray = fight(band(0, ours), band(1, theirs))
    while outcome(fray, move(OURS, at_a_time)) is None:
        pass
    assert left(fray) == may_leave
    held = refusal(fray, move(OURS))
    assert (held.code, held.particulars) == ("held", {"ours": ours - may_leave, "theirs": theirs})


def test_the_count_takes_in_every_band_of_a_side():
    fray = fight(band(0), band(0, 2), band(1), band(1))
    assert [outcome(fray, move(OURS)) for _ in range(2)] == [None, "held"]


def test_a_skill_frees_him():
    assert outcome(fight(band(0, nimble=True), band(1, 9)), move(OURS)) is None


@pytest.mark.parametrize(("out", "code"), [(2, None), (1, "held")])
def test_those_who_are_out_do_not_count(out, code):
    fray = fight(band(0, 2), band(1, 2))
    fray.take(Correction(out, hp=0))
    assert outcome(fray, move(OURS)) == code


@pytest.mark.parametrize(
    ("deed", "code"),
    [
        (Deed(Verb.RELOAD), None),
        (heal(0, FRONT, 1), None),
        (move(THEIRS), None),
        (strike(1, FRONT, 1, item=1), "held"),
        (WAIT, "held"),
    ],
)
def test_an_enemy_who_chose_a_non_combat_action_holds_nobody(deed, code):
    foe = band(1, wounds=3, weapons=(CROSSBOW, SWORD), cures=(SALVE,), nimble=True)
    fray = fight(foe, band(0))
    fray.arena.men[0].shots[0] = 0
    fray.take(deed)
    assert outcome(fray, move(OURS)) == code


def test_he_holds_again_in_the_next_round():
    for key in "abcdef":
        fray = fight(band(1, wounds=3, cures=(SALVE,)), band(0), key=key)
        fray.take(heal(0))
        turn(fray, 1, round=2)
        assert outcome(fray, move(OURS)) == "held"


def test_a_mover_is_struck_where_he_was_until_his_next_turn_starts():
    fray = fight(band(0, nimble=True), band(1), band(1, start=OURS))
    fray.take(move(OURS))
    fray.take(strike(0, FRONT, 15, 2))
    assert outcome(fray, strike(0, OURS)) == "no-such-foe"
    assert outcome(fray, strike(0, FRONT)) == "melee-is-in-one-position"
    assert turn(fray, 0) == 2
    assert (fray.acting[0].place, fray.acting[0].hp) == (OURS, 4)


def test_a_mover_who_falls_never_arrives():
    fray = fight(band(0, nimble=True), band(1), band(0))
    fray.take(move(OURS))
    fray.take(strike(0, FRONT, 15, 6))
    turn(fray, 1, round=3)
    assert fray.arena.places() == [FRONT]


CORRIDOR, DEAD_END = Ground(corridor=True), Ground(dead_end=0)
ROOM, OPEN_ROOM = Ground(room=True), Ground(room=True, room_open=True)
FULL_CORRIDOR = Ground(GoingRound.FULL, corridor=True)


@pytest.mark.parametrize(
    ("ground", "start", "deed", "code"),
    [
        (OPEN, FRONT, move(OURS), None),
        (OPEN, FRONT, move(THEIRS), None),
        (OPEN, FRONT, move(FRONT), "in-that-position-already"),
        (OPEN, FRONT, move(rear(1, 2)), "no-such-position"),
        (OPEN, FRONT, move(LEFT), "no-such-position"),
        (OPEN, FRONT, move(AWAY), "flight-is-from-own-rear"),
        (OPEN, FRONT, go_round(THEIRS), "flanking-is-between-rears"),
        (OPEN, OURS, move(FRONT), None),
        (OPEN, OURS, move(rear(0, 2)), None),
        (OPEN, OURS, move(rear(0, 3)), "no-such-position"),
        (OPEN, OURS, move(THEIRS), "goes-by-the-front"),
        (OPEN, OURS, go_round(THEIRS), None),
        (OPEN, OURS, go_round(FRONT), "flanking-is-between-rears"),
        (OPEN, OURS, move(AWAY), None),
        (OPEN, THEIRS, move(OURS), "goes-by-the-front"),
        (OPEN, THEIRS, go_round(OURS), None),
        (OPEN, THEIRS, move(AWAY), "flight-is-from-own-rear"),
        (FULL, OURS, go_round(THEIRS), "no-flanking-move"),
        (FULL, OURS, move(THEIRS), "goes-by-the-front-or-a-flank"),
        (FULL_CORRIDOR, OURS, move(THEIRS), "goes-by-the-front"),
        (FULL, OURS, move(LEFT), None),
        (FULL, LEFT, move(THEIRS), None),
        (FULL, LEFT, move(RIGHT), None),
        (FULL, LEFT, move(AWAY), "flight-is-from-own-rear"),
        (CORRIDOR, FRONT, move(OURS), None),
        (CORRIDOR, OURS, move(rear(0, 2)), "no-more-rears"),
        (CORRIDOR, OURS, go_round(THEIRS), "no-flanking-move"),
        (CORRIDOR, OURS, move(AWAY), None),
        (FULL_CORRIDOR, FRONT, move(LEFT), "no-such-position"),
        (DEAD_END, FRONT, move(OURS), "no-rear-in-a-dead-end"),
        (DEAD_END, FRONT, move(AWAY), "no-flight-from-a-dead-end"),
        (DEAD_END, FRONT, move(THEIRS), None),
        (Ground(dead_end=1), OURS, move(AWAY), None),
        (Ground(indoors=1), OURS, move(rear(0, 2)), "no-more-rears"),
        (Ground(indoors=2), OURS, move(rear(0, 2)), None),
        (ROOM, FRONT, move(OURS), "ground-room"),
        (ROOM, FRONT, move(AWAY), "room-is-closed"),
        (OPEN_ROOM, FRONT, move(OURS), "ground-room"),
        (OPEN_ROOM, FRONT, move(AWAY), None),
    ],
)
def test_where_a_free_man_may_go(ground, start, deed, code):
    fray = fight(band(0, start=start, nimble=True), band(1, start=THEIRS), ground=ground)
    assert outcome(fray, deed) == code


def test_one_who_is_held_cannot_flee_a_room_or_his_rear():
    assert outcome(fight(band(0), band(1), ground=OPEN_ROOM), move(AWAY)) == "held"
    assert outcome(fight(band(0, 1, OURS), band(1, 1, OURS)), move(AWAY)) == "held"


def test_a_start_that_the_ground_lacks_is_the_front():
    fray = fight(band(0, start=OURS), band(1, start=THEIRS), ground=DEAD_END)
    assert [man.place for man in fray.arena.men] == [FRONT, THEIRS]


def storeys(number, lift=False):
    return Ground(features=(Feature(OURS, storey=number),), lift=lift)


@pytest.mark.parametrize(
    ("ground", "start", "deed", "actions"),
    [
        (OPEN, FRONT, move(OURS), 1),
        (OPEN, OURS, go_round(THEIRS), 2),
        (FULL, FRONT, move(LEFT), 1),
        (FULL, LEFT, move(FRONT), 0),
        (having(OURS, cover=True), FRONT, move(OURS), 1),
        (having(OURS, height=True), FRONT, move(OURS), 2),
        (having(OURS, height=True), OURS, move(FRONT), 2),
        (having(THEIRS, height=True), OURS, go_round(THEIRS), 2),
        (storeys(1), FRONT, move(OURS), 1),
        (storeys(4), FRONT, move(OURS), 4),
        (storeys(4), OURS, move(FRONT), 4),
        (storeys(3, lift=True), FRONT, move(OURS), 1),
        (storeys(4, lift=True), FRONT, move(OURS), 2),
    ],
)
def test_how_many_actions_a_move_takes(ground, start, deed, actions):
    fray = fight(band(0, start=start), band(1, start=THEIRS), ground=ground)
    fray.take(deed)
    assert turn(fray, 0) == 1 + actions
    assert fray.acting[0].place == deed.place


@pytest.mark.parametrize(("friends", "code"), [(1, "held"), (2, None)])
def test_he_can_be_held_on_his_way_through_the_front(friends, code):
    fray = fight(band(0, start=OURS), band(0, friends), band(1, 2), band(1, start=THEIRS))
    fray.take(move(FRONT))
    turn(fray, 0)
    assert outcome(fray, move(THEIRS)) == code


def test_the_front_gets_one_blow_at_a_whole_flanking_move():
    fray = fight(band(0, start=OURS), band(1, 3), band(1, start=THEIRS))
    fray.take(go_round(THEIRS))
    fray.take(strike(0, OURS, 1))
    assert (len(told(fray, Struck)), len(fray.acting)) == (1, 2)
    assert outcome(fray, strike(0, OURS)) == "struck-once-already"
    turn(fray, 2)
    assert outcome(fray, strike(0, OURS)) == "melee-is-in-one-position"
    turn(fray, 1, round=2)
    assert outcome(fray, strike(0, OURS)) == "struck-once-already"


def test_each_man_in_a_flank_takes_one_blow_a_round_from_the_front():
    fray = fight(band(0, 5), band(1, 2, LEFT, hp=50), ground=FULL)
    for number in (1, 2):
        turn(fray, 0, round=number)
        fray.take(strike(1, LEFT))
        assert [blow.target for blow in told(fray, Struck) if blow.round == number] in (
            [5, 6],
            [6, 5],
        )
        assert outcome(fray, strike(1, LEFT)) == "struck-once-already"


def test_a_flank_holds_nobody_and_does_not_reach_the_front():
    fray = fight(band(0, start=LEFT), band(1, 5, LEFT), band(1), ground=FULL)
    assert outcome(fray, strike(2)) == "melee-is-in-one-position"
    assert [outcome(fray, move(FRONT)), outcome(fray, strike(2))] == [None, None]


def fled():
    runner = band(0, 1, OURS, wounds=1, weapons=(BOW,), splashes=(FIREBALL,), cures=(SALVE,))
    fray = fight(runner, band(0), band(1, weapons=(BOW,), splashes=(FIREBALL,)))
    fray.take(move(AWAY))
    turn(fray, 0)
    return fray


@pytest.mark.parametrize(
    ("deed", "code"),
    [
        (strike(2), "fled-can-only-return"),
        (splash(FRONT), "fled-can-only-return"),
        (heal(0, AWAY), "fled-can-only-return"),
        (move(FRONT), "return-is-to-own-rear"),
        (move(OURS), None),
        (WAIT, None),
    ],
)
def test_one_who_has_fled_can_only_return(deed, code):
    assert outcome(fled(), deed) == code


def test_one_who_has_fled_is_out_of_reach_until_he_is_back():
    fray = fled()
    assert [each.deed for each in options(fray) if not each.bar] == [move(OURS), WAIT]
    turn(fray, 2)
    assert outcome(fray, strike(0, AWAY)) == "no-such-foe"
    assert outcome(fray, splash(AWAY)) == "no-such-position"
    turn(fray, 0)
    fray.take(move(OURS))
    turn(fray, 0)
    turn(fray, 2)
    assert outcome(fray, strike(0, OURS)) is None


def test_the_fight_ends_when_the_last_of_a_side_has_got_away():
    fray = fight(band(0, start=OURS), band(1))
    fray.take(move(AWAY))
    assert fray.arena.end is None
    while fray.acting:
        fray.take(WAIT)
    assert (fray.arena.end.round, fray.arena.end.winner, fray.arena.end.cause) == (2, 1, Cause.FLED)
