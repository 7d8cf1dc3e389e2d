"""The quickest way through waypoints. It knows terrain and roads, and nothing of armies."""

from collections.abc import Sequence
from heapq import heappop, heappush

from rulebook.armies import Order
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from rulebook.tables import Rules

MAX_WAYPOINTS = 50
MAX_ROUTE_HEXES = 1000


def plan_march(start: Hex, waypoints: Sequence[Hex], land: HexMap, rules: Rules) -> Order:
    """An order to march from `start` through the waypoints, at the normal pace and at once."""
    if len(waypoints) > MAX_WAYPOINTS:
        raise Refusal("too-many-waypoints", most=MAX_WAYPOINTS)
    kept: list[Hex] = []
    route: list[Hex] = []
    for waypoint in waypoints:
        here = kept[-1] if kept else start
        if not land.is_land(waypoint):
            raise Refusal("water", hex=land.name(waypoint))
        if waypoint != here:
            kept.append(waypoint)
            route += quickest_way(here, waypoint, land, rules)
        if len(route) > MAX_ROUTE_HEXES:
            raise Refusal("route-too-long", most=MAX_ROUTE_HEXES)
    return Order(waypoints=tuple(kept), route=tuple(route))


def quickest_way(start: Hex, goal: Hex, land: HexMap, rules: Rules) -> list[Hex]:
    """The hexes entered on the way (A*). Of equally quick ways it takes the straightest."""
    if land.landmasses[start] != land.landmasses.get(goal):
        raise Refusal("no-way-through", start=land.name(start), hex=land.name(goal))
    cheapest = min(
        min(ground.miles, ground.road_miles) if land.roads else ground.miles
        for ground in rules.terrain.values()
    )
    (start_q, start_r), (goal_q, goal_r) = start.axial, goal.axial
    # A cost is (miles, how far the way has strayed from the straight line).
    best = {start: (0, 0)}
    came_from: dict[Hex, Hex] = {}
    done: set[Hex] = set()
    frontier = [(0, 0, start)]
    while (here := heappop(frontier)[2]) != goal:
        if here in done:
            continue
        done.add(here)
        miles, strayed = best[here]
        for there, q, r, terrain, by_road in land.ways_from(here):
            if there in done:
                continue
            ground = rules.terrain[terrain]
            aside = abs((q - start_q) * (goal_r - start_r) - (r - start_r) * (goal_q - start_q))
            cost = (miles + (ground.road_miles if by_road else ground.miles), strayed + aside)
            if there not in best or cost < best[there]:
                best[there] = cost
                came_from[there] = here
                heappush(frontier, (cost[0] + cheapest * there.distance(goal), cost[1], there))
    way = []
    while here != start:
        way.append(here)
        here = came_from[here]
    return way[::-1]
