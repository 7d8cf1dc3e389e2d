"""Who marches first."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.dice import Dice
from rulebook.events import InitiativeRolled, Marched
from rulebook.initiative import roll_initiative
from tests.rulebook.builders import (
    FORCED,
    OFFENSIVE,
    RULES,
    SEES,
    LoadedDice,
    army,
    at,
    events_of,
    find,
    play_day,
    play_week,
    quick,
    sent,
    tired,
    world,
)


@pytest.mark.parametrize(
    ("strategy", "terms", "total"),
    [(0, {}, 3), (6, {}, 9), (-3, {}, 0), (0, {"pace": FORCED}, 5), (1, {"pace": FORCED}, 6)],
)
def test_initiative_is_a_die_and_strategy_and_two_for_a_forced_march(strategy, terms, total):
    host = sent(army(11, at(1), strategy=strategy), at(9), **terms)
    [roll] = roll_initiative([host], 1, RULES, LoadedDice(initiative={11: [3]}))
    assert roll.total == total


def test_the_die_has_six_sides_and_is_rolled_afresh_each_day():
    host, dice = army(11, at(1)), Dice("fair")
    faces = {roll_initiative([host], day, RULES, dice)[0].die for day in range(1, 100)}
    assert faces == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("strategies", "faces", "order"),
    [
        pytest.param([0, 0], [[2], [5]], [21, 11], id="higher die"),
        pytest.param([3, 0], [[1], [5]], [21, 11], id="higher total beats strategy"),
        pytest.param([0, 2], [[5, 6], [3, 1]], [21, 11], id="tie to higher strategy"),
        pytest.param([1, 1], [[4, 2], [4, 3]], [21, 11], id="then to a fresh roll"),
        pytest.param([1, 1], [[4, 3], [4, 2]], [11, 21], id="which either may win"),
        pytest.param([0, 0], [[4, 2, 1], [4, 2, 6]], [21, 11], id="and to another"),
        pytest.param([0, 0, 0], [[4, 2, 5], [4, 2, 6], [4, 3]], [31, 21, 11], id="three ways"),
    ],
)
def test_ties(strategies, faces, order):
    serials = [11, 21, 31][: len(faces)]
    armies = [army(n, at(1), strategy=s) for n, s in zip(serials, strategies, strict=True)]
    dice = LoadedDice(initiative=dict(zip(serials, faces, strict=True)))
    assert [roll.army for roll in roll_initiative(armies, 1, RULES, dice)] == order


@quick()
@given(st.permutations(range(11, 21)), st.integers(1, 9), st.integers(1, 1000))
def test_other_armies_never_change_the_order_of_two(serials, some, day):
    def order(chosen):
        armies = [army(serial, at(1)) for serial in chosen]
        return [roll.army for roll in roll_initiative(armies, day, RULES, Dice("fair"))]

    few = serials[:some]
    assert order(few) == [serial for serial in order(sorted(serials)) if serial in few]


def test_only_armies_that_march_today_roll():
    state = world(
        sent(army(11, at(1)), at(40)),
        army(12, at(1)),
        sent(army(13, at(1)), at(40), start_day=4),
    )
    rolled = events_of(play_week(state), InitiativeRolled)
    assert {event.day: {roll.army for roll in event.rolls} for event in rolled} == {
        **{day: {11} for day in (1, 2, 3)},
        4: {11, 13},
        **{day: {13} for day in (5, 6, 7)},
    }


@pytest.mark.parametrize(("hunter", "quarry", "ends_at"), [(6, 1, 2), (1, 6, 6)])
def test_the_quarry_escapes_only_if_it_moves_first(hunter, quarry, ends_at):
    state = world(sent(army(11, at(1), OFFENSIVE), at(20)), sent(army(21, at(2)), at(20)))
    outcome = play_day(state, LoadedDice(SEES, initiative={11: [hunter], 21: [quarry]}))
    assert find(outcome, 21).hex == at(ends_at)
    assert len(outcome.new_battles) == (hunter > quarry)


def test_an_army_caught_before_it_moves_has_not_marched_that_day():
    quarry = tired(sent(army(21, at(2)), at(20), pace=FORCED), fatigue=2)
    state = world(sent(army(11, at(1), OFFENSIVE), at(20)), quarry)
    outcome = play_day(state, LoadedDice(SEES, initiative={11: [6], 21: [1]}))
    assert [event.army.serial for event in events_of(outcome, Marched)] == [11]
    assert find(outcome, 21).condition.fatigue == 1
