"""Withdrawal, the last stand, defeat and draws."""

import pytest

from rulebook.battle.choices import Ask, Orders, Pick
from rulebook.battle.log import Ended
from rulebook.battle.setup import CENTRE, OFF_FIELD, RESERVE
from tests.rulebook.battle.staging import (
    HIT,
    HOLD,
    WITHDRAW,
    Bout,
    faces,
    side,
    unit,
    zones,
)

ONE = side(unit())


def end(bout):
    [ended] = bout.run().entries(Ended)
    return ended.winner, ended.cause, ended.round


def overrun(*others, rolls=(12, 12)):
    """Blue, whose only unit in front has just been destroyed."""
    return Bout(ONE, side(unit(), *others), red_attack=[HIT], blue_morale=faces(*rolls))


@pytest.mark.parametrize(
    ("red", "blue", "wanted"),
    [
        (WITHDRAW, HOLD, (1, "withdrew", 1)),
        (HOLD, WITHDRAW, (0, "withdrew", 1)),
        (WITHDRAW, WITHDRAW, (None, "both", 1)),
    ],
)
def test_a_side_that_withdraws_loses(red, blue, wanted):
    assert end(Bout(ONE, ONE).orders(red, blue)) == wanted


@pytest.mark.parametrize("red", [HOLD, WITHDRAW])
def test_a_side_with_nothing_left_is_defeated_whatever_the_enemy_chose(red):
    assert end(overrun().orders(red)) == (0, "broken", 1)


def test_both_destroyed_is_a_draw():
    assert end(Bout(ONE, ONE, red_attack=[HIT], blue_attack=[HIT])) == (None, "both", 1)


def test_night_falls_after_round_60():
    assert end(Bout(ONE, ONE)) == (None, "night", 60)


def test_a_withdrawal_in_round_60_is_still_a_defeat():
    bout = Bout(ONE, ONE)
    for _ in range(59):
        bout.orders()
    assert end(bout.orders(WITHDRAW)) == (1, "withdrew", 60)


def test_a_last_stand_puts_one_unit_in_the_centre():
    bout = overrun(unit(1, RESERVE), unit(1, RESERVE)).orders(until=Ask.LAST_STAND)
    assert bout.refusal(1, Pick((1, 2))) == bout.refusal(1, Pick((0,))) == "not-a-choice"
    bout.answer(Pick((2,)))
    assert (zones(bout.blue)[1:], bout.field.round) == ([RESERVE, CENTRE], 2)


def test_a_side_that_makes_no_last_stand_is_defeated():
    bout = overrun(unit(1, RESERVE), unit(1, RESERVE)).orders(until=Ask.LAST_STAND)
    assert end(bout.answer(Pick(()))) == (0, "broken", 1)


def test_after_a_last_stand_the_enemys_withdrawal_counts():
    assert end(overrun(unit(1, RESERVE), unit(1, RESERVE)).orders(WITHDRAW)) == (1, "withdrew", 1)


@pytest.mark.parametrize("roll", [8, 11], ids=["fled", "wavering"])
@pytest.mark.parametrize(("regroup", "rounds"), [((), 1), ((1,), 2)])
def test_only_a_unit_in_good_order_can_stand_even_one_just_regrouped(roll, regroup, rounds):
    bout = overrun(unit(1, RESERVE), rolls=[roll]).orders(blue=Orders(regroup=regroup))
    assert bout.field.round == rounds


@pytest.mark.parametrize(("die", "rounds"), [(1, 1), (20, 2)])
def test_a_unit_that_has_just_arrived_can_stand(die, rounds):
    bout = overrun(unit(1, OFF_FIELD)).orders(blue=Orders(call=1), blue_reinforcements=[die])
    assert bout.field.round == rounds
