"""Maps made from a seed."""

from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.mapmaking import CLIMATES, SEA_SHARES, generate
from sunset.words.terms import TERMS
from tests.map_editor.support import opened, save
from tests.support import everything_stored

sides = st.integers(1, 24)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(sides, sides, st.text(), st.sampled_from([*SEA_SHARES]), st.sampled_from([*CLIMATES]))
def test_any_map_has_land_and_rivers_that_get_somewhere(columns, rows, seed, shape, climate):
    land = generate(columns, rows, seed, shape, climate)
    assert len(land.terrain) == columns * rows
    assert {"water"} != set(land.terrain) <= set(TERMS["terrain"])
    for n, (*course, mouth) in enumerate(land.rivers):
        assert all(here.distance(there) == 1 for here, there in pairwise([*course, mouth]))
        assert all(map(land.is_land, course))
        at_the_edge = not all(place in land for place in mouth.neighbours())
        joins = any(mouth in longer for longer in land.rivers[:n])
        assert land.terrain_at(mouth) == "water" or at_the_edge or joins


@pytest.mark.parametrize(("shape", "climate"), list(product(SEA_SHARES, CLIMATES)))
def test_a_country_has_seas_ranges_and_regions_rather_than_specks(shape, climate):
    land = generate(40, 30, "Закат", shape, climate)
    counts = Counter(land.terrain)
    assert counts["water"] / 1200 == pytest.approx(SEA_SHARES[shape], abs=0.01)
    assert {"mountains", "hills", *(kind for _, kind in CLIMATES[climate].lowlands)} < set(counts)
    assert land.rivers
    pairs = [(a, b) for a in land.hexes() for b in a.neighbours() if b in land]
    assert sum(land.terrain_at(a) == land.terrain_at(b) for a, b in pairs) > len(pairs) * 0.55


def test_the_seed_decides_the_map_and_nothing_is_stored_until_it_is_saved(gm):
    def made(seed):
        return gm.get("map-generated", columns=24, rows=20, seed=seed, shape="island").json()["map"]

    before = everything_stored()
    assert made("ёж\0") == made("ёж\0") != made("уж")
    assert everything_stored() == before
    assert save(gm, opened(gm) | made("уж")).json()["map"]["terrain"] == made("уж")["terrain"]


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"columns": "many"}, "from 1 to 999"),
        ({"columns": 999, "rows": 999}, "60000 at most"),
        ({"shape": "cube"}, "“cube” is not known"),
    ],
)
def test_a_map_that_cannot_be_made_is_refused(gm, asked, words):
    assert words in gm.get("map-generated", **asked).json()["error"]
