"""What a report tells, true or false."""

from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import codec
from rulebook.armies import Departure
from rulebook.dice import Dice
from rulebook.events import Scouted
from rulebook.hexes import Hex
from rulebook.reports import write_report
from rulebook.terms import Result
from tests.rulebook.builders import (
    BLUE,
    EVASIVE,
    FOOT,
    GRASS,
    HOME,
    HORSE,
    RED,
    RULES,
    SATURDAY,
    SEES,
    LoadedDice,
    army,
    at,
    away,
    events_of,
    find,
    force,
    plain,
    play_day,
    play_week,
    quick,
    sent,
    sightings,
    tired,
    world,
)

HERE = away(0)
SCOUTS = army(11, HERE)
BANDS = [(1, 600), (601, 3000), (3001, 12_000), (12_001, 36_000), (36_001, 72_000), (72_001, None)]


def south(hexes):
    """0 to 2 are in the region of `HERE`; 4, 8, 12 and 16 are 1 to 4 regions away."""
    return Hex(HERE.column, HERE.row + hexes)


def report(result, *targets, scouts=SCOUTS, seed=0, land=GRASS):
    stream = Dice(str(seed)).stream(SATURDAY, "weekly")
    sides = force(scouts), force(*targets)
    return write_report(*sides, Result(result), SATURDAY, land, RULES, stream)


@pytest.mark.parametrize(
    ("ours", "theirs", "levels"),
    [
        pytest.param(0, 0, [4, 5, 6], id="same hex"),
        pytest.param(0, 1, [3, 4, 5], id="adjacent hex"),
        pytest.param(0, 2, [3, 4, 5], id="same region"),
        pytest.param(2, 3, [3, 4, 5], id="adjacent hex of the next region"),
        pytest.param(1, 3, [2, 3, 4], id="1 region"),
        pytest.param(0, 8, [2, 3, 4], id="2 regions"),
        pytest.param(0, 12, [1, 2, 3], id="3 regions"),
        pytest.param(0, 16, [1, 2, 3], id="4 regions"),
    ],
)
def test_levels(ours, theirs, levels):
    scouts, target = army(11, south(ours)), army(21, south(theirs), men=4000)
    reports = [report(name, target, scouts=scouts) for name in ("marginal", "success", "major")]
    assert [each.sighting.level for each in reports] == levels
    assert all(each.true and each.reader == RED for each in reports)


def test_a_failure_reports_nothing():
    assert report("failure", army(21, HERE)) is None


UNTOLD = (("", 0), ("", 0))
TYPES = ((HORSE, 0), (FOOT, 0))
STRENGTHS = ((HORSE, 200), (FOOT, 200))


@pytest.mark.parametrize(
    ("level", "hexes", "result", "within", "heading", "divisions", "exact", "units"),
    [
        (1, 12, "marginal", 4, None, None, False, ()),
        (2, 12, "success", 2, "north", None, False, ()),
        (3, 12, "major", 0, "north", 3, False, ()),
        (4, 0, "marginal", 0, "north", 3, True, (UNTOLD,) * 3),
        (4, 8, "major", 0, "north", 3, True, (UNTOLD,) * 3),
        (5, 0, "success", 0, "north", 3, True, (TYPES,) * 3),
        (6, 0, "major", 0, "north", 3, True, (STRENGTHS,) * 3),
    ],
)
def test_what_each_level_tells(level, hexes, result, within, heading, divisions, exact, units):
    target = army(21, south(hexes), troops=[FOOT, HORSE], men=200, divisions=3)
    seen = report(result, tired(target, trail=(Departure(3, south(hexes + 1)),))).sighting
    assert (seen.level, seen.day, seen.scouts) == (level, SATURDAY, (SCOUTS.named,))
    assert (seen.domain, seen.least_men, seen.most_men) == (BLUE, 601, 3000)
    assert seen.region.distance(target.hex.region) <= seen.vagueness == within
    assert (seen.heading, seen.divisions, seen.units) == (heading, divisions, units)
    assert seen.hex == (target.hex if exact else None)


@pytest.mark.parametrize(("least", "most"), BANDS)
def test_size_bands(least, most):
    for men in (least, most or 500_000):
        seen = report("marginal", army(21, HERE, men=men)).sighting
        assert (seen.least_men, seen.most_men) == (least, most)


def test_a_force_is_reported_whole_at_the_hex_of_its_largest_army():
    seen = report("major", army(21, south(1)), army(22, south(2), divisions=2, units=3)).sighting
    assert (seen.hex, seen.heading, seen.divisions) == (south(2), "still", 3)
    assert [len(division) for division in seen.units] == [3, 3, 1]


@pytest.mark.parametrize(("regions", "radius", "centres"), [(3, 4, 40), (1, 2, 18)])
def test_a_vague_area_holds_the_truth_anywhere_but_at_its_centre(regions, radius, centres):
    target = army(21, away(regions), men=1000)
    drawn = {report("marginal", target, seed=seed).sighting.region for seed in range(200)}
    assert {region.distance(target.hex.region) for region in drawn} == set(range(1, radius + 1))
    assert len(drawn) >= centres


def test_a_vague_area_is_centred_on_the_map():
    land, target = plain(columns=1, rows=14), army(21, at(13), men=1000)
    reports = [
        report("marginal", target, scouts=army(11, at(1)), seed=n, land=land) for n in range(30)
    ]
    assert {each.sighting.region for each in reports} == {(0, 0), (0, 1), (0, 2)}


def test_a_report_names_no_enemy_and_nothing_links_it_to_the_next():
    first = army(21, HERE, troops=[FOOT, HORSE, FOOT]), army(22, HERE, divisions=2)
    second = army(28, HERE, divisions=2), army(27, HERE, troops=[HORSE, FOOT, FOOT], strategy=3)
    second = second[0], replace(second[1], divisions=second[1].divisions[::-1], stance=EVASIVE)
    assert report("major", *first).sighting == report("major", *second).sighting
    assert "Army 2" not in str(codec.dump(report("major", *first).sighting))


def test_the_order_of_divisions_does_not_show():
    mixed = army(21, HERE).divisions + army(22, HERE, troops=HORSE).divisions
    forward, backward = (replace(army(21, HERE), divisions=d) for d in (mixed, mixed[::-1]))
    assert report("major", forward).sighting == report("major", backward).sighting


def shape(seen):
    filled = [each.name for each in fields(seen) if getattr(seen, each.name) not in (None, ())]
    unit_details = {unit for division in seen.units for unit in division}
    told = [name for name in filled if name != "most_men"]
    return seen.day, seen.scouts, seen.domain, seen.level, seen.vagueness, told, unit_details


def is_true_of(seen, target):
    """Whether everything in a marginal report holds of an army that has stood still."""
    return (
        seen.least_men <= target.men <= (seen.most_men or target.men)
        and seen.region.distance(target.hex.region) <= seen.vagueness
        and seen.hex in (None, target.hex)
        and seen.heading in (None, "still")
        and seen.divisions in (None, len(target.divisions))
        and sorted(map(len, seen.units)) in ([], sorted(len(d.units) for d in target.divisions))
    )


@st.composite
def targets_in_range(draw):
    hexes, least = draw(st.sampled_from([(0, 1), (2, 1), (4, 1), (8, 121), (12, 601), (16, 3001)]))
    divisions, units = draw(st.integers(1, 4)), draw(st.integers(1, 8))
    men = -(-least * draw(st.sampled_from([1, 2, 5, 30])) // (divisions * units))
    return army(21, south(hexes), divisions=divisions, units=units, men=men)


@quick(200)
@given(targets_in_range(), st.integers(0, 10_000))
def test_a_false_report_looks_marginal_and_is_untrue(target, seed):
    true, false = (report(result, target, seed=seed) for result in ("marginal", "catastrophe"))
    lie = false.sighting
    assert shape(lie) == shape(true.sighting)
    assert (lie.least_men, lie.most_men) in BANDS
    assert not lie.units or (len(lie.units) == lie.divisions and all(lie.units))
    assert is_true_of(true.sighting, target)
    assert not is_true_of(lie, target)
    assert not false.true
    assert not false.covered


@quick(200)
@given(targets_in_range(), st.integers(0, 10_000))
def test_a_false_report_is_one_that_these_scouts_could_have_made(target, seed):
    lie = report("catastrophe", target, seed=seed).sighting
    distances = {HOME.distance(region) for region in lie.region.within(lie.vagueness)}
    assert distances & {1: {3, 4}, 2: {1, 2}, 3: {0}, 4: {0}}[lie.level]
    assert lie.region in GRASS.land_regions
    assert lie.hex in (None, HERE)
    assert lie.level > 1 or lie.least_men > 600


@pytest.mark.parametrize("men", [30, 35, 40, 100, 300, 10_000])
def test_a_false_report_is_untrue_even_where_every_vague_area_covers_the_map(men):
    land, scouts = plain(columns=1, rows=14), army(11, at(1))
    target = army(21, at(13), units=24, men=men)
    for seed in range(30):
        lie = report("catastrophe", target, scouts=scouts, seed=seed, land=land).sighting
        assert not is_true_of(lie, target)
        assert lie.least_men > 600


def test_the_gm_sees_the_truth_beside_a_false_report():
    state = world(SCOUTS, army(21, away(1), divisions=3), day=SATURDAY)
    outcome = play_day(state, LoadedDice(weekly=2))
    scouted = events_of(outcome, Scouted)[0]
    assert scouted.roll.result == "catastrophe"
    assert (scouted.target.hex, scouted.target.men, scouted.target.divisions) == (away(1), 90, 3)
    assert [scouted.sighting] == sightings(outcome, RED)


def test_r4_a_meeting_report_names_where_the_target_was_when_it_was_seen():
    state = world(army(11, at(3)), sent(army(21, at(1)), at(40)))
    outcome = play_week(state, LoadedDice(SEES))
    [seen] = sightings(outcome, RED)
    assert (seen.day, seen.hex, seen.heading) == (1, at(3), "south")
    assert find(outcome, 21).hex == at(17)


def test_r4_a_weekly_report_is_made_after_the_march_and_never_updated():
    state = world(army(11, Hex(2, 17)), sent(army(21, at(1)), at(40), start_day=4))
    first = play_week(state, LoadedDice(weekly=12))
    [seen] = sightings(first, RED)
    assert (seen.day, seen.hex) == (SATURDAY, at(17))

    second = play_week(first.state, LoadedDice(weekly=12))
    assert find(second, 21).hex == at(33)
    assert [each.sighting for each in second.state.reports if each.reader == RED] == [seen]
