"""The map: names of hexes, terrain, roads and rivers."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from tests.rulebook.builders import GRASS, RULES, at, hexes, painted, plain, quick


@pytest.mark.parametrize(
    ("columns", "rows", "place", "name"),
    [
        (40, 40, Hex(1, 1), "0101"),
        (40, 40, Hex(5, 17), "0517"),
        (99, 99, Hex(99, 99), "9999"),
        (100, 10, Hex(1, 1), "001001"),
        (10, 100, Hex(5, 100), "005100"),
    ],
)
def test_a_hex_is_named_column_then_row(columns, rows, place, name):
    assert plain(columns=columns, rows=rows).name(place) == name


@pytest.mark.parametrize("typed", ["0507", "005007", "5.7", "05.07", "507", " 0507\n"])
def test_typed_names(typed):
    assert GRASS.find(typed) == Hex(5, 7)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((text, "hex-unreadable") for text in ["", "57", "05070", "5,7", "5.", "-1.1", "०५०७"]),
        *((text, "off-the-map") for text in ["0000", "0001", "4101", "0141", "41.1", "545"]),
        *((text, "hex-ambiguous") for text in ["105", "127"]),
    ],
)
def test_unreadable_names_are_told_from_hexes_off_the_map(typed, code):
    with pytest.raises(Refusal) as refused:
        GRASS.find(typed)
    assert refused.value.code == code


@quick()
@given(st.sampled_from([99, 150]), hexes((1, 99), (1, 99)))
def test_every_name_reads_back(columns, place):
    land = plain(columns=columns, rows=99)
    assert land.find(land.name(place)) == place


@pytest.mark.parametrize(
    ("terrain", "miles", "along_a_road", "reinforcements"),
    [
        ("grassland", 6, 4, 4),
        ("scrubland", 6, 4, 4),
        ("barrens", 9, 6, 12),
        ("desert", 9, 6, 12),
        ("hills", 9, 6, 12),
        ("forest", 9, 6, 16),
        ("jungle", 12, 8, 16),
        ("mountains", 12, 8, 16),
        ("swamp", 12, 8, 16),
    ],
)
def test_the_terrain_table(terrain, miles, along_a_road, reinforcements):
    land = painted(plain(columns=2, rows=2), {at(2): terrain})
    assert land.miles(at(1), at(2), RULES) == miles
    assert land.miles(at(2), at(1), RULES) == 6
    assert replace(land, roads=((at(1), at(2)),)).miles(at(1), at(2), RULES) == along_a_road
    assert RULES.terrain[terrain].reinforcements == reinforcements


@pytest.mark.parametrize(
    ("here", "there", "miles"),
    [
        pytest.param(Hex(1, 1), Hex(2, 1), 4, id="along a link"),
        pytest.param(Hex(1, 2), Hex(2, 1), 4, id="back along a link"),
        pytest.param(Hex(1, 1), Hex(1, 2), 6, id="cutting a bend"),
        pytest.param(Hex(1, 2), Hex(1, 3), 6, id="from one road to another"),
        pytest.param(Hex(3, 1), Hex(2, 1), 6, id="onto a road"),
        pytest.param(Hex(2, 1), Hex(3, 1), 6, id="off a road"),
    ],
)
def test_a_road_counts_only_along_its_links(here, there, miles):
    land = replace(GRASS, roads=((Hex(1, 1), Hex(2, 1), Hex(1, 2)), (Hex(1, 3), Hex(1, 4))))
    assert land.miles(here, there, RULES) == miles


def test_a_river_neither_speeds_nor_slows_a_march():
    land = replace(GRASS, rivers=((at(1), at(2)),))
    assert land.miles(at(1), at(2), RULES) == land.miles(Hex(2, 1), at(2), RULES) == 6


def test_water_and_what_lies_off_the_map_are_not_land():
    land = painted(plain(columns=3, rows=2), {Hex(3, 1): "water"})
    nearby = [Hex(column, row) for column in range(5) for row in range(4)]
    assert [h for h in nearby if land.is_land(h)] == [(1, 1), (1, 2), (2, 1), (2, 2), (3, 2)]
