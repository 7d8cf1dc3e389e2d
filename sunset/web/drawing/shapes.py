"""SVG paths for hexes, areas and ways, in whole units so that they stay short."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulebook.hexes import Hex

RADIUS = 20
HALF_HEIGHT = 17
COLUMN_STEP = 30

# Clockwise from the top left, so that side n faces `Hex.neighbours()[n]`.
_CORNERS = ((-10, -17), (10, -17), (20, 0), (10, 17), (-10, 17), (-20, 0))


class Point(NamedTuple):
    x: int
    y: int


def centre(place: Hex) -> Point:
    x = RADIUS + COLUMN_STEP * (place.column - 1)
    return Point(x, HALF_HEIGHT * (2 * place.row - place.column % 2))


def extent(columns: int, rows: int) -> Point:
    return Point(COLUMN_STEP * (columns - 1) + 2 * RADIUS, HALF_HEIGHT * (2 * rows + 1))


def outline(hexes: Iterable[Hex]) -> str:
    """One path around a set of hexes, holes included."""
    inside = set(hexes)
    edges: dict[tuple[int, int], tuple[int, int]] = {}
    for place in sorted(inside):
        x, y = centre(place)
        for side, neighbour in enumerate(place.neighbours()):
            if neighbour not in inside:
                (x1, y1), (x2, y2) = _CORNERS[side], _CORNERS[(side + 1) % 6]
                edges[x + x1, y + y1] = (x + x2, y + y2)
    path = []
    while edges:
        start, here = edges.popitem()
        loop = [start]
        while here != start:
            loop.append(here)
            here = edges.pop(here)
        moves = " ".join(f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in pairwise(loop))
        path.append(f"M{start[0]} {start[1]}l{moves}z".replace(" -", "-"))
    return "".join(path)


def curve(hexes: Sequence[Hex]) -> str:
    """A way through the hexes, rounded at each bend."""
    points = [centre(place) for place in hexes]
    halves = [f"{(a.x + b.x) / 2:g} {(a.y + b.y) / 2:g}" for a, b in pairwise(points)]
    if not halves:
        return ""
    bends = "".join(f"Q{p.x} {p.y} {half}" for p, half in zip(points[1:], halves[1:], strict=False))
    return f"M{points[0].x} {points[0].y}L{halves[0]}{bends}L{points[-1].x} {points[-1].y}"
