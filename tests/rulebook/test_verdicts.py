"""Closing a battle with the GM's result: losses, retreat and orders."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Order
from rulebook.hexes import Hex
from rulebook.marching import heading
from rulebook.refusal import Refusal
from rulebook.roles import check_roles
from rulebook.verdicts import Verdict, close_battle, retreat_options
from tests.rulebook.builders import (
    BLUE,
    GRASS,
    GREEN,
    OFFENSIVE,
    RED,
    RULES,
    SEES,
    LoadedDice,
    army,
    changed,
    find,
    painted,
    play_day,
    quick,
    roles,
    sent,
    world,
)

NORTH, FIELD, SOUTH = Hex(5, 4), Hex(5, 5), Hex(5, 6)
SOUTH_EAST, NORTH_WEST = Hex(6, 5), Hex(4, 4)
TURN = 1
ATTACKER = sent(army(11, NORTH, OFFENSIVE, divisions=3, units=2), Hex(5, 20), given_turn=TURN)
DEFENDER, RESERVE = army(21, FIELD, units=2), army(22, FIELD)
FOUGHT = play_day(world(ATTACKER, DEFENDER, RESERVE, army(12, Hex(30, 30))), LoadedDice(SEES))
[BATTLE] = FOUGHT.new_battles


def close(winner, losses=None, retreats=None, state=FOUGHT.state):
    verdict = Verdict(winner, losses or {}, retreats or {})
    result, survivors = close_battle(BATTLE, TURN, verdict, state, RULES)
    return result, {each.serial: each for each in survivors}


def wiped_out(*parts):
    return {unit.serial: unit.men for part in parts for unit in part.units}


def with_land_only_at(*places):
    water = {place: "water" for place in FIELD.neighbours() if place not in places}
    return replace(FOUGHT.state, land=painted(GRASS, water))


@pytest.mark.parametrize(
    ("winner", "retreats", "red", "blue"),
    [
        pytest.param(BLUE, {}, NORTH, None, id="the loser goes back the way it came"),
        pytest.param(None, {}, None, None, id="a draw"),
        pytest.param(BLUE, {RED: SOUTH}, SOUTH, None, id="the GM picks the hex"),
        pytest.param(BLUE, {RED: None}, None, None, id="the GM lets the loser stay"),
        pytest.param(None, {RED: NORTH, BLUE: SOUTH}, NORTH, SOUTH, id="both retreat"),
    ],
)
def test_who_retreats(winner, retreats, red, blue):
    result, left = close(winner, retreats=retreats)
    assert (result.winner, [side.retreat for side in result.sides]) == (winner, [red, blue])
    assert {serial: each.hex for serial, each in left.items()} == {
        11: red or FIELD,
        21: blue or FIELD,
        22: blue or FIELD,
    }


@pytest.mark.parametrize(("home", "retreat"), [(Hex(5, 12), SOUTH), (Hex(1, 3), NORTH_WEST)])
def test_a_loser_that_never_marched_retreats_toward_its_own_land(home, retreat):
    state = replace(FOUGHT.state, owners={home: BLUE, Hex(6, 4): RED})
    assert close(RED, state=state)[1][21].hex == retreat


def test_a_retreat_shows_as_a_direction_of_march():
    _, left = close(RED, retreats={BLUE: SOUTH})
    assert heading(left[21], FOUGHT.state.day) == "south"


def test_the_way_it_came_goes_before_its_own_land():
    assert close(BLUE, state=replace(FOUGHT.state, owners={SOUTH: RED}))[1][11].hex == NORTH


@pytest.mark.parametrize(("serial", "retreat"), [(13, NORTH), (23, SOUTH_EAST), (31, SOUTH_EAST)])
def test_only_an_opposing_army_blocks_a_retreat(serial, retreat):
    state = changed(with_land_only_at(NORTH, SOUTH_EAST), army(serial, NORTH))
    assert close(BLUE, state=state)[1][11].hex == retreat


def test_a_loser_without_land_does_not_retreat_along_the_enemys_road():
    assert close(RED, state=with_land_only_at(NORTH, SOUTH))[1][21].hex == SOUTH


def test_the_gm_chooses_among_the_adjacent_land_hexes():
    assert retreat_options(BATTLE, with_land_only_at(NORTH, SOUTH)) == [NORTH, SOUTH]


@pytest.mark.parametrize(
    ("verdict", "code"),
    [
        ({"winner": GREEN}, "winner-not-in-battle"),
        ({"winner": RED, "losses": {DEFENDER.units[0].serial: 31}}, "impossible-loss"),
        ({"winner": RED, "losses": {DEFENDER.units[0].serial: -1}}, "impossible-loss"),
        ({"winner": RED, "losses": wiped_out(find(FOUGHT, 12))}, "impossible-loss"),
        ({"winner": RED, "losses": wiped_out(ATTACKER)}, "winner-destroyed"),
        ({"winner": RED, "retreats": {BLUE: Hex(5, 7)}}, "retreat-not-adjacent"),
        ({"winner": RED, "retreats": {BLUE: FIELD}}, "retreat-not-adjacent"),
        (
            {"winner": RED, "retreats": {BLUE: SOUTH}, "state": with_land_only_at(NORTH)},
            "retreat-not-adjacent",
        ),
        (
            {"winner": RED, "state": changed(with_land_only_at(NORTH), army(31, NORTH))},
            "nowhere-to-retreat",
        ),
    ],
)
def test_verdicts_that_are_refused(verdict, code):
    with pytest.raises(Refusal) as refused:
        close(**verdict)
    assert refused.value.code == code


def test_losses_weaken_units_and_remove_the_empty_ones():
    first, second = (unit.serial for unit in DEFENDER.units)
    result, left = close(RED, {first: 30, second: 12, RESERVE.units[0].serial: 0})
    assert [(unit.serial, unit.men) for unit in left[21].units] == [(second, 18)]
    red, blue = result.sides
    assert [(loss.unit, loss.had, loss.lost) for loss in blue.losses] == [
        (first, 30, 30),
        (second, 30, 12),
    ]
    assert (red.men_lost, blue.men_lost, blue.destroyed, blue.mended) == (0, 42, (), ())


def test_a_lost_division_mends_the_roles_and_the_player_is_told():
    van, main, rear = ATTACKER.divisions
    result, left = close(RED, wiped_out(main))
    held = [division.roles for division in left[11].divisions]
    assert held in (roles("v mr"), roles("vm r"))
    assert result.sides[0].mended == ((rear if held[0] == van.roles else van).named,)
    assert left[11].staff == (main.commander,)


def test_the_officers_of_a_destroyed_army_ride_with_one_that_survives():
    result, left = close(RED, wiped_out(DEFENDER))
    assert result.sides[1].destroyed == (DEFENDER.named,)
    assert (sorted(left), left[22].staff) == ([11, 22], (DEFENDER.leader,))


def test_a_side_that_is_wiped_out_needs_no_retreat():
    result, left = close(RED, wiped_out(DEFENDER, RESERVE), state=with_land_only_at())
    assert (list(left), result.sides[1].retreat) == ([11], None)


@pytest.mark.parametrize("winner", [RED, BLUE, None])
def test_a_route_from_before_the_meeting_is_cleared(winner):
    assert find(FOUGHT, 11).order.route
    assert close(winner)[1][11].order == Order()


@pytest.mark.parametrize(
    ("winner", "goal", "route"),
    [(RED, SOUTH, (SOUTH,)), (BLUE, SOUTH, (FIELD, SOUTH)), (BLUE, NORTH, ())],
)
def test_an_order_given_since_stands_and_is_replanned_after_a_retreat(winner, goal, route):
    state = changed(FOUGHT.state, sent(find(FOUGHT, 11), goal, given_turn=TURN + 1))
    assert close(winner, state=state)[1][11].order.route == route


UNITS = [unit.serial for each in (ATTACKER, DEFENDER, RESERVE) for unit in each.units]


@quick()
@given(st.fixed_dictionaries(dict.fromkeys(UNITS, st.sampled_from([30, 0, 7]))))
def test_every_man_is_either_lost_or_left_in_a_legal_army(losses):
    result, left = close(None, losses)
    assert sum(side.men_lost for side in result.sides) == sum(losses.values())
    assert sum(each.men for each in left.values()) == 270 - sum(losses.values())
    for each in left.values():
        assert all(d.units and all(unit.men for unit in d.units) for d in each.divisions)
        check_roles([division.roles for division in each.divisions], RULES)
