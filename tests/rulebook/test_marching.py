"""Speed, rest, fatigue and the miles left over."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import marching
from rulebook.armies import Order
from rulebook.events import Arrived, Marched
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.tables import rules_for
from rulebook.terms import MarchPace
from tests.rulebook.builders import (
    FOOT,
    FORCED,
    GRASS,
    HORSE,
    MAKING,
    RULES,
    TERRAINS,
    army,
    at,
    changed,
    events_of,
    find,
    hexes,
    marchers,
    plain,
    play_day,
    play_week,
    quick,
    sent,
    tired,
    world,
)

NORMAL = MarchPace.NORMAL


def long_march(miles=24, terrain="grassland", day=1, **terms):
    land = plain(terrain, 2, 99)
    host = sent(army(11, at(1), troops=MAKING[miles]), at(99), land=land, **terms)
    return world(host, land=land, day=day)


def march_days(*outcomes):
    return [event.day for outcome in outcomes for event in events_of(outcome, Marched)]


def reordered(outcome, *waypoints, **terms):
    state = outcome.state
    return changed(state, sent(find(outcome, 11), *waypoints, land=state.land, **terms))


@pytest.mark.parametrize(
    ("troops", "pace", "miles", "days"),
    [
        ([HORSE], NORMAL, 48, 4),
        ([HORSE, FOOT], NORMAL, 24, 4),
        ([FOOT, MAKING[12], HORSE], NORMAL, 12, 4),
        ([HORSE, FOOT], FORCED, 36, 7),
    ],
)
def test_an_army_makes_the_speed_of_its_slowest_unit(troops, pace, miles, days):
    speed = marching.speed(army(11, at(1), troops=troops), pace, RULES)
    assert (speed.miles_a_day, speed.days_a_week) == (miles, days)


@pytest.mark.parametrize(
    ("scale", "units", "miles"),
    [
        ("platoon", 1023, 24),
        ("platoon", 1024, 16),
        ("platoon", 1727, 16),
        ("platoon", 1728, 12),
        ("platoon", 2111, 12),
        ("platoon", 2112, 8),
        ("company", 255, 24),
        ("company", 256, 16),
        ("battalion", 107, 16),
        ("battalion", 108, 12),
        ("brigade", 32, 12),
        ("brigade", 33, 8),
    ],
)
def test_very_large_armies_are_slower_whatever_their_units_strength(scale, units, miles):
    host, rules = army(11, at(1), units=units, men=1), rules_for(scale=scale)
    assert marching.speed(host, NORMAL, rules).miles_a_day == miles
    assert marching.speed(host, FORCED, rules).miles_a_day == miles * Fraction(3, 2)


def test_a_very_large_army_covers_less_ground():
    state = world(sent(army(11, at(1), units=16), at(40)))
    assert find(play_week(state, rules=rules_for(scale="brigade")), 11).hex == at(11)


@pytest.mark.parametrize(
    ("miles", "terrain", "pace", "hexes_a_week"),
    [
        (12, "grassland", NORMAL, 8),
        (24, "grassland", NORMAL, 16),
        (48, "grassland", NORMAL, 32),
        (24, "forest", NORMAL, 10),
        (12, "swamp", NORMAL, 4),
        (24, "grassland", FORCED, 42),
        (18, "mountains", FORCED, 15),
    ],
)
def test_a_weeks_march(miles, terrain, pace, hexes_a_week):
    outcome = play_week(long_march(miles, terrain, pace=pace))
    assert find(outcome, 11).hex == at(1 + hexes_a_week)


def test_a_weeks_march_along_a_road():
    land = replace(GRASS, roads=(tuple(map(at, range(1, 41))),))
    outcome = play_week(world(sent(army(11, at(1)), at(40), land=land), land=land))
    assert find(outcome, 11).hex == at(25)


def test_r2_18_miles_a_day_for_4_days_in_mountains_is_6_hexes():
    outcome = play_week(long_march(18, "mountains"))
    assert [len(event.path) for event in events_of(outcome, Marched)] == [1, 2, 1, 2]
    assert find(outcome, 11).hex == at(7)


@pytest.mark.parametrize(
    ("start_day", "days"),
    [
        (0, [1, 2, 3, 4, 8, 9, 10, 11]),
        (3, [3, 4, 5, 6, 10, 11, 12, 13]),
        (6, [6, 7, 8, 9, 13, 14]),
        (9, [9, 10, 11, 12]),
        (15, []),
    ],
)
def test_four_days_on_and_three_off_from_the_start_day_and_across_turns(start_day, days):
    first = play_week(long_march(start_day=start_day))
    assert march_days(first, play_week(first.state)) == days


@pytest.mark.parametrize(
    ("marched", "marches"),
    [
        ((), True),
        ((7, 8, 9), True),
        ((6, 7, 8, 9), False),
        ((4, 5, 6, 7), False),
        ((3, 4, 5, 6), True),
        ((4, 6, 8, 9), False),
        ((3, 6, 8, 9), True),
    ],
)
def test_on_day_10_it_marches_if_it_did_on_fewer_than_4_of_the_6_before(marched, marches):
    host = tired(sent(army(11, at(1)), at(9)), marched_days=marched)
    assert marching.marches_on(host, 10, RULES) is marches


def test_a_new_order_is_not_a_rest():
    first = play_week(long_march(start_day=4))
    assert march_days(play_week(reordered(first, at(1)))) == [11, 12, 13, 14]


def test_a_forced_march_takes_no_rest_and_tires_by_one_a_day():
    outcome = play_week(long_march(pace=FORCED))
    assert march_days(outcome) == [1, 2, 3, 4, 5, 6, 7]
    assert find(outcome, 11).condition.fatigue == 7


def test_forced_days_count_toward_rest_and_only_rest_removes_fatigue():
    outcome = play_week(reordered(play_week(long_march(pace=FORCED)), at(99)))
    assert march_days(outcome) == [11, 12, 13, 14]
    assert find(outcome, 11).condition.fatigue == 4


@pytest.mark.parametrize(("before", "after"), [(0, 0), (3, 0), (10, 3)])
def test_a_week_without_marching_removes_seven_fatigue(before, after):
    outcome = play_week(world(tired(army(11, at(1)), fatigue=before)))
    assert find(outcome, 11).condition.fatigue == after


@pytest.mark.parametrize(
    ("fatigue", "penalty"), [(0, 0), (1, 0), (2, -1), (3, -1), (4, -2), (5, -2), (6, -3), (20, -3)]
)
def test_every_two_fatigue_give_minus_one_to_attack(fatigue, penalty):
    assert marching.fatigue_penalty(tired(army(11, at(1)), fatigue=fatigue), RULES) == penalty


def test_miles_left_over_are_kept_through_rest_and_across_turns():
    first = play_week(long_march(24, "forest"))
    assert find(first, 11).condition.miles == 6
    assert find(play_week(first.state), 11).hex == at(22)


@pytest.mark.parametrize(
    ("waypoints", "entered"),
    [
        pytest.param([at(9)], 2, id="another goal by the same next hex"),
        pytest.param([Hex(2, 2), at(9)], 1, id="another next hex"),
    ],
)
def test_miles_left_over_are_lost_when_the_next_hex_changes(waypoints, entered):
    first = play_day(long_march(18, "mountains"))
    [marched] = events_of(play_day(reordered(first, *waypoints)), Marched)
    assert len(marched.path) == entered


def test_miles_left_over_are_lost_by_a_day_of_holding():
    first = play_day(long_march(18, "mountains"))
    held = play_day(changed(first.state, replace(find(first, 11), order=Order(hold=True))))
    assert find(play_day(reordered(held, at(9))), 11).hex == at(3)


def test_miles_left_over_are_lost_on_arrival():
    land = plain("mountains")
    first = play_day(world(sent(army(11, at(1), troops=MAKING[18]), at(2)), land=land))
    assert find(play_day(reordered(first, at(9))), 11).hex == at(3)


def test_a_waypoint_is_passed_without_a_pause_and_the_last_ends_the_order():
    first = play_day(world(sent(army(11, at(1)), at(4), at(1))))
    assert events_of(first, Marched)[0].path == (at(2), at(3), at(4), at(3))
    assert find(first, 11).order.waypoints == (at(1),)
    assert events_of(first, Arrived) == []

    second = play_week(first.state)
    assert [(event.day, event.hex) for event in events_of(second, Arrived)] == [(2, at(1))]
    assert find(second, 11).order == Order()
    assert march_days(second) == [2]


@pytest.mark.parametrize(
    ("waypoints", "day", "heading"),
    [
        ([], 7, "still"),
        ([Hex(5, 8)], 7, "south"),
        ([Hex(5, 8)], 8, "still"),
        pytest.param([Hex(5, 9), Hex(11, 5)], 7, "east", id="from where the week began"),
        pytest.param([Hex(5, 7), Hex(5, 5)], 7, "north", id="a round trip"),
    ],
)
def test_direction_of_march_in_the_past_week(waypoints, day, heading):
    outcome = play_week(world(sent(army(11, Hex(5, 5)), *waypoints)))
    assert marching.heading(find(outcome, 11), day) == heading


def test_a_forecast_dates_every_hex():
    state = long_march(18, "mountains", start_day=3)
    arrivals, _ = marching.forecast(state.armies[0], 1, state.land, RULES)
    assert arrivals[:7] == list(zip([3, 4, 4, 5, 6, 6, 10], map(at, range(2, 9)), strict=True))


ROUGH = HexMap(
    12,
    12,
    tuple(TERRAINS[n * n % 11 % 9] for n in range(144)),
    roads=(tuple(Hex(6, row) for row in range(1, 13)),),
)


@quick(60)
@given(
    marchers([11], hexes((1, 12), (1, 12)), land=ROUGH),
    st.sets(st.integers(-5, 0)),
    st.integers(0, 5),
)
def test_a_forecast_is_what_a_lone_army_then_does(armies, marched, fatigue):
    host = tired(armies[0], marched_days=tuple(sorted(marched)), fatigue=fatigue)
    state, arrivals = world(host, land=ROUGH), []
    while state.armies[0].order.route:
        outcome = play_day(state)
        arrivals += [(e.day, place) for e in events_of(outcome, Marched) for place in e.path]
        state = outcome.state
    assert marching.forecast(host, 1, ROUGH, RULES) == (arrivals, state.armies[0])
