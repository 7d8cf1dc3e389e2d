"""An order to halt on a Saturday that brings a report from nearby."""

from dataclasses import replace

import pytest

from rulebook import marching
from rulebook.events import HaltedOnSighting, Marched
from rulebook.hexes import Hex, Region
from rulebook.reports import Sighting, alarms
from tests.rulebook.builders import (
    GRASS,
    OFFENSIVE,
    RED,
    RULES,
    SEES,
    LoadedDice,
    army,
    at,
    centre,
    changed,
    events_of,
    find,
    play_week,
    sent,
    sightings,
    world,
)

WARY = sent(army(11, at(1)), at(40), halt_on_sighting=True)
"""On Saturday it stands at 0117, the centre of region (0, 4)."""


def halts(outcome):
    return [(event.day, event.army.serial) for event in events_of(outcome, HaltedOnSighting)]


@pytest.mark.parametrize(
    ("enemy", "dice", "halted"),
    [
        pytest.param(Hex(2, 17), 12, True, id="own region"),
        pytest.param(centre(1, 4), 12, True, id="next region"),
        pytest.param(centre(2, 4), 12, False, id="two regions away"),
        pytest.param(Hex(2, 17), 4, False, id="near but unseen"),
        pytest.param(Hex(2, 17), 2, True, id="a false report"),
    ],
)
def test_it_halts_on_a_report_from_its_region_or_the_next(enemy, dice, halted):
    outcome = play_week(world(WARY, army(21, enemy, men=200)), LoadedDice(weekly=dice))
    assert halts(outcome) == ([(7, 11)] if halted else [])
    assert find(play_week(outcome.state), 11).hex == at(17 if halted else 33)


def test_an_army_without_that_order_marches_on():
    state = world(sent(army(11, at(1)), at(40)), army(21, Hex(2, 17)))
    outcome = play_week(state, LoadedDice(weekly=12))
    assert sightings(outcome, RED)
    assert halts(outcome) == []


def test_a_report_from_another_day_does_not_halt_it():
    state = world(WARY, army(21, at(16)))
    outcome = play_week(state, LoadedDice(SEES, weekly=4))
    assert [seen.day for seen in sightings(outcome, RED)] == [4]
    assert halts(outcome) == []


def test_a_halted_army_is_told_once_keeps_its_route_and_can_be_sent_on():
    dice = LoadedDice(weekly=12)
    second = play_week(play_week(world(WARY, army(21, Hex(2, 17))), dice).state, dice)
    assert halts(second) == events_of(second, Marched) == []

    waiting = find(second, 11)
    assert marching.forecast(waiting, 15, GRASS, RULES)[0][0] == (15, at(18))
    resumed = replace(waiting, order=replace(waiting.order, halted=False))
    assert find(play_week(changed(second.state, resumed)), 11).hex == at(33)


def test_an_army_in_a_battle_is_not_also_halted():
    outcome = play_week(world(WARY, army(21, at(3), OFFENSIVE)), LoadedDice(SEES, weekly=12))
    assert len(outcome.new_battles) == 1
    assert halts(outcome) == []


@pytest.mark.parametrize(
    ("regions", "vagueness", "scout", "halted"),
    [
        (1, 0, 11, True),
        (2, 0, 11, False),
        (3, 2, 11, True),
        (4, 2, 11, False),
        pytest.param(5, 4, 11, False, id="a level that comes only from far away"),
        (6, 4, 11, False),
        pytest.param(1, 0, 12, True, id="another army's exact report"),
        pytest.param(0, 2, 12, False, id="another army's vague report"),
    ],
)
def test_only_what_the_report_says_decides(regions, vagueness, scout, halted):
    seen = Sighting(
        day=7,
        scouts=(army(scout, at(1)).named,),
        domain=2,
        level={4: 1, 2: 2, 0: 3}[vagueness],
        least_men=601,
        most_men=3000,
        region=Region(0, regions),
        vagueness=vagueness,
        hex=None,
        heading=None,
        divisions=None,
        units=(),
    )
    assert alarms(seen, WARY, RULES) is halted
