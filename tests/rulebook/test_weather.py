"""The GM's weather, modifiers and planted reports."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import marching
from rulebook.dice import Dice
from rulebook.events import Scouted
from rulebook.planting import Phantom, planted_report
from rulebook.scouting import Favour, favoured
from rulebook.terms import Heading
from rulebook.testimony import Prisoner
from rulebook.weather import Spell
from tests.rulebook.builders import (
    BLUE,
    FOOT,
    GRASS,
    GREEN,
    RED,
    RULES,
    army,
    at,
    events_of,
    find,
    play_day,
    play_week,
    quick,
    sent,
    sightings,
    world,
)


@pytest.mark.parametrize(
    ("spells", "hexes"),
    [
        ([], 16),
        ([Spell("rain", 1, 7)], 8),
        ([Spell("heat", 1, 7)], 8),
        ([Spell("rain", 1, 7), Spell("snow", 1, 7)], 8),
        ([Spell("snow", 2, 3)], 12),
        ([Spell("snow", 8, 14)], 16),
        ([Spell("rain", 1, 7, at(1), 1)], 14),
        ([Spell("rain", 1, 7, at(30), 5)], 16),
    ],
)
def test_weather_halves_the_days_that_an_army_sets_out_in_it(spells, hexes):
    state = world(sent(army(11, at(1)), at(40)), weather=tuple(spells))
    assert find(play_week(state), 11).hex == at(1 + hexes)


@quick()
@given(st.integers(1, 7), st.integers(0, 6), st.integers(1, 20), st.integers(0, 5))
def test_the_forecast_is_what_the_turn_does(first, days, row, radius):
    host, spells = (
        sent(army(11, at(1)), at(40)),
        (Spell("rain", first, first + days, at(row), radius),),
    )
    arrivals, _army = marching.forecast(host, 1, GRASS, RULES, spells)
    by_saturday = [arrival.hex for arrival in arrivals if arrival.day <= 7]
    assert find(play_week(world(host, weather=spells)), 11).hex == by_saturday[-1]


@pytest.mark.parametrize(("kind", "modifier"), [("rain", -2), ("snow", -2), ("heat", None)])
def test_rain_and_snow_hide_a_force_that_stands_in_them(kind, modifier):
    state = world(army(11, at(1)), army(21, at(3)), weather=(Spell(kind, 7, 7, at(3), 0),))
    rolls = events_of(play_week(state), Scouted)
    found = {roll.target.domain: roll.roll.modifiers.get("weather") for roll in rolls}
    assert found == {BLUE: modifier, RED: None}


@pytest.mark.parametrize(
    ("observer", "target", "day", "found"),
    [
        (RED, BLUE, 7, {"gm:spy": 2, "gm:mist": -1}),
        (RED, GREEN, 7, {"gm:spy": 1}),
        (GREEN, BLUE, 7, {"gm:mist": -1}),
        (BLUE, RED, 7, {}),
        (RED, BLUE, 8, {"gm:spy": 1}),
        (RED, BLUE, 15, {}),
    ],
)
def test_which_rolls_a_modifier_reaches(observer, target, day, found):
    favours = [
        Favour("spy", 1, RED, BLUE, 1, 7),
        Favour("spy", 1, RED, None, 1, 14),
        Favour("mist", -1, None, BLUE, 7, 7),
    ]
    assert favoured(favours, observer, target, day) == found


def lie(level, place):
    phantom = Phantom(BLUE, place, Heading.STILL, 2, [(FOOT, 5)])
    scouts, stream = (army(11, at(1)).named,), Dice("").stream(1, "test")
    return planted_report(RED, scouts, phantom, level, 1, GRASS, RULES, stream)


@pytest.mark.parametrize("level", range(1, 7))
def test_a_planted_report_tells_only_what_its_level_does(level):
    seen = lie(level, at(20)).sighting
    told = (seen.heading, seen.divisions, seen.hex, seen.units and seen.units[0][0].type)
    assert [bool(each) for each in told] == [level >= 2, level >= 3, level >= 4, level >= 5]
    assert (seen.least_men, seen.most_men) == (1, 600)


def test_it_waits_for_saturday_and_halts_an_army_as_a_true_one_would():
    state = world(sent(army(11, at(1)), at(40), halt_on_sighting=True), planted=(lie(4, at(18)),))
    sunday = play_day(state)
    assert (sunday.new_reports, sunday.state.planted) == ((), state.planted)
    week = play_week(state)
    assert sightings(week, RED) == [replace(state.planted[0].sighting, day=7, prisoner=Prisoner(1))]
    assert find(week, 11).order.halted and week.state.planted == ()
