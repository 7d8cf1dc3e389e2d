"""Merging and disbanding units."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.refit import disband_units, merge_units
from tests.rulebook.battle.musters import BOWS, SPEARS, host
from tests.rulebook.battle.staging import SL, refused
from tests.rulebook.builders import quick, roles

ARMY = host(11, [SPEARS, SPEARS, (SPEARS, 20)], [(BOWS, 5)], [(SPEARS, 7)])


def serials(*numbers):
    return [ARMY.units[number].serial for number in numbers]


def merged(strengths):
    army = host(11, [(SPEARS, men) for men in strengths])
    return [unit.men for unit in merge_units(army, [u.serial for u in army.units], SL).units]


@pytest.mark.parametrize(
    ("before", "after"),
    [([10, 15], [25]), ([14, 22], [6, 30]), ([15, 15], [30]), ([30, 14, 14], [30, 28])],
)
def test_men_are_pooled_into_the_fullest_units(before, after):
    assert merged(before) == after


@quick()
@given(st.lists(st.integers(1, 29), min_size=2, max_size=8))
def test_a_merge_keeps_every_man_and_leaves_at_most_one_weak_unit(strengths):
    whole, rest = divmod(sum(strengths), 30)
    assert sorted(merged(strengths)) == [rest] * bool(rest) + [30] * whole


@pytest.mark.parametrize(
    ("action", "chosen", "code"),
    [
        (merge_units, [], "merge-like-units"),
        (merge_units, serials(2, 2), "merge-like-units"),
        (merge_units, [*serials(2), 1], "merge-like-units"),
        (merge_units, serials(2, 3), "merge-like-units"),
        (merge_units, serials(0, 1), "merge-weak-units"),
        (merge_units, serials(0, 2), "merge-weak-units"),
        (disband_units, [], "choose-units"),
        (disband_units, [1], "choose-units"),
        (disband_units, serials(0, 1, 2, 3, 4), "army-left-empty"),
    ],
)
def test_what_is_refused(action, chosen, code):
    assert refused(action, ARMY, chosen, SL) == code


def test_disbanding_takes_only_those_units():
    assert [unit.men for unit in disband_units(ARMY, serials(0, 2), SL).units] == [30, 5, 7]


@pytest.mark.parametrize(
    ("action", "chosen"), [(merge_units, serials(2, 4)), (disband_units, serials(4))]
)
def test_an_emptied_division_goes_and_leaves_its_commander_and_its_role(action, chosen):
    after = action(ARMY, chosen, SL)
    assert (len(after.divisions), after.staff) == (2, (ARMY.divisions[2].commander,))
    assert [frozenset().union(*(d.roles for d in after.divisions))] == roles("vmr")
