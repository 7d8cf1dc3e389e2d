"""Geometry: hexes, their neighbours, and regions."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.hexes import Hex, Region
from tests.rulebook.builders import centre, hexes, quick

ANY_HEX = hexes((1, 120), (1, 120))
ANY_REGION = st.builds(Region, st.integers(-30, 30), st.integers(-30, 30))


@pytest.mark.parametrize(
    ("column", "row", "q", "r"),
    [(1, 1, 0, 0), (2, 1, 1, 0), (3, 1, 2, -1), (4, 1, 3, -1), (1, 5, 0, 4), (10, 7, 9, 2)],
)
def test_axial_coordinates(column, row, q, r):
    assert Hex(column, row).axial == (q, r)
    assert Hex.from_axial(q, r) == Hex(column, row)


@pytest.mark.parametrize(
    ("place", "clockwise_from_north"),
    [
        (Hex(3, 3), [(3, 2), (4, 2), (4, 3), (3, 4), (2, 3), (2, 2)]),
        (Hex(4, 3), [(4, 2), (5, 3), (5, 4), (4, 4), (3, 4), (3, 3)]),
    ],
)
def test_even_columns_sit_half_a_hex_lower(place, clockwise_from_north):
    assert place.neighbours() == clockwise_from_north


@pytest.mark.parametrize(
    ("other", "distance"), [((1, 1), 0), ((2, 1), 1), ((2, 2), 2), ((1, 9), 8), ((9, 5), 8)]
)
def test_distance(other, distance):
    assert Hex(1, 1).distance(Hex(*other)) == distance


@quick()
@given(ANY_HEX, ANY_HEX)
def test_distance_counts_the_steps_between_neighbours(here, there):
    assert here.distance(there) == there.distance(here)
    nearest = min(step.distance(there) for step in here.neighbours())
    assert nearest == (1 if here == there else here.distance(there) - 1)


@pytest.mark.parametrize(
    ("other", "heading"),
    [
        ((5, 1), "north"),
        ((6, 4), "north-east"),
        ((7, 5), "east"),
        ((6, 5), "south-east"),
        ((5, 6), "south"),
        ((4, 5), "south-west"),
        ((1, 5), "west"),
        ((4, 4), "north-west"),
        ((5, 5), "still"),
    ],
)
def test_headings(other, heading):
    assert Hex(5, 5).heading_to(Hex(*other)) == heading


@quick(20)
@given(ANY_REGION)
def test_a_region_is_its_13_nearest_hexes_and_three_from_its_border(region):
    q, r = 4 * region.a, 4 * region.b
    middle = Hex.from_axial(q, r)
    rivals = [centre(*other) for other in region.within(2) if other != region]
    around = [Hex.from_axial(q + dq, r + dr) for dq in range(-4, 5) for dr in range(-4, 5)]
    nearest = {h for h in around if all(h.distance(middle) < h.distance(c) for c in rivals)}
    border = {Hex.from_axial(q + dq, r + dr) for dq, dr in [(2, 0), (0, 2), (2, -2)]}

    assert len(nearest) == 13
    assert len(region.hexes()) == 16
    assert set(region.hexes()) == nearest | border
    assert {place.region for place in region.hexes()} == {region}


def test_regions_tile_the_map():
    claims = Counter(place for region in Region(0, 0).within(14) for place in region.hexes())
    assert {claims[Hex(column, row)] for column in range(1, 31) for row in range(1, 31)} == {1}


@quick()
@given(ANY_HEX)
def test_adjacent_hexes_are_at_most_one_region_apart(place):
    assert max(place.region.distance(other.region) for other in place.neighbours()) <= 1


@pytest.mark.parametrize(
    ("other", "distance"), [((0, 0), 0), ((1, -1), 1), ((1, 1), 2), ((3, -1), 3), ((-2, -2), 4)]
)
def test_distance_between_regions(other, distance):
    assert Region(0, 0).distance(Region(*other)) == distance


@pytest.mark.parametrize(("radius", "count"), [(0, 1), (1, 7), (2, 19), (4, 61)])
def test_regions_within_a_radius(radius, count):
    found = Region(3, -2).within(radius)
    assert len(set(found)) == len(found) == count
    assert max(Region(3, -2).distance(region) for region in found) == radius
