"""Hexes that were neighbours in the file are neighbours here."""

import math
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.terms import Heading
from sunset.exchange.maps.draft import Grid
from sunset.exchange.maps.geometry import Canvas, Layout, joined, layouts, placing, through
from tests.maps.files import built, tile_layer, tmj, wxx

GRIDS = [Grid(*each) for each in product((False, True), (0, 1), (False, True))]
HEXES = st.builds(Hex, st.integers(-3, 6), st.integers(-3, 6))
FRAME = HexMap(6, 3, ())
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def middle(grid, cell):
    """Where the editor draws it, with neighbours one unit apart."""
    along, across = cell[::-1] if grid.pointy else cell
    point = along * math.sqrt(3) / 2, across + (along % 2 == grid.shifted) / 2
    return point[::-1] if grid.pointy else point


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("first", [-3, -2, 0, 1])
def test_neighbours_stay_neighbours_and_nothing_else_does(grid, first):
    cells = list(product(range(first, first + 5), range(first, first + 4)))
    for layout in layouts(grid):
        placed = placing(grid, layout, cells)
        for column, row in map(placed.hex_of, cells):
            assert 1 <= column <= placed.columns and 1 <= row <= placed.rows
        for one, other in combinations(cells, 2):
            touch = math.dist(middle(grid, one), middle(grid, other)) < 1.01
            assert (placed.hex_of(one).distance(placed.hex_of(other)) == 1) == touch


def test_a_tilted_map_is_not_mirrored():
    hex_of = placing(Grid(True, 1), Layout.TILTED, [(0, 0), (4, 0), (0, 4)]).hex_of
    corner, east, south = map(hex_of, [(0, 0), (4, 0), (0, 4)])
    assert corner.heading_to(east) is Heading.SOUTH_EAST
    assert corner.heading_to(south) is Heading.SOUTH_WEST


@pytest.mark.parametrize("grid", GRIDS[::2], ids=str)
def test_a_pixel_is_in_the_hex_that_is_drawn_there(grid):
    canvas = Canvas(grid, 300, 300, 225)
    for cell in product(range(-2, 4), repeat=2):
        along, across = cell[::-1] if grid.pointy else cell
        for off_x, off_y in ((0, 0), (140, 0), (-140, 0), (70, 140), (-70, -140)):
            x = 150 + 225 * along + off_x
            y = 150 + 300 * across + 150 * (along % 2 == grid.shifted) + off_y
            assert canvas.cell_at(*((y, x) if grid.pointy else (x, y))) == cell


@pytest.mark.parametrize(
    "content",
    [
        wxx(("00", "10", "00"), orientation="ROWS"),
        tmj(tile_layer([1, 2, 1, 1, 1, 1]), staggeraxis="y"),
    ],
    ids=["Worldographer", "Tiled"],
)
def test_the_rows_of_a_pointy_map_become_columns(content):
    land = built(content).land
    assert (land.columns, land.rows, land.terrain_at(Hex(1, 2))) == (2, 3, "mountains")


@quick
@given(st.lists(HEXES, min_size=1, max_size=4))
def test_gaps_between_waypoints_are_filled_by_the_shortest_way(waypoints):
    path = through(waypoints, FRAME.__contains__)
    assert all(here.distance(there) == 1 for here, there in pairwise(path))
    assert len(path) == 1 + sum(here.distance(there) for here, there in pairwise(waypoints))
    assert set(waypoints) <= set(path)


def test_a_line_between_two_hexes_of_the_map_stays_on_it():
    for ends in product(FRAME.hexes(), repeat=2):
        assert all(place in FRAME for place in through(ends, FRAME.__contains__))


@quick
@given(st.sets(HEXES, max_size=40))
def test_marked_hexes_that_touch_are_joined(places):
    found = joined(places)
    assert all(here.distance(there) == 1 for chain in found for here, there in pairwise(chain))
    assert set().union(*found) == {p for p in places if places.intersection(p.neighbours())}
