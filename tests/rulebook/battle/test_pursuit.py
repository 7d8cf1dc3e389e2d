"""The pursuit, and what becomes of officers whose unit is lost."""

import pytest

from rulebook.battle.aftermath import reckon
from rulebook.battle.choices import Ask, Pick
from rulebook.battle.log import OfficerRoll, Pursued
from rulebook.battle.setup import OFF_FIELD, RESERVE
from tests.rulebook.battle.staging import (
    HIT,
    HOLD,
    WITHDRAW,
    Bout,
    bearings,
    faces,
    horse,
    rider,
    side,
    unit,
)
from tests.rulebook.builders import EVASIVE

HUNTERS = side(
    horse(pursuit_class="light-cavalry"),
    horse(),
    unit(pursuit_class="light-infantry"),
    unit(1, RESERVE),
)


def flight(red, blue, rounds=1, until=None, **dice):
    bout = Bout(red, blue, **dice)
    for _ in range(rounds - 1):
        bout.orders()
    return bout.orders(blue=WITHDRAW, until=until)


@pytest.mark.parametrize(
    ("blue", "rounds", "needs"),
    [
        (side(horse()), 1, (11, 14)),
        (side(unit(), horse(1, OFF_FIELD)), 1, (11, 14)),
        (side(unit()), 1, (7, 10, 10, 14)),
        (side(unit()), 3, (7, 10, 10, 14)),
        (side(horse(), stance=EVASIVE), 1, (12, 15)),
        (side(unit(), stance=EVASIVE), 3, (10, 13, 13, 17)),
        (side(horse(), stance=EVASIVE), 8, (19, 20)),
    ],
)
def test_who_pursues_and_what_they_need(blue, rounds, needs):
    assert [entry.needs for entry in flight(HUNTERS, blue, rounds).entries(Pursued)] == [needs]


@pytest.mark.parametrize(
    ("rounds", "die", "caught"), [(1, 14, 0), (1, 15, 1), (9, 19, 0), (9, 20, 1)]
)
def test_a_success_destroys_a_unit_and_a_natural_20_always_succeeds(rounds, die, caught):
    blue = side(horse(), horse(), stance=EVASIVE)
    bout = flight(side(horse()), blue, rounds, red_pursuit=[die])
    assert bearings(bout.blue).count("destroyed") == caught


def test_routed_cavalry_screens_nobody():
    blue = side(unit(), horse(2), unit(2))
    bout = flight(HUNTERS, blue, red_attack=[HIT], blue_morale=faces(2, 12))
    assert bearings(bout.blue)[1] == "routed"
    assert bout.entries(Pursued)[0].needs == (7, 10, 10, 14)


def test_foot_do_not_pursue_a_side_with_cavalry():
    assert flight(side(unit()), side(horse())).entries(Pursued) == []


def test_disordered_units_and_those_off_the_field_do_not_pursue():
    red = side(horse(2, loose=True), horse(1, OFF_FIELD), horse(), horse(), horse())
    bout = flight(red, side(horse()), blue_attack=[HIT])
    assert bout.entries(Pursued)[0].pursuers == (2, 3, 4)


def test_the_winner_may_let_them_go():
    bout = flight(HUNTERS, side(unit()), until=Ask.PURSUE, red_pursuit=[20] * 4).answer(Pick(()))
    assert (bearings(bout.blue), bout.entries(Pursued)) == (["steady"], [])


def test_nobody_pursues_after_a_draw():
    bout = Bout(HUNTERS, HUNTERS).orders(WITHDRAW, WITHDRAW, until=Ask.PURSUE)
    assert (bout.questions, bout.entries(Pursued)) == ((), [])


@pytest.mark.parametrize(("last", "chooser"), [(unit(2, morale=5), 0), (horse(2, morale=5), 1)])
def test_who_picks_the_victims_among_routed_and_unengaged_units_too(last, chooser):
    blue = side(unit(), unit(2), last, unit(1, OFF_FIELD))
    dice = {"red_attack": [HIT], "blue_morale": faces(2, 12), "red_pursuit": [20, 20]}
    bout = flight(HUNTERS, blue, until=Ask.VICTIMS, **dice)
    assert (bout.question(chooser).options, bout.question(chooser).count) == ((1, 2, 3), 2)
    assert bout.refusal(chooser, Pick((1,))) == "wrong-number-caught"
    assert bout.refusal(chooser, Pick((0, 1))) == "not-a-choice"
    after = bearings(bout.answer(Pick((1, 3))).blue)
    assert [bearing == "destroyed" for bearing in after] == [True, True, False, True]


def test_more_successes_than_units_destroy_them_all():
    bout = flight(HUNTERS, side(unit(), unit()), red_pursuit=[20] * 4)
    assert bearings(bout.blue) == ["destroyed"] * 2


def fate(die, red, blue):
    """Of a blue officer whose unit is destroyed."""
    led = side(unit(), *[unit(1, RESERVE)] * 3, officers=[rider(0), rider(1)])
    bout = Bout(side(unit()), led, red_attack=[HIT], blue_officers=[die]).orders(red, blue).run()
    assert len(bout.entries(OfficerRoll)) == 1
    his, others = reckon(bout.field).bills[1].fates
    assert others == "unhurt"
    return his


@pytest.mark.parametrize(
    ("die", "won", "lost"),
    [
        (1, "dead", "dead"),
        (5, "dead", "dead"),
        (6, "wounded", "dead"),
        (14, "wounded", "dead"),
        (15, "wounded", "captured"),
        (20, "wounded", "captured"),
    ],
)
def test_an_officers_fate(die, won, lost):
    assert fate(die, WITHDRAW, HOLD) == fate(die, WITHDRAW, WITHDRAW) == won
    assert fate(die, HOLD, WITHDRAW) == lost


def test_officers_roll_if_their_unit_routed_or_was_run_down():
    blue = side(unit(), unit(), unit(morale=5), officers=[rider(1), rider(2)])
    dice = {"red_attack": [HIT], "blue_morale": faces(2, 12), "red_pursuit": [20]}
    bout = flight(HUNTERS, blue, **dice)
    assert bearings(bout.blue) == ["destroyed", "routed", "destroyed"]
    assert [roll.officer for roll in bout.entries(OfficerRoll)] == [0, 1]
