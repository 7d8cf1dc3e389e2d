"""A route runs through the waypoints by the quickest way."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from rulebook.routes import plan_march
from tests.rulebook.builders import GRASS, RULES, TERRAINS, at, hexes, painted, plain, quick

MILES = dict(zip(TERRAINS, [6, 6, 9, 9, 9, 9, 12, 12, 12], strict=True))
ALONG_A_ROAD = {6: 4, 9: 6, 12: 8}
SIDE = 7
PLACES = hexes((1, SIDE), (1, SIDE))


def cost(land, here, there):
    miles = MILES[land.terrain_at(there)]
    on_road = any({here, there} == set(link) for road in land.roads for link in pairwise(road))
    return ALONG_A_ROAD[miles] if on_road else miles


def dijkstra(land, start):
    """The miles to every hex that can be reached."""
    settled, reached = {}, {start: 0}
    while reached:
        here = min(reached, key=reached.get)
        settled[here] = reached.pop(here)
        for there in here.neighbours():
            if there in land and land.terrain_at(there) != "water" and there not in settled:
                miles = settled[here] + cost(land, here, there)
                reached[there] = min(miles, reached.get(there, miles))
    return settled


@st.composite
def maps(draw):
    chance = draw(st.randoms(use_true_random=True))
    water = ["water"] * draw(st.sampled_from([0, 2, 7]))
    land = HexMap(SIDE, SIDE, tuple(chance.choices(TERRAINS + water, k=SIDE * SIDE)))
    roads = []
    for _ in range(draw(st.integers(0, 4))):
        road = [draw(PLACES)]
        for _ in range(8):
            road.append(chance.choice([h for h in road[-1].neighbours() if h in land]))
        roads.append(tuple(road))
    return replace(land, roads=tuple(roads))


def refusal(start, waypoints, land):
    with pytest.raises(Refusal) as refused:
        plan_march(start, waypoints, land, RULES)
    return refused.value.code


@quick(40)
@given(maps(), PLACES)
def test_every_route_is_as_quick_as_dijkstra_finds(land, start):
    land = painted(land, {start: "hills"})
    miles = dijkstra(land, start)
    for goal in land.hexes():
        if goal not in miles:
            wet = land.terrain_at(goal) == "water"
            assert refusal(start, [goal], land) == ("water" if wet else "no-way-through")
            continue
        way = [start, *plan_march(start, [goal], land, RULES).route]
        assert way[-1] == goal
        assert all(here.distance(there) == 1 for here, there in pairwise(way))
        assert sum(cost(land, *step) for step in pairwise(way)) == miles[goal]


@pytest.mark.parametrize(
    ("waypoints", "kept", "route"),
    [
        ([4], [4], [2, 3, 4]),
        ([4, 2], [4, 2], [2, 3, 4, 3, 2]),
        ([3, 1], [3, 1], [2, 3, 2, 1]),
        ([1, 3, 3], [3], [2, 3]),
        ([1], [], []),
        ([], [], []),
    ],
)
def test_waypoints_are_visited_in_order(waypoints, kept, route):
    order = plan_march(at(1), [at(row) for row in waypoints], GRASS, RULES)
    assert order.waypoints == tuple(map(at, kept))
    assert order.route == tuple(map(at, route))


def test_a_route_goes_round_water():
    land = painted(plain(columns=2, rows=3), {at(2): "water"})
    assert plan_march(at(1), [at(3)], land, RULES).route == ((2, 1), (2, 2), (1, 3))


def test_a_longer_road_is_taken_when_it_is_quicker():
    road = (at(1), Hex(2, 1), Hex(2, 2), Hex(2, 3), at(4))
    assert plan_march(at(1), [at(4)], replace(GRASS, roads=(road,)), RULES).route == road[1:]


@pytest.mark.parametrize(("goal", "code"), [(2, "water"), (3, "no-way-through"), (4, "water")])
def test_water_cannot_be_entered_or_crossed(goal, code):
    strait = painted(plain(columns=1, rows=3), {at(2): "water"})
    assert refusal(at(1), [at(goal)], strait) == code


@pytest.mark.parametrize(
    ("waypoints", "code"),
    [([at(2), at(1)] * 26, "too-many-waypoints"), ([at(40), at(1)] * 13, "route-too-long")],
)
def test_an_endless_order_is_refused(waypoints, code):
    assert refusal(at(1), waypoints, GRASS) == code
