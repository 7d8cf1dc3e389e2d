"""A side is aware by its roll at the meeting, or by an earlier report."""

from dataclasses import replace
from itertools import count

import pytest

from rulebook.events import Encountered, Scouted
from rulebook.hexes import Hex
from rulebook.organisation import split
from tests.rulebook.builders import (
    BLUE,
    EVASIVE,
    MISSES,
    OFFENSIVE,
    RED,
    RULES,
    SATURDAY,
    SEES,
    LoadedDice,
    army,
    at,
    changed,
    events_of,
    find,
    meetings,
    plain,
    play_day,
    sent,
    side_of,
    sightings,
    told,
    world,
)

HILLS = plain("hills")
"""Two small armies that meet here have no modifier in all."""

CAMP = at(5)
"""The centre of a region that runs from 0104 to 0107."""


def scouted(dice=12, scouts_row=7):
    """A Saturday on which red's scouts roll against blue's camp, and blue's fail."""
    state = world(army(11, at(scouts_row), OFFENSIVE), army(21, CAMP, divisions=2), day=SATURDAY)
    return play_day(state, LoadedDice(weekly={RED: dice, BLUE: 5}))


def blunder(state, into=CAMP, day=8, serial=11):
    """A side that marches into a hex from the one beside it, where both meeting rolls fail."""
    comer = sent(army(serial, Hex(2, into.row), OFFENSIVE), into)
    outcome = play_day(changed(replace(state, day=day), comer), LoadedDice(MISSES, weekly=4))
    return side_of(meetings(outcome)[0], comer.domain)


@pytest.mark.parametrize(
    ("total", "aware", "level"),
    [(2, False, None), (5, False, None), (6, True, 4), (9, True, 5), (12, True, 6)],
)
def test_a_marginal_roll_or_better_makes_a_side_aware(total, aware, level):
    state = world(sent(army(11, at(1)), at(2)), army(21, at(2), EVASIVE), land=HILLS)
    outcome = play_day(state, LoadedDice(total))
    assert [side.aware for side in meetings(outcome)[0].sides] == [aware, aware]
    assert [seen.level for seen in sightings(outcome, RED)] == ([level] if level else [])


def test_r3_scouts_placed_the_enemy_in_this_region_and_the_meeting_roll_fails():
    saturday = scouted(dice=7)
    assert [seen.level for seen in sightings(saturday, RED)] == [3]

    state = changed(saturday.state, sent(find(saturday, 11), CAMP))
    [battle] = play_day(state, LoadedDice(MISSES)).new_battles
    red, blue = battle.sides
    assert (red.roll.result, red.aware, red.warned_on) == ("failure", True, SATURDAY)
    assert (blue.aware, battle.type) == (False, "envelopment")


@pytest.mark.parametrize(("day", "aware"), [(8, True), (14, True), (15, False)])
def test_a_report_warns_for_seven_days(day, aware):
    assert blunder(scouted().state, day=day).aware is aware


@pytest.mark.parametrize(("dice", "level", "aware"), [(8, 2, False), (11, 3, True)])
def test_a_report_warns_from_level_3(dice, level, aware):
    saturday = scouted(dice, scouts_row=9)
    assert [seen.level for seen in sightings(saturday, RED)] == [level]
    assert blunder(saturday.state).aware is aware


def test_a_false_report_does_not_warn():
    saturday = scouted(dice=2)
    assert [(seen.level, seen.region) for seen in sightings(saturday, RED)] == [(3, CAMP.region)]
    assert not blunder(saturday.state).aware


@pytest.mark.parametrize(("row", "aware"), [(4, True), (7, True), (3, False), (8, False)])
def test_a_report_warns_only_in_the_region_where_it_placed_the_enemy(row, aware):
    saturday = scouted()
    state = changed(saturday.state, replace(find(saturday, 21), hex=at(row)))
    assert blunder(state, into=at(row)).aware is aware


def test_a_report_does_not_warn_of_an_army_that_it_did_not_cover():
    assert not blunder(changed(scouted().state, army(22, at(4))), into=at(4)).aware


def test_it_is_enough_that_a_report_covered_one_of_the_armies_met():
    assert blunder(changed(scouted().state, army(22, CAMP, men=100))).aware


@pytest.mark.parametrize(("serial", "aware"), [(12, True), (31, False)])
def test_a_report_warns_every_army_of_its_domain_and_no_other(serial, aware):
    assert blunder(scouted().state, serial=serial).aware is aware


def test_splitting_does_not_shake_off_a_report():
    saturday = scouted()
    camp = find(saturday, 21)
    going = camp.divisions[1]
    stays, goes = split(
        camp, [going.units[0].serial], "New", going.commander.serial, count(25).__next__, RULES
    )
    assert blunder(changed(saturday.state, stays, replace(goes, hex=at(4))), into=at(4)).aware


def test_saturdays_report_warns_at_that_evenings_standing_meeting():
    state = world(army(11, CAMP), army(21, CAMP, OFFENSIVE), day=SATURDAY)
    [battle] = play_day(state, LoadedDice(MISSES, weekly={RED: SEES, BLUE: MISSES})).new_battles
    assert (battle.type, side_of(battle, RED).warned_on) == ("ambush", SATURDAY)


@pytest.mark.parametrize("total", [2, 4], ids=["catastrophe", "failure"])
def test_without_a_battle_an_unaware_side_learns_nothing(total):
    state = world(army(11, at(2)), sent(army(21, at(1)), at(9)), land=HILLS)
    outcome = play_day(state, LoadedDice({RED: total, BLUE: 8}))
    assert told(outcome, RED) == sightings(outcome, RED) == []
    assert [(e.domain, e.enemy, e.type) for e in events_of(outcome, Encountered)] == [
        (BLUE, RED, "no-battle")
    ]
    assert [event.kind for event in events_of(outcome, Scouted)] == ["meeting", "meeting"]


def test_in_a_battle_an_unaware_side_is_told_of_it_but_gets_no_false_report():
    red = army(11, at(2))
    state = world(red, sent(army(21, at(1), OFFENSIVE), at(9)), land=HILLS)
    outcome = play_day(state, LoadedDice({RED: 2, BLUE: 8}))
    assert told(outcome, RED) == [Encountered(1, RED, (red.named,), at(2), BLUE, "envelopment")]
    assert sightings(outcome, RED) == []
