"""Units that change sides: what goes, what stays, and when a promise can no longer be kept."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from rulebook.armies import Order
from rulebook.gifts import can_give, hand_over, promise
from rulebook.refit import with_strengths
from rulebook.refusal import Refusal
from tests.rulebook.builders import (
    BLUE,
    DEFENSIVE,
    OFFENSIVE,
    RULES,
    army,
    at,
    officer,
    quick,
    sent,
    tired,
)

HOST = tired(sent(army(11, at(1), OFFENSIVE, divisions=3, units=2, staff=1), at(9)), fatigue=3)
UNITS, AIDE = [unit.serial for unit in HOST.units], HOST.staff[0].serial
ONE_UNIT = promise(HOST, UNITS[:1], "Gift", AIDE, RULES)
WHOLE = promise(HOST, UNITS, "Gift", None, RULES)


def given_away(gift, source=HOST):
    return hand_over(source, gift, BLUE, count(2_000_001).__next__, RULES)


def weakened(serial, men):
    return with_strengths(
        HOST, {unit.serial: unit.men for unit in HOST.units} | {serial: men}, RULES
    )


def test_a_whole_army_goes_where_it_stands_as_tired_as_it_was_and_without_its_order():
    kept, new = given_away(WHOLE)
    assert kept is None
    assert (new.domain, new.name, new.hex, new.men) == (BLUE, "Gift", at(1), 180)
    assert (new.order, new.stance, new.condition.fatigue) == (Order(), DEFENSIVE, 3)
    assert [each.name for each in new.officers] == [each.name for each in HOST.officers]


@pytest.mark.parametrize(
    ("units", "leader", "code"),
    [
        ([], AIDE, "gift-of-nothing"),
        ([5], AIDE, "gift-of-nothing"),
        (UNITS[:1], None, "gift-needs-leader"),
        (UNITS[:1], HOST.leader.serial, "officer-stays"),
        (UNITS[:1], 5, "no-such-officer"),
    ],
)
def test_what_cannot_be_promised(units, leader, code):
    with pytest.raises(Refusal) as refused:
        promise(HOST, units, "Gift", leader, RULES)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("gift", "now", "holds"),
    [
        (ONE_UNIT, replace(HOST, hex=at(7), name="Renamed"), True),
        (ONE_UNIT, weakened(UNITS[3], 5), True),
        (ONE_UNIT, weakened(UNITS[0], 29), False),
        (ONE_UNIT, weakened(UNITS[0], 0), False),
        (ONE_UNIT, weakened(UNITS[1], 0), False),  # Its commander would now go too.
        (ONE_UNIT, replace(HOST, staff=()), False),
        (WHOLE, replace(HOST, staff=(*HOST.staff, officer(7))), False),
        (WHOLE, weakened(UNITS[5], 0), False),
    ],
)
def test_a_promise_holds_only_while_exactly_what_was_promised_would_go(gift, now, holds):
    assert can_give(now, gift, RULES) == holds


@quick(60)
@given(st.sets(st.sampled_from(UNITS), min_size=1), st.sampled_from(HOST.officers))
def test_no_man_or_officer_is_lost_or_doubled_and_no_serial_changes_sides(units, leader):
    try:
        gift = promise(HOST, units, "Gift", leader.serial, RULES)
    except Refusal:
        reject()
    assert can_give(HOST, gift, RULES)
    kept, new = given_away(gift)
    both = [each for each in (kept, new) if each]
    assert (new.men, sum(each.men for each in both)) == (gift.men, HOST.men)
    names = Counter(rider.name for each in both for rider in each.officers)
    assert names == Counter(rider.name for rider in HOST.officers)
    serials = [part.serial for part in (new, *new.divisions, *new.units, *new.officers)]
    assert sorted(serials) == list(range(2_000_001, 2_000_001 + len(serials)))
