"""Who rolls against whom, with what modifiers, and what the total comes to."""

import pytest

from rulebook.dice import Dice
from rulebook.events import Scouted
from rulebook.hexes import Hex
from rulebook.scouting import modifiers, roll_scouting, weekly_pairs
from rulebook.tables import rules_for
from tests.rulebook.builders import (
    BLUE,
    GRASS,
    GREEN,
    HORSE,
    RED,
    RULES,
    SATURDAY,
    LoadedDice,
    army,
    at,
    away,
    events_of,
    force,
    painted,
    play_day,
    play_week,
    world,
)

HERE = away(0)


def south(hexes):
    """0 to 2 are in the region of `HERE`, and 3 to 6 in the next."""
    return Hex(HERE.column, HERE.row + hexes)


def modifier(name, observers, targets, land=GRASS, owners=None, rules=RULES):
    sides = force(*observers, rules=rules), force(*targets, rules=rules)
    return modifiers(*sides, land, owners or {}, rules).get(name, 0)


def riders(serial, place, units):
    return army(serial, place, troops=HORSE, units=units, men=1) if units else army(serial, place)


def pairs(*armies):
    return [
        ([each.serial for each in observer.armies], [each.serial for each in target.armies])
        for observer, target in weekly_pairs(armies, RULES)
    ]


@pytest.mark.parametrize(
    ("men", "regions"),
    [(1, 1), (120, 1), (121, 2), (600, 2), (601, 3), (3000, 3), (3001, 4), (100_000, 4)],
)
def test_range_depends_on_the_target(men, regions):
    target = army(21, HERE, men=men)
    for distance in range(6):
        in_range = ([11], [21]) in pairs(army(11, away(distance)), target)
        assert in_range is (distance <= regions)


def test_a_small_army_sees_a_large_one_from_where_it_cannot_be_seen():
    assert pairs(army(11, HERE), army(21, away(3), men=601)) == [([11], [21])]


def test_a_domains_armies_in_one_region_are_one_force_with_the_largest_first():
    found = pairs(army(11, south(0)), army(12, south(2), men=31), army(21, south(1)))
    assert found == [([12, 11], [21]), ([21], [12, 11])]


def test_armies_in_two_regions_are_two_forces_even_side_by_side():
    found = pairs(army(11, south(2)), army(12, south(3)), army(21, south(0)))
    assert found == [([11], [21]), ([12], [21]), ([21], [11]), ([21], [12])]


def test_a_forces_men_are_summed_for_range_and_size():
    targets = [army(21, south(0), men=300), army(22, south(1), men=301)]
    assert pairs(army(11, away(3)), *targets) == [([11], [22, 21])]
    assert modifier("size", [army(11, away(3))], targets) == -1


def test_a_forces_cavalry_is_summed():
    ours = [riders(11, south(0), 12), riders(12, south(1), 12)]
    assert modifier("scouts", ours, [army(21, HERE)]) == 1


def test_a_force_has_the_leader_and_the_ground_of_its_largest_army():
    ours = [army(11, south(0), strategy=6), army(12, south(1), men=31, strategy=-1)]
    theirs, land = [army(21, away(1))], painted(GRASS, {south(1): "forest"})
    assert modifier("leaders", ours, theirs) == -1
    assert modifier("leaders", theirs, ours) == 1
    assert modifier("terrain", theirs, ours, land) == -1
    assert modifier("home_ground", theirs, ours, owners={south(0): BLUE, south(1): RED}) == -1


@pytest.mark.parametrize(
    ("men", "value"),
    [
        *[(1, -2), (600, -2), (601, -1), (3000, -1), (3001, 0), (12_000, 0)],
        *[(12_001, 1), (36_000, 1), (36_001, 2), (72_000, 2), (72_001, 3)],
    ],
)
def test_size_of_the_target(men, value):
    assert modifier("size", [army(11, HERE)], [army(21, HERE, men=men)]) == value


@pytest.mark.parametrize(
    ("ours", "theirs", "value"),
    [
        (0, 0, 2),
        (0, 1, 1),
        pytest.param(2, 3, 1, id="adjacent across a border"),
        (0, 2, 0),
        (1, 3, -1),
        (0, 8, -2),
        (0, 12, -3),
        (0, 16, -4),
    ],
)
def test_distance(ours, theirs, value):
    assert modifier("distance", [army(11, south(ours))], [army(21, south(theirs))]) == value


def test_distance_is_from_the_observers_nearest_army_to_the_targets_largest():
    pair, lone = [army(11, south(0), men=31), army(12, south(2))], [army(21, south(2))]
    assert modifier("distance", pair, lone) == 2
    assert modifier("distance", lone, pair) == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "value"), [(1, 0, 1), (6, -3, 1), (2, 2, 0), (-3, 0, -1)]
)
def test_leaders(ours, theirs, value):
    sides = [army(11, HERE, strategy=ours)], [army(21, HERE, strategy=theirs)]
    assert modifier("leaders", *sides) == value


@pytest.mark.parametrize(
    ("terrain", "value"),
    [
        *[("grassland", 1), ("scrubland", 1), ("barrens", 1), ("desert", 1), ("hills", 0)],
        *[("forest", -1), ("jungle", -1), ("mountains", -1), ("swamp", -1)],
    ],
)
def test_terrain_of_the_targets_hex(terrain, value):
    land = painted(GRASS, {south(1): terrain})
    assert modifier("terrain", [army(11, HERE)], [army(21, south(1))], land) == value


@pytest.mark.parametrize(
    ("scale", "units", "value"),
    [
        *[("platoon", n, v) for n, v in [(0, 0), (23, 0), (24, 1), (83, 1), (84, 2)]],
        *[("platoon", n, v) for n, v in [(403, 2), (404, 3)]],
        *[("company", n, v) for n, v in [(5, 0), (6, 1), (20, 1), (21, 2), (100, 2), (101, 3)]],
        *[("battalion", 1, 0), ("battalion", 2, 1), ("brigade", 1, 1), ("brigade", 2, 2)],
    ],
)
def test_scouts_and_screen_count_whole_companies_whatever_their_strength(scale, units, value):
    horse, foot, rules = [riders(11, HERE, units)], [army(21, HERE)], rules_for(scale=scale)
    assert modifier("scouts", horse, foot, rules=rules) == value
    assert modifier("screen", foot, horse, rules=rules) == -value
    assert modifier("screen", horse, foot, rules=rules) == 0


@pytest.mark.parametrize(("ours", "theirs", "value"), [(1, 0, 1), (9, 1, 1), (2, 2, 0), (2, 3, -1)])
def test_more_cavalry(ours, theirs, value):
    assert modifier("cavalry", [riders(11, HERE, ours)], [riders(21, HERE, theirs)]) == value


@pytest.mark.parametrize(("regions", "values"), [(0, [2, -1, 1]), (1, [2, -1, 1]), (2, [0, 0, 0])])
def test_cavalry_counts_only_within_one_region(regions, values):
    sides = [riders(11, HERE, 84)], [riders(21, away(regions), 24)]
    assert [modifier(name, *sides) for name in ("scouts", "screen", "cavalry")] == values


@pytest.mark.parametrize(("owner", "value"), [(RED, 1), (BLUE, -1), (GREEN, 0), (None, 0)])
def test_home_ground(owner, value):
    owners = {HERE: RED} | ({south(1): owner} if owner else {})
    assert modifier("home_ground", [army(11, HERE)], [army(21, south(1))], owners=owners) == value


@pytest.mark.parametrize(
    ("total", "result"),
    [
        *[(-4, "catastrophe"), (2, "catastrophe"), (3, "failure"), (5, "failure")],
        *[(6, "marginal"), (8, "marginal"), (9, "success"), (11, "success")],
        *[(12, "major"), (20, "major")],
    ],
)
def test_results(total, result):
    roll = roll_scouting({"size": total - 7}, RULES, LoadedDice(weekly=7).stream(7, "weekly"))
    assert (roll.total, roll.result) == (total, result)


def test_the_roll_is_2d6():
    stream = Dice("fair").stream(7, "weekly")
    assert {roll_scouting({}, RULES, stream).total for _ in range(500)} == set(range(2, 13))


def test_a_weekly_roll_adds_up_all_its_modifiers():
    state = world(
        army(11, HERE, troops=HORSE, units=24, men=15, strategy=2),
        army(21, away(1), men=700),
        day=SATURDAY,
        land=painted(GRASS, {away(1): "forest"}),
        owners={away(1): RED},
    )
    roll = events_of(play_day(state, LoadedDice(weekly=8)), Scouted)[0].roll
    assert roll.modifiers == {
        "size": -1,
        "distance": -1,
        "leaders": 1,
        "terrain": -1,
        "scouts": 1,
        "cavalry": 1,
        "home_ground": 1,
    }
    assert (roll.total, roll.result) == (9, "success")


def test_each_force_rolls_once_a_week_against_each_other_on_saturday():
    outcome = play_week(world(army(11, at(1)), army(12, at(2)), army(21, at(3)), army(31, at(5))))
    rolled = [
        (e.day, e.kind, e.observer.domain, e.target.domain) for e in events_of(outcome, Scouted)
    ]
    domains = [RED, BLUE, GREEN]
    assert rolled == [(7, "weekly", a, b) for a in domains for b in domains if a != b]


def test_every_pair_of_forces_has_dice_of_its_own():
    armies = [army(serial, away(serial % 10), men=4000) for serial in (10, 11, 12, 20, 21, 22)]
    rolled = events_of(play_week(world(*armies)), Scouted)
    for party in ("observer", "target"):
        against_one = [e.roll.dice for e in rolled if getattr(e, party).armies[0].serial == 10]
        assert len(set(against_one)) > 1
