"""From a file's cells and pixels to hexes, so that neighbours stay neighbours."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise

from rulebook.hexes import Hex
from sunset.exchange.maps.draft import Cell, Grid, check_extent, fits

Chain = tuple[Hex, ...]

MAX_PIXEL = 10**8


class Layout(StrEnum):
    PLAIN = "plain"
    RESTAGGERED = "restaggered"
    """The other columns are the lower ones."""
    SWAPPED = "swapped"
    """Rows become columns. The map keeps its shape, and is mirrored."""
    TILTED = "tilted"
    """Turned by 30°. North stays near the top, and the corners are left empty."""


def layouts(grid: Grid) -> tuple[Layout, ...]:
    """The suggested one comes first."""
    if grid.pointy:
        return Layout.SWAPPED, Layout.TILTED
    return (Layout.PLAIN, Layout.RESTAGGERED) if grid.assumed else (Layout.PLAIN,)


@dataclass(frozen=True)
class Placing:
    columns: int
    rows: int
    hex_of: Callable[[Cell], Hex]


def placing(grid: Grid, layout: Layout, cells: Collection[Cell]) -> Placing:
    def flat(cell: Cell) -> Cell:
        column, row = cell
        if layout is Layout.TILTED:
            return Hex.from_axial(column - (row + 1 - grid.shifted) // 2, row)
        return (row, column) if grid.pointy else cell

    lower = {Layout.TILTED: 0, Layout.RESTAGGERED: 1 - grid.shifted}.get(layout, grid.shifted)
    columns, rows = zip(*map(flat, cells), strict=True)
    right, down = 1 - min(columns), 1 - min(rows)
    if grid.named and fits(max(columns) + max(right, 0), max(rows) + max(down, 0)):
        right, down = max(right, 0), max(down, 0)
    # The file's lower columns must land on even ones, which are the lower ones here.
    right += (right + lower) % 2
    check_extent(max(columns) + right, max(rows) + down)

    def hex_of(cell: Cell) -> Hex:
        column, row = flat(cell)
        return Hex(column + right, row + down)

    return Placing(max(columns) + right, max(rows) + down, hex_of)


@dataclass(frozen=True)
class Canvas:
    """A grid as its editor draws it, with the corner of cell (0, 0)'s box at the origin."""

    grid: Grid
    width: float
    height: float
    step: float
    """From one column to the next or, if the hexes are pointy, from one row."""

    def cell_at(self, x: float, y: float) -> Cell:
        width, height = self.width, self.height
        if self.grid.pointy:
            x, y, width, height = y, x, height, width
        even = 1 - self.grid.shifted
        q = (x - width / 2) / self.step
        column, r = _nearest(q, y / height - (1 + even + q) / 2)
        row = r + (column + even) // 2
        return (row, column) if self.grid.pointy else (column, row)


def _nearest(q: float, r: float, lean: int = 1) -> tuple[int, int]:
    """The hex at an axial point. The sign of `lean` picks a side for a point on an edge."""
    q, r = q + lean * 1e-6, r + lean * 2e-6
    whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
    if off_q > max(off_r, off_s):
        return -whole_r - whole_s, whole_r
    return (whole_q, -whole_q - whole_s) if off_r > off_s else (whole_q, whole_r)


def is_pixel(value: float) -> bool:
    return abs(value) <= MAX_PIXEL and math.isfinite(value)


def through(waypoints: Sequence[Hex], on_map: Callable[[Hex], bool]) -> list[Hex]:
    """Every hex on the straight lines between the waypoints. Along the edge it keeps to the map."""
    path = list(waypoints[:1])
    for here, there in pairwise(waypoints):
        (q, r), (to_q, to_r), steps = here.axial, there.axial, here.distance(there)
        for step in range(1, steps + 1):
            point = q + (to_q - q) * step / steps, r + (to_r - r) * step / steps
            place = Hex.from_axial(*_nearest(*point))
            path.append(place if on_map(place) else Hex.from_axial(*_nearest(*point, lean=-1)))
    return path


def stretches(path: Iterable[Hex], on_map: Callable[[Hex], bool]) -> list[Chain]:
    """The parts of a path that are on the map, and at least two hexes long."""
    runs = (tuple(run) for inside, run in groupby(path, on_map) if inside)
    return [run for run in runs if len(run) > 1]


def joined(places: Collection[Hex]) -> list[Chain]:
    """Lines through the hexes that touch. Where three touch each other, they make a bend."""
    links: defaultdict[Hex, set[Hex]] = defaultdict(set)
    for here in sorted(places):
        for there in here.neighbours():
            if there > here and there in places and not links[here] & links[there]:
                links[here].add(there)
                links[there].add(here)
    return list(_walked(links))


def _walked(links: dict[Hex, set[Hex]]) -> Iterator[Chain]:
    """Uses up `links`, beginning at the loose ends."""
    for start in sorted(links, key=lambda place: (len(links[place]) % 2 == 0, place)):
        while links[start]:
            chain = [start]
            while onward := links[chain[-1]]:
                there = min(onward)
                onward.remove(there)
                links[there].remove(chain[-1])
                chain.append(there)
            yield tuple(chain)
