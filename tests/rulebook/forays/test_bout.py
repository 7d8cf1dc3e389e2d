"""Typed dice, the GM's corrections, undo, and what is stored."""

import json
from copy import deepcopy

import pytest

from rulebook import codec
from rulebook.forays.bout import Bout, Play
from rulebook.forays.ground import AWAY, FLANKS, FRONT
from rulebook.forays.log import Cause, Struck
from rulebook.forays.sheets import Amount, Reach, Weapon
from rulebook.forays.steps import Correction, Deed, Halt, Verb
from rulebook.refusal import Refusal
from tests.rulebook.forays.staging import (
    OURS,
    THEIRS,
    WAIT,
    band,
    fight,
    move,
    outcome,
    refusal,
    setup,
    splash,
    state,
    strike,
    told,
    turn,
)

GREATSWORD = Weapon("", Reach.MELEE, Amount(2, 6))


def duel():
    return fight(band(0, weapons=(GREATSWORD,)), band(1, hp=30))


@pytest.mark.parametrize(
    ("step", "code", "particulars"),
    [
        (strike(1, FRONT, 21), "no-such-face", {"face": 21, "sides": 20}),
        (strike(1, FRONT, 0), "no-such-face", {"face": 0, "sides": 20}),
        (strike(1, FRONT, 15, 3, 7), "no-such-face", {"face": 7, "sides": 6}),
        (strike(1, FRONT, 15, 3), "too-few-dice", {"dice": 2, "sides": 6}),
        (strike(1, FRONT, 15, 3, 3, 3), "too-many-dice", {"used": 3}),
        (strike(1, FRONT, 2, 3, 3), "too-many-dice", {"used": 1}),
        (Deed(Verb.WAIT, dice=(1,)), "too-many-dice", {"used": 0}),
        (strike(0), "no-such-foe", {}),
        (strike(7), "no-such-foe", {}),
        (strike(-1), "no-such-foe", {}),
        (strike(1, item=1), "no-such-deed", {}),
        (strike(1, item=-1), "no-such-deed", {}),
        (strike(1, men=0), "no-such-deed", {}),
        (Deed(Verb.STRIKE), "no-such-deed", {}),
        (Deed(Verb.MOVE), "no-such-deed", {}),
        (splash(FRONT), "no-such-deed", {}),
        (Correction(2, hp=1), "no-such-fighter", {}),
        (Correction(-1, hp=1), "no-such-fighter", {}),
        (Correction(1, hp=31), "hp-out-of-range", {"most": 30}),
        (Correction(1, hp=-1), "hp-out-of-range", {"most": 30}),
        (Correction(1, hp=1, place=FLANKS[0]), "no-such-position", {}),
        (Correction(1, hp=1, initiative=7), "no-such-face", {"face": 7, "sides": 6}),
    ],
)
def test_a_bad_step_names_its_fault_and_changes_nothing(step, code, particulars):
    fray, untouched = duel(), duel()
    refused = refusal(fray, step)
    assert (refused.code, refused.particulars) == (code, particulars)
    for each in (fray, untouched):
        each.take(strike(1))
    assert state(fray) == state(untouched)


def test_typed_dice_are_marked_and_the_site_rolls_the_rest():
    fray = duel()
    fray.take(strike(1, FRONT, 20))
    (blow,) = told(fray, Struck)
    assert (blow.cast.run, blow.cast.dice) == ("", (20,))
    assert blow.damage.run and blow.lost == sum(blow.damage.dice)


def test_the_gm_corrects_hp_position_and_initiative():
    fray = duel()
    fray.take(Correction(1, hp=3, place=THEIRS))
    fray.take(Correction(0, initiative=1))
    assert [(man.number, man.hp, man.place) for man in fray.acting] == [(1, 3, THEIRS)]
    fray.take(WAIT)
    assert (fray.acting[0].number, fray.arena.round) == (0, 1)


@pytest.mark.parametrize(
    ("step", "winner", "cause"),
    [
        (Correction(1, hp=0), 0, Cause.OUT),
        (Correction(0, place=AWAY), 1, Cause.FLED),
        (Halt(1), 1, Cause.HALTED),
        (Halt(None), None, Cause.HALTED),
    ],
)
def test_the_gm_can_end_it(step, winner, cause):
    fray = duel()
    fray.take(step)
    assert (fray.arena.end.winner, fray.arena.end.cause, fray.acting) == (winner, cause, [])
    assert outcome(fray, WAIT) == "fight-is-over"


def test_one_who_fell_on_his_way_is_raised_where_he_fell():
    fray = fight(band(0, nimble=True), band(1), band(0))
    fray.take(move(OURS))
    fray.take(strike(0, FRONT, 15, 6))
    fray.take(Correction(0, hp=2))
    assert (turn(fray, 0), fray.acting[0].place) == (2, FRONT)


def bout(by_hand=(0,)):
    made = Bout(setup(band(0, hp=60), band(1, hp=60)), "key", Play(list(by_hand)))
    made.begin()
    return made


def stored(bout):
    play = codec.load(Play, json.loads(json.dumps(codec.dump(bout.play))))
    return Bout(bout.setup, bout.dice_key, play)


def refused(bout, action, *arguments):
    before = deepcopy(bout.play), state(bout.fray)
    with pytest.raises(Refusal) as raised:
        action(*arguments)
    assert (bout.play, state(bout.fray)) == before
    return raised.value.code


def test_a_step_sent_twice_applies_once():
    first = bout()
    moment = first.play.moment
    first.take(moment, strike(1))
    again = stored(first)
    assert refused(again, again.take, moment, strike(1)) == "fight-moved-on"
    assert [blow.man for blow in told(again.fray, Struck)].count(0) == 1


@pytest.mark.parametrize(
    ("step", "code"), [(move(OURS), "held"), (strike(1, FRONT, 20, 9), "no-such-face")]
)
def test_a_refusal_leaves_the_bout_as_it_was(step, code):
    made = bout()
    assert refused(made, made.take, made.play.moment, step) == code


def test_undo_takes_back_a_deed_with_the_tactics_answer_and_rerolls_nothing():
    made = bout()
    before, moment = state(made.fray), made.play.moment
    made.take(moment, strike(1))
    after = state(made.fray)
    made.undo(moment + 1)
    assert state(made.fray) == state(stored(made).fray) == before
    assert refused(made, made.undo, moment + 1) == "fight-moved-on"
    assert refused(made, made.take, moment, WAIT) == "fight-moved-on"
    made.take(made.play.moment, strike(1))
    assert state(made.fray) == after


def test_there_may_be_nothing_to_undo():
    made = bout(by_hand=(0, 1))
    assert refused(made, made.undo, made.play.moment) == "nothing-to-undo"


def test_finishing_leaves_it_to_the_tactic_and_can_be_undone():
    made = bout()
    before = state(made.fray)
    made.finish()
    assert made.waits_for is None and state(made.fray) == state(bout(by_hand=()).fray)
    assert refused(made, made.take, made.play.moment, WAIT) == "fight-is-over"
    made.undo(made.play.moment)
    assert (state(made.fray), made.waits_for, made.play.by_hand) == (before, 0, [0])


def test_the_tactic_can_choose_once_or_take_a_band_over():
    made = bout(by_hand=(0, 1))
    made.take(made.play.moment, None)
    assert (len(told(made.fray, Struck)), made.play.by_hand) == (1, [0, 1])
    made.hand_over([0], by_hand=False)
    for _ in range(4):
        assert made.waits_for == 1
        made.take(made.play.moment, WAIT)


def test_a_broken_band_is_not_asked():
    made = Bout(setup(band(0, hp=60), band(1, 3, morale=-9, hp=1)), "key", Play([0, 1]))
    while made.waits_for == 1:
        made.take(made.play.moment, WAIT)
    made.take(made.play.moment, strike(1, FRONT, 20))
    for _ in range(4):
        assert made.waits_for == 0
        made.take(made.play.moment, WAIT)
