"""The numbers are data: a GM who overrides one changes play."""

import tomllib

import pytest

from rulebook.events import Scouted
from rulebook.hexes import Hex
from rulebook.roles import guard_quota
from rulebook.tables import house_rules
from tests.rulebook.builders import (
    FOOT,
    FORCED,
    RED,
    RULES,
    SEES,
    LoadedDice,
    army,
    at,
    events_of,
    find,
    meetings,
    play_day,
    play_week,
    sent,
    sightings,
    world,
)


def overriding(toml, preset="sunset-lands"):
    return house_rules(preset, "platoon", tomllib.loads(toml))


@pytest.mark.parametrize(
    ("toml", "terms", "hexes"),
    [
        ("", {}, 16),
        ("marching.march_days = 5", {}, 20),
        ("marching.rest_window = 4", {}, 24),
        ("terrain.grassland.miles = 8", {}, 12),
        (f"troops.{FOOT}.miles_per_day = 6", {}, 4),
        ('marching.forced_speed = "5/4"', {"pace": FORCED}, 35),
        ('marching.large_armies = [{ brigades = 0, speed = "1/2" }]', {}, 8),
    ],
)
def test_a_house_rule_changes_a_weeks_march(toml, terms, hexes):
    state = world(sent(army(11, at(1)), at(40), **terms))
    assert find(play_week(state, rules=overriding(toml)), 11).hex == at(1 + hexes)


@pytest.mark.parametrize(
    ("toml", "levels"),
    [
        ("", [3]),
        ("scouting.adjacent_hex = 3", [4]),
        ("terrain.grassland.scouting = -2", []),
        ("reports.levels.region.marginal = 6", [6]),
    ],
)
def test_a_house_rule_changes_what_scouts_report(toml, levels):
    state = world(army(11, Hex(5, 5)), army(21, Hex(5, 6)))
    outcome = play_week(state, LoadedDice(weekly=7), overriding(toml))
    assert [seen.level for seen in sightings(outcome, RED)] == levels


@pytest.mark.parametrize(("toml", "rolls"), [("", 0), ("scouting.range = [{ value = 5 }]", 2)])
def test_a_house_rule_changes_the_range_of_scouts(toml, rolls):
    outcome = play_week(world(army(11, at(1)), army(21, at(21))), rules=overriding(toml))
    assert len(events_of(outcome, Scouted)) == rolls


def test_a_house_rule_changes_the_type_of_a_battle():
    rules = overriding('meetings.both_aware.defensive.defensive = "pitched-battle"')
    state = world(sent(army(11, at(1)), at(2)), army(21, at(2)))
    assert meetings(play_day(state, LoadedDice(SEES), rules))[0].type == "pitched-battle"


def test_a_house_rule_changes_the_guards():
    assert guard_quota(8, overriding('armies.guard_least = "1/8"')) == (1, 2)


def test_a_platoon_has_at_least_one_soldier():
    assert overriding(f"troops.{FOOT}.company_size = 1").full_unit(FOOT) == 1


def test_a_house_rule_lies_over_its_preset_and_leaves_the_rest_alone():
    rules = overriding("terrain.hills.miles = 7", preset="acks")
    assert (rules.terrain["hills"].miles, rules.terrain["hills"].road_miles) == (7, 6)
    assert rules.meetings.neither_aware["defensive"]["defensive"] == "no-battle"
    assert overriding("") == RULES
