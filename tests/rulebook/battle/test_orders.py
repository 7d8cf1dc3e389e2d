"""Between rounds: redeployment, regrouping, officers and reinforcements."""

import pytest

from rulebook.battle.choices import Ask, Deployment, Orders, Pick
from rulebook.battle.log import Attack, Called
from rulebook.battle.setup import CENTRE, LEFT, OFF_FIELD, RESERVE, RIGHT
from tests.rulebook.battle.staging import (
    ACKS,
    HIT,
    SL,
    Bout,
    bearings,
    faces,
    horse,
    needs,
    rider,
    side,
    unit,
    zones,
)

ENEMY = side(unit(20))
FOOT, HORSE, FLANK, FRESH, SPARE, LOOSE, AWAY = range(7)
LEADER, SECOND, THIRD, ABSENT = range(4)


def line(rules=SL):
    """Red after a round that drove its loose unit back. Its centre is full; its left has room."""
    red = side(
        *(unit(), horse(), unit(1, LEFT), unit(1, RESERVE), unit(1, RESERVE)),
        *(unit(2, loose=True), unit(1, OFF_FIELD)),
        officers=[rider(FOOT, 2), rider(FLANK, 3), rider(SPARE, 1), rider(AWAY)],
        denied=(RIGHT,),
    )
    return Bout(red, ENEMY, rules, Ask.LOSSES, blue_attack=[HIT]).answer(Pick((LOOSE,)))


@pytest.mark.parametrize(
    ("orders", "code"),
    [
        (Orders(), None),
        (Orders(moves=((FRESH, LEFT), (HORSE, RESERVE))), None),
        (Orders(moves=((HORSE, LEFT),)), None),
        (Orders(moves=((FOOT, LEFT),)), "foot-via-reserve"),
        (Orders(moves=((FRESH, CENTRE),)), "zone-overfull"),
        (Orders(moves=((FRESH, CENTRE), (HORSE, LEFT))), None),
        (Orders(moves=((SPARE, CENTRE),)), None),
        (Orders(moves=((FRESH, RIGHT),)), "zone-needs-commander"),
        (Orders(moves=((SPARE, RIGHT),)), None),
        (Orders(moves=((FRESH, RIGHT),), mounts=((THIRD, FRESH),)), None),
        (Orders(moves=((FRESH, LEFT),), regroup=(LOOSE,), mounts=((THIRD, HORSE),)), None),
        (Orders(moves=((FRESH, LEFT), (HORSE, LEFT)), regroup=(LOOSE,)), "too-many-moves"),
        (Orders(moves=((LOOSE, LEFT),)), "shaken-cannot-move"),
        (Orders(moves=((LOOSE, LEFT),), regroup=(LOOSE,)), "shaken-cannot-move"),
        (Orders(regroup=(FOOT,)), "not-a-choice"),
        (Orders(regroup=(LOOSE, LOOSE)), "not-a-choice"),
        (Orders(moves=((HORSE, RESERVE), (HORSE, LEFT))), "not-a-choice"),
        (Orders(moves=((HORSE, CENTRE),)), "not-a-choice"),
        (Orders(moves=((HORSE, OFF_FIELD),)), "not-a-choice"),
        (Orders(moves=((AWAY, RESERVE),)), "not-on-the-field"),
        (Orders(moves=((-3, LEFT),)), "not-on-the-field"),
        (Orders(mounts=((ABSENT, FOOT),)), "not-on-the-field"),
        (Orders(mounts=((THIRD, AWAY),)), "not-on-the-field"),
        (Orders(mounts=((THIRD, FOOT), (THIRD, HORSE))), "not-a-choice"),
        (Orders(mounts=((LEADER, HORSE),)), None),
        (Orders(mounts=((LEADER, FRESH),)), "zone-needs-commander"),
        (Orders(mounts=((LEADER, FRESH), (THIRD, FOOT))), "zone-overfull"),
        (Orders(mounts=((LEADER, FLANK), (SECOND, FOOT))), None),
        (Orders(moves=((FOOT, RESERVE),)), "zone-needs-commander"),
        (Orders(call=AWAY), None),
        (Orders(call=FRESH), "not-a-choice"),
        (Pick(()), "not-a-choice"),
        (Deployment((), ()), "not-a-choice"),
    ],
)
def test_which_orders_are_legal(orders, code):
    assert line().refusal(0, orders) == code


def test_in_acks_the_leader_holds_a_zone_from_afar():
    assert line(ACKS).refusal(0, Orders(moves=((FRESH, RIGHT), (HORSE, RIGHT)))) is None


def test_orders_are_carried_out_and_a_denied_zone_may_be_filled():
    bout = line().orders(Orders(((FRESH, RIGHT),), (LOOSE,), ((THIRD, FRESH),)))
    assert (zones(bout.red)[FRESH], bearings(bout.red)[LOOSE]) == (RIGHT, "steady")
    assert [needs(attack) for attack in bout.entries(Attack, side=0, zone=RIGHT)] == [[13]]


def test_both_sides_are_asked_at_once():
    assert [(asked.ask, asked.side) for asked in line().questions] == [("orders", 0), ("orders", 1)]


def test_a_wavering_unit_cannot_move():
    red = side(unit(), unit(), unit())
    bout = Bout(red, ENEMY, blue_attack=[HIT], red_morale=faces(9))
    assert bout.refusal(0, Orders(moves=((1, RESERVE),))) == "shaken-cannot-move"


def beheaded(*others):
    """Red, whose leader has just been lost with unit 0."""
    units = *[unit()] * 3, *[unit(1, RESERVE)] * 2, unit(1, OFF_FIELD)
    bout = Bout(
        side(*units, officers=[rider(0, 7), *others]), ENEMY, until=Ask.LOSSES, blue_attack=[HIT]
    )
    return bout.answer(Pick((0,)))


def test_a_zone_that_has_lost_its_commander_fights_on_but_admits_nobody():
    bout = beheaded(rider(4))
    assert bout.refusal(0, Orders(moves=((3, CENTRE),))) == "zone-needs-commander"
    assert bout.refusal(0, Orders(mounts=((0, 1),))) == "not-on-the-field"
    assert needs(*bout.orders().entries(Attack, side=0, round=2)) == [16, 16]


def test_the_best_strategist_left_takes_over():
    assert beheaded(rider(3, 6, strategy=0), rider(4, 2, strategy=1)).question(0).count == 2


def test_with_no_officer_left_a_default_deputy_commands():
    bout = beheaded()
    assert bout.question(0).count == 4
    assert bout.refusal(0, Orders(moves=((3, CENTRE), (4, CENTRE)))) is None


def awaiting(strategy):
    officers = [rider(1, leadership=7, strategy=strategy), rider(0, leadership=1)]
    return Bout(side(unit(), *[unit(1, OFF_FIELD)] * 2, officers=officers), ENEMY)


def test_a_leader_off_the_field_lends_his_leadership():
    assert awaiting(0).question(0).count == 7


@pytest.mark.parametrize(
    ("strategy", "die", "came"),
    [(0, 11, False), (0, 12, True), (3, 8, False), (3, 9, True), (-2, 13, False), (-2, 14, True)],
)
def test_reinforcements_against_a_number_of_12(strategy, die, came):
    bout = awaiting(strategy).orders(Orders(call=2), red_reinforcements=[die])
    assert zones(bout.red) == [CENTRE, OFF_FIELD, RESERVE if came else OFF_FIELD]
    assert [entry.came for entry in bout.entries(Called)] == [came]


def test_a_side_need_not_call():
    assert awaiting(0).orders(red_reinforcements=[20]).entries(Called) == []


def test_an_officer_arrives_with_his_unit():
    bout = awaiting(0).orders(Orders(call=1), red_reinforcements=[20])
    assert bout.refusal(0, Orders(moves=((1, LEFT),))) is None
