"""What is set by hand, and the start, the turns and the end of a game."""

import pytest

from rulebook.tabletop.shturm.course import EndGame, NextTurn
from rulebook.tabletop.shturm.fielding import FieldCompany, SetPoints
from rulebook.tabletop.shturm.lists import Running
from rulebook.tabletop.shturm.marking import MarkMachine, MarkMen, MarkStructure, Station
from rulebook.tabletop.shturm.morale import Morale
from rulebook.tabletop.shturm.state import Fight, Force, Health, Stance
from rulebook.tabletop.shturm.structures import structure
from rulebook.tabletop.shturm.support import LaySmoke
from tests.tabletop.shturm.fighting import (
    BUNKER,
    COVER,
    GUN,
    HILL,
    HOUSE,
    PLANE,
    PRIVATE,
    SCOUT,
    SERGEANT,
    SQUAD,
    TANK,
    attack,
    blue,
    blue_machine,
    codes,
    company,
    fight,
    garrison,
    play,
    red,
    refusal,
    shelling,
    thrown,
)


def test_a_man_is_in_one_place_at_a_time():
    state = fight()
    for where, expected in [
        ({"inside": HOUSE}, (HOUSE, None, False)),
        ({"aboard": TANK}, (None, TANK, False)),
        ({"height": True}, (None, None, True)),
        ({}, (None, None, False)),
    ]:
        play(state, Station(0, (SERGEANT,), **where))
        assert (red(state).inside, red(state).aboard, red(state).height) == expected


def test_a_man_who_changes_his_cover_must_be_spotted_again():
    state = fight()
    garrison(state, HOUSE, SERGEANT)
    play(state, attack(arm="spot"), 11)
    play(state, Station(1, (SERGEANT,), COVER))
    assert thrown(play(state, attack(), 1)) == [("spot", 0)]


def test_men_are_marked():
    state = fight()
    garrison(state, HOUSE, SERGEANT, fired=False)
    play(state, MarkMen(1, (SERGEANT, PRIVATE), Health.WOUNDED, Stance.DUG_IN, fired=True))
    assert (blue(state, PRIVATE).health, blue(state, PRIVATE).stance) == ("wounded", "dug-in")
    assert thrown(play(state, shelling(GUN, HOUSE), 1)) == [("hit", 0)]
    play(state, MarkMen(1, (SERGEANT,), fired=False))
    assert refusal(state, attack()) == "quiet-in-house"


def test_a_machine_is_marked_and_put_back():
    state = fight()
    tank = blue_machine(state)
    play(state, MarkMachine(1, TANK, damage=2, track=True))
    assert (tank.damage, tank.destroyed, tank.track) == (2, True, True)
    play(state, MarkMachine(1, TANK, destroyed=False, track=False))
    assert (tank.damage, tank.destroyed, tank.track) == (1, False, False)
    play(state, MarkMachine(1, GUN, height=True))
    assert blue_machine(state, GUN).height


@pytest.mark.parametrize(
    ("marks", "health", "left"),
    [
        ([{"damage": 1}], "fit", "house"),
        ([{"damage": 2}], "wounded", "house"),
        ([{"damage": 3}], "killed", "light-cover"),
        ([{"damage": 3}, {"damage": 0}], "killed", "house"),
        ([{"razed": True}], "killed", None),
        ([{"razed": True}, {"damage": 1}], "killed", "house"),
    ],
)
def test_damage_set_by_hand_does_what_hits_would_and_less_brings_nobody_back(marks, health, left):
    state = fight()
    garrison(state, HOUSE, SERGEANT)
    for mark in marks:
        play(state, MarkStructure(HOUSE, **mark))
    house = structure(state, HOUSE)
    assert (blue(state).health, None if house.gone else house.kind) == (health, left)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Station(0, ()), "no-such-unit"),
        (Station(0, (SCOUT,)), "out-of-fight"),
        (Station(0, (SERGEANT,), HILL), "no-shelter"),
        (Station(0, (SERGEANT,), aboard=PLANE), "no-such-unit"),
        (Station(0, (SERGEANT,), HOUSE, TANK), "not-a-choice"),
        (Station(1, (SERGEANT,)), "table-not-your-side"),
        (MarkMen(0, (SERGEANT,)), "not-a-choice"),
        (MarkMen(0, (SCOUT,), stance=Stance.READY), "out-of-fight"),
        (MarkMen(1, (SERGEANT,), Health.KILLED), "table-not-your-side"),
        (MarkMachine(0, TANK), "not-a-choice"),
        (MarkMachine(0, TANK, damage=3), "damage-range"),
        (MarkMachine(0, TANK, track=True), "no-tracks"),
        (MarkMachine(0, TANK, height=True), "hill-for-guns"),
        (MarkMachine(1, TANK, destroyed=True), "table-not-your-side"),
        (MarkStructure(BUNKER, 7), "damage-range"),
        (MarkStructure(BUNKER, razed=True), "not-a-choice"),
        (MarkStructure(COVER, 1), "cover-unharmed"),
        (NextTurn(3), "table-moved-on"),
        (FieldCompany(0, "Late", company()), "already-begun"),
        (SetPoints(50), "table-referee-only"),
    ],
)
def test_what_is_refused(action, code):
    state = fight(company(running=Running.WHEELS))
    red(state, SCOUT).health = Health.KILLED
    assert refusal(state, action, side=0) == code


def test_no_order_of_turns_is_enforced():
    state = fight()
    for side in (1, 1, 0, 1):
        assert codes(play(state, attack(side=side), 1, side=side))[-1] == "no-hits"


@pytest.mark.parametrize("winner", [0, 1, None])
def test_nothing_is_fought_before_both_are_fielded_or_after_the_end(winner):
    ended = fight()
    play(ended, EndGame(winner))
    assert (ended.moment, ended.winner) == ("over", winner)
    for action in (
        attack(),
        Morale(0, SQUAD, True),
        LaySmoke(0),
        NextTurn(2),
        EndGame(0),
        Station(0, (SERGEANT,)),
        MarkStructure(HOUSE, 1),
    ):
        assert refusal(Fight(), action) == "not-begun"
        assert refusal(ended, action) == "game-over"


def test_a_company_is_held_to_the_tables_points():
    state, field = Fight(), FieldCompany(0, "Guards", company())
    assert state.points == 100
    assert refusal(state, SetPoints(0)) == "points-range"
    play(state, SetPoints(10))
    assert refusal(state, field) == "over-points"
    play(state, SetPoints(60))
    play(state, field)
    assert refusal(state, SetPoints(100)) == "points-fixed"


def test_a_company_is_secret_until_both_are_fielded():
    state = Fight()
    first = play(state, FieldCompany(0, "Guards", company()))
    assert state.seen_by([1]).forces[0] == Force(fielded=True)
    assert state.seen_by([0]).forces[0].name == "Guards"
    second = play(state, FieldCompany(1, "Grenadiers", company()))
    assert state.seen_by([]) == state
    assert (first.reveals, second.reveals) == (False, True)
