import random
from dataclasses import replace
from fractions import Fraction

import pytest

from rulebook.hexes import Hex
from rulebook.realm.lines import Ground, Reach, folk_of
from tests.rulebook.builders import RULES, TERRAINS, army, at, painted, plain

OF_RACE = {troop.race: key for key, troop in RULES.troops.items()}


def reach(land, *bases, folk="human", barred=()):
    return Reach(Ground(land, RULES.supply, folk), bases, barred)


def test_32_road_hexes_are_16_and_three_of_desert_more_are_28():
    land = replace(plain("desert", 1, 40), roads=(tuple(map(at, range(1, 33))),))
    line = reach(land, at(1)).line_from(at(33))
    assert (line.base, len(line.hexes), line.length) == (at(1), 32, 16)
    assert reach(land, at(1)).line_from(at(34)) is None
    unlimited = Ground(land, replace(RULES.supply, longest_line=99), "human")
    assert Reach(unlimited, [at(1)]).line_from(at(36)).length == 28


@pytest.mark.parametrize(
    ("terrain", "lengths"),
    {
        "grassland": "1 1 1 1",
        "scrubland": "1 1 1 1",
        "barrens": "4 4 4 1",
        "desert": "4 4 4 1",
        "hills": "1.5 1.5 1 1",
        "forest": "1.5 1 1.5 1",
        "jungle": "2 2 2 1",
        "mountains": "2 2 1 1",
        "swamp": "2 2 2 1",
    }.items(),
)
def test_the_bases_hex_counts_and_the_armys_does_not(terrain, lengths):
    land = painted(plain("desert", 1, 2), {at(1): terrain})
    folks = ("human", "elf", "dwarf", "beastman")
    found = [reach(land, at(1), folk=folk).line_from(at(2)).length for folk in folks]
    assert found == [Fraction(length) for length in lengths.split()]


def test_a_river_is_free_but_water_is_not_crossed():
    land = replace(plain("desert", 1, 40), rivers=(tuple(map(at, range(1, 41))),))
    assert reach(land, at(1)).line_from(at(40)).length == 0
    assert reach(painted(land, {at(9): "water"}), at(1)).line_from(at(10)) is None


def test_an_enemy_at_the_base_cuts_off_all_but_those_in_its_hex():
    assert reach(plain(), at(5), barred={at(5)}).area() == {at(5)}


@pytest.mark.parametrize(
    ("races", "folk"),
    [
        ("elf elf human", "elf"),
        ("dwarf human", "human"),
        ("kobold", "beastman"),
        ("orc goblin dwarf dwarf", "dwarf"),
    ],
)
def test_the_most_numerous_race_decides(races, folk):
    troops = [OF_RACE[race] for race in races.split()]
    assert folk_of(army(11, at(1), troops=troops), RULES) == folk


@pytest.mark.parametrize("seed", range(8))
def test_every_line_is_lawful_and_the_shortest(seed):
    luck, land = random.Random(seed), plain("grassland", 11, 10)
    land = painted(land, {place: luck.choice([*TERRAINS, "water"]) for place in land.hexes()})
    dry = [place for place in land.hexes() if land.is_land(place)]
    road, river, barred, bases = (tuple(luck.sample(dry, n)) for n in (15, 8, 12, 2))
    land = replace(land, roads=(road,), rivers=(river,))

    def weight(place: Hex):
        ground = RULES.supply.terrain[land.terrain_at(place)]
        return 0 if place in river else Fraction(1, 2) if place in road else ground

    best, fresh = dict.fromkeys(bases, 0), list(bases)
    while fresh:
        here = fresh.pop(0)
        for near in () if here in barred else filter(land.is_land, here.neighbours()):
            if (length := best[here] + weight(here)) <= 16 and length < best.get(near, 99):
                best[near] = length
                fresh.append(near)
    search = reach(land, *bases, barred=barred)
    for place in dry:
        line = search.line_from(place)
        assert (line and line.length) == best.get(place)
        if line:
            way = (place, *line.hexes)
            assert way[-1] == line.base in bases
            assert all(way[n].distance(there) == 1 for n, there in enumerate(line.hexes))
            assert sum(map(weight, line.hexes)) == line.length
            assert not set(line.hexes) & set(barred)
    assert search.area() == best.keys()
