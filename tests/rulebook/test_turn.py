"""Whole turns, at the weekly and the daily pace."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rulebook.armies import Order
from rulebook.days import days_of_turn, is_saturday, weekday, weeks_before
from rulebook.dice import Dice
from rulebook.events import InitiativeRolled, Marched, Met, Mustered, SawBattle, Scouted
from rulebook.terms import TurnPace
from tests.rulebook.builders import (
    BLUE,
    OFFENSIVE,
    RED,
    SATURDAY,
    SEES,
    LoadedDice,
    army,
    at,
    events_of,
    hexes,
    marchers,
    play_day,
    play_week,
    quick,
    sent,
    world,
)

CROWD = marchers([11, 12, 21, 22, 31], hexes((1, 3), (1, 9)))
DICE = st.integers(0, 1000).map(lambda seed: Dice(str(seed)))


@pytest.mark.parametrize(
    ("day", "of_the_week", "weeks", "saturday"),
    [(1, 0, 0, False), (6, 5, 0, False), (7, 6, 0, True), (8, 0, 1, False), (14, 6, 1, True)],
)
def test_day_1_is_a_sunday(day, of_the_week, weeks, saturday):
    assert (weekday(day), weeks_before(day), is_saturday(day)) == (of_the_week, weeks, saturday)


@pytest.mark.parametrize(
    ("pace", "first", "last"),
    [("weekly", 1, 7), ("weekly", 8, 14), ("weekly", 4, 7), ("weekly", 7, 7), ("daily", 4, 4)],
)
def test_the_days_that_a_turn_plays(pace, first, last):
    assert list(days_of_turn(first, TurnPace(pace))) == list(range(first, last + 1))


def test_a_turn_without_armies_only_moves_the_calendar():
    outcome = play_week(world())
    assert (outcome.state, outcome.events) == (world(day=8), ())
    assert play_day(world()).state.day == 2


def test_saturday_is_initiative_then_the_march_then_scouting_then_standing_meetings():
    state = world(sent(army(11, at(30)), at(40)), army(21, at(1)), army(31, at(1)), day=SATURDAY)
    played = play_day(state).events
    steps = [
        event.kind if isinstance(event, Scouted) else event.code
        for event in played
        if isinstance(event, InitiativeRolled | Marched | Scouted | Met)
    ]
    assert steps == ["initiative", "marched", "weekly", "weekly", "meeting", "meeting", "met"]


def test_an_order_to_hold_stands():
    holding = replace(army(11, at(1)), order=Order(hold=True))
    assert play_week(world(holding)).state.armies == (holding,)


def test_each_domain_is_told_where_its_own_armies_ended():
    state = world(sent(army(11, at(1), OFFENSIVE), at(9)), army(12, at(20)), army(21, at(3)))
    musters = events_of(play_week(state, LoadedDice(SEES)), Mustered)
    assert {
        (event.day, event.domain): [(p.army.serial, p.hex, p.in_battle) for p in event.positions]
        for event in musters
    } == {(7, RED): [(11, at(3), True), (12, at(20), False)], (7, BLUE): [(21, at(3), True)]}


@quick(60)
@given(CROWD, DICE)
def test_seven_daily_turns_are_one_weekly_turn(armies, dice):
    week = play_week(world(*armies), dice)
    assume(not events_of(week, SawBattle))  # An onlooker halts for a turn, however long that is.
    state, events = world(*armies), []
    for _ in range(7):
        day = play_day(state, dice)
        state = day.state
        events += [e for e in day.events if e.day == SATURDAY or not isinstance(e, Mustered)]
    assert state == week.state
    assert tuple(events) == week.events


@quick(30)
@given(CROWD, DICE)
def test_a_turn_plays_the_same_in_whatever_order_the_armies_are_listed(armies, dice):
    assert play_week(world(*armies), dice) == play_week(world(*reversed(armies)), dice)


@quick(60)
@given(CROWD, DICE)
def test_armies_keep_their_troops_walk_their_routes_and_stay_with_their_battles(armies, dice):
    first = play_week(world(*armies), dice)
    second = play_week(first.state, dice)
    marched = events_of(first, Marched) + events_of(second, Marched)
    after = {each.serial: each for each in second.state.armies}
    for before in armies:
        walked = [place for event in marched if event.army == before.named for place in event.path]
        now = after[before.serial]
        assert (*walked, *now.order.route) == before.order.route
        assert now.hex == [before.hex, *walked][-1]
        assert (now.divisions, now.stance) == (before.divisions, before.stance)
    battles = second.state.battles
    assert all(after[serial].hex == battle.hex for battle in battles for serial in battle.armies)
    assert set(Counter(serial for battle in battles for serial in battle.armies).values()) <= {1}
    assert len({battle.identity for battle in battles}) == len(battles)
