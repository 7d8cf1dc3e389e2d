"""A made-up country from a seed: heights make coasts and ranges, and rain makes the rest."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rulebook.dice import Dice
from rulebook.hexes import Hex
from rulebook.hexmap import WATER, HexMap

Field = dict[Hex, float]


class Climate(NamedTuple):
    lowlands: tuple[tuple[float, str], ...]
    """From the driest to the wettest, each with the share of lowland at which it ends."""
    river_hexes: int
    """How many hexes must drain through one to make a river there."""


CLIMATES = {
    "temperate": Climate(
        ((0.12, "scrubland"), (0.6, "grassland"), (0.95, "forest"), (1, "swamp")), 14
    ),
    "arid": Climate(
        ((0.38, "desert"), (0.56, "barrens"), (0.84, "scrubland"), (1, "grassland")), 30
    ),
    "tropical": Climate(
        ((0.08, "scrubland"), (0.36, "grassland"), (0.9, "jungle"), (1, "swamp")), 11
    ),
}
SEA_SHARES = {"coast": 0.26, "island": 0.46, "inland": 0.03}
_MOUNTAINS, _HILLS = 0.1, 0.17
_SHORTEST_RIVER = 4


def generate(columns: int, rows: int, seed: str, shape: str, climate: str) -> HexMap:
    """The same arguments always give the same map, and it always has some land."""
    dice, grid = Dice(seed), HexMap(columns, rows, ())
    hexes = grid.hexes()
    span = max(5.0, math.sqrt(len(hexes)) / 3)
    swell, tilt = _noise(dice, "height", hexes, span), _tilt(dice, grid, shape)
    height = {place: swell[place] + tilt(place) for place in hexes}
    level = _ranks(height, hexes)
    land = [place for place in hexes if level[place] > SEA_SHARES[shape]]

    # A range follows a line along which smooth noise crosses its middle, and fades near the sea.
    folds = _noise(dice, "ranges", land, min(span * 1.2, 22), octaves=3)
    ridge = _ranks({place: -abs(folds[place] - 0.5) for place in land}, land)
    rough = _noise(dice, "roughness", land, 2.5, octaves=2)
    relief = _ranks({p: ridge[p] + 0.55 * level[p] + 0.3 * rough[p] for p in land}, land)
    outflow = _drainage(grid, {p: 0.7 * relief[p] + level[p] + 0.5 * rough[p] for p in land})
    least = CLIMATES[climate].river_hexes * max(1, span / 10)
    rivers = _rivers(outflow, least)

    terrain = {
        place: "mountains" if relief[place] > 1 - _MOUNTAINS else "hills"
        for place in land
        if relief[place] > 1 - _MOUNTAINS - _HILLS
    }
    lowland = [place for place in land if place not in terrain]
    banks = {place for river in rivers for place in river}
    rain = _noise(dice, "rain", lowland, min(span * 0.7, 12))
    damp = {p: rain[p] + 0.06 * (p in banks) - 0.08 * relief[p] + 0.15 * rough[p] for p in lowland}
    for place, rank in _ranks(damp, lowland).items():
        terrain[place] = next(kind for most, kind in CLIMATES[climate].lowlands if rank <= most)
    return HexMap(columns, rows, tuple(terrain.get(p, WATER) for p in hexes), rivers=rivers)


def _noise(dice: Dice, purpose: str, hexes: list[Hex], span: float, octaves: int = 4) -> Field:
    """Between 0 and 1, in smooth swells about `span` hexes across with smaller ones upon them."""
    found = dict.fromkeys(hexes, 0.0)
    if not hexes:
        return found
    columns, rows = (max(values) for values in zip(*hexes, strict=True))
    for octave in range(octaves):
        step, weight = max(1.2, span / 2**octave), 0.5**octave / (2 - 0.5 ** (octaves - 1))
        stream = dice.stream(0, purpose, octave)
        knots = [
            [stream.roll(256) / 256 for _ in range(int(columns / step) + 2)]
            for _ in range(int((rows + 1) / step) + 2)
        ]
        across = [_between(column * 0.87 / step) for column in range(columns + 1)]
        down = [_between(half / 2 / step) for half in range(2 * rows + 1)]
        for place in hexes:
            (x, u), (y, v) = across[place.column], down[2 * place.row - place.column % 2]
            upper = knots[y][x] * (1 - u) + knots[y][x + 1] * u
            lower = knots[y + 1][x] * (1 - u) + knots[y + 1][x + 1] * u
            found[place] += weight * (upper * (1 - v) + lower * v)
    return found


def _between(position: float) -> tuple[int, float]:
    part = position % 1
    return int(position), part * part * (3 - 2 * part)


def _tilt(dice: Dice, grid: HexMap, shape: str) -> Callable[[Hex], float]:
    """What sinks the sea's part of the map: one side of it, or its whole rim."""
    east, south = dice.stream(0, "sea").pick(
        [(1, 0), (-1, 0), (0, 1), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7)]
    )

    def tilt(place: Hex) -> float:
        x, y = (2 * place.column - 1) / grid.columns - 1, (2 * place.row - 1) / grid.rows - 1
        if shape == "island":
            return -0.3 * (x * x + y * y) - 0.5 * max(abs(x), abs(y)) ** 8
        return 0.3 * (x * east + y * south) if shape == "coast" else 0

    return tilt


def _ranks(field: Mapping[Hex, float], hexes: Iterable[Hex]) -> Field:
    """For each hex, the share of them that are no higher."""
    ordered = sorted(hexes, key=field.__getitem__)
    return {place: rank / len(ordered) for rank, place in enumerate(ordered, 1)}


def _drainage(grid: HexMap, height: Field) -> dict[Hex, Hex | None]:
    """Where each land hex drains, listed from the mouths upstream. None is off the map's edge.

    The land is flooded from its shores, lowest first, so water finds a way out of every hollow.
    """
    outflow: dict[Hex, Hex | None] = {}
    front = []
    for place in height:
        beyond = [other for other in place.neighbours() if other not in height]
        if beyond:
            outflow[place] = next((other for other in beyond if other in grid), None)
            front.append((height[place], place))
    heapify(front)
    while front:
        flooded, here = heappop(front)
        for there in here.neighbours():
            if there in height and there not in outflow:
                outflow[there] = here
                heappush(front, (max(height[there], flooded * 0.7 + height[there] * 0.3), there))
    return outflow


def _rivers(outflow: Mapping[Hex, Hex | None], least: float) -> tuple[tuple[Hex, ...], ...]:
    """Each runs from its source to the sea, the edge, or a longer river."""
    drained: Counter[Hex | None] = Counter()
    from_mouth: dict[Hex | None, int] = {}
    for place, below in outflow.items():
        from_mouth[place] = from_mouth.get(below, 0) + 1
    for place, below in reversed(list(outflow.items())):
        drained[below] += drained[place] + 1
    # A source lies some way above where the water has gathered, which puts it in the hills.
    sources = [place for place in outflow if drained[place] >= least / 4]
    rivers, wet = [], set[Hex]()
    for source in sorted(sources, key=lambda place: -from_mouth[place]):
        course = [source]
        while course[-1] not in wet and (below := outflow.get(course[-1])):
            course.append(below)
        if len(course) > _SHORTEST_RIVER and drained[course[-2]] >= least * 1.5:
            rivers.append(tuple(course))
            wet.update(course)
    return tuple(rivers)
