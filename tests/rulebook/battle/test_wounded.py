"""The wounded coming back."""

import json
from dataclasses import replace

import pytest

from rulebook import codec
from rulebook.armies import Unit
from rulebook.events import Healed
from rulebook.wounded import Convalescent
from tests.rulebook.battle.musters import BOWS, HERE, SPEARS, clash, host
from tests.rulebook.builders import RED, at, events_of, find, officer, play_day, world

HOME = host(11, [BOWS], [(SPEARS, 14)])
UNIT, SPARE = HOME.units[1].serial, 999


def hurt(men=4):
    unit, division = Unit(UNIT, SPEARS, men), HOME.divisions[1].named
    return Convalescent(RED, 10, unit, HOME.named, division, HERE, SPARE, officer(7))


def healed(*armies, men=4, day=10, **rest):
    return play_day(world(*armies, day=day, wounded=(hurt(men),), **rest))


def strengths(army):
    return [[(unit.serial, unit.men) for unit in d.units] for d in army.divisions]


@pytest.mark.parametrize(("day", "men", "waiting"), [(9, 44, 1), (10, 48, 0), (12, 48, 0)])
def test_they_return_on_their_day_or_as_soon_after_as_can_be(day, men, waiting):
    outcome = healed(HOME, day=day)
    assert (find(outcome, 11).men, len(outcome.state.wounded)) == (men, waiting)
    assert [event.men for event in events_of(outcome, Healed)] == ([] if waiting else [4])


def test_they_go_to_their_unit_wherever_it_is():
    far = replace(host(12, [BOWS]), hex=at(30))
    far = replace(far, divisions=(replace(far.divisions[0], units=HOME.divisions[1].units),))
    left = replace(HOME.divisions[1], units=(Unit(5, BOWS, 30),))
    outcome = healed(replace(HOME, divisions=(HOME.divisions[0], left)), far)
    assert strengths(find(outcome, 12)) == [[(UNIT, 18)]]


def test_a_destroyed_unit_forms_again_in_its_division():
    left = replace(HOME.divisions[1], units=(Unit(5, BOWS, 30),))
    outcome = healed(replace(HOME, divisions=(HOME.divisions[0], left)))
    assert strengths(find(outcome, 11))[1] == [(5, 30), (UNIT, 4)]


def test_those_who_no_longer_fit_form_a_unit_beside_it():
    assert strengths(find(healed(HOME, men=20), 11))[1] == [(UNIT, 30), (SPARE, 4)]


@pytest.mark.parametrize(("distant", "joined"), [(11, 11), (13, 12)])
def test_without_a_division_they_go_to_their_army_or_else_the_domains_nearest(distant, joined):
    far = replace(host(14, [BOWS]), serial=distant, hex=at(40))
    near = replace(host(12, [BOWS]), hex=HERE._replace(row=HERE.row + 3))
    outcome = healed(far, near, host(21, [BOWS]))
    assert [each.serial for each in outcome.state.armies if each.men == 34] == [joined]


def test_with_no_army_left_they_form_one_where_they_fell():
    [raised] = healed().state.armies
    assert (raised.named, raised.hex, raised.leader) == (HOME.named, HERE, officer(7))
    assert strengths(raised) == [[(UNIT, 4)]]


def test_they_wait_while_their_army_is_in_a_battle():
    battle = clash(HOME, host(21, [BOWS]))
    outcome = healed(*battle.armies, battles=(battle.meeting,))
    assert (find(outcome, 11).men, outcome.state.wounded) == (44, (hurt(),))


def test_they_read_back_as_they_were_stored():
    assert codec.load(Convalescent, json.loads(json.dumps(codec.dump(hurt())))) == hurt()
