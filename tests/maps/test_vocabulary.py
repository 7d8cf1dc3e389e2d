import pytest

from rulebook.hexmap import WATER
from sunset.exchange.maps.vocabulary import Certainty, suggest_terrain, suggest_way
from sunset.words.terms import aliases
from tests.rulebook.builders import RULES

KNOWN, GUESSED, UNKNOWN = Certainty.KNOWN, Certainty.GUESSED, Certainty.UNKNOWN


def test_the_sites_own_words_are_known_in_both_languages():
    for word, terrain in aliases("terrain", [*RULES.terrain, WATER]).items():
        assert suggest_terrain(word.upper()) == (terrain, KNOWN)


@pytest.mark.parametrize(
    ("name", "terrain", "certainty"),
    [
        ("Flat Farmland", "grassland", KNOWN),
        ("Flat Desert Rocky", "desert", KNOWN),
        ("#7 hexMarsh03", "swamp", KNOWN),
        ("Густые леса", "forest", KNOWN),
        ("Степь", "grassland", KNOWN),
        ("Море", "water", KNOWN),
        ("Mountains Forest Evergreen", "mountains", GUESSED),
        ("лесистые холмы", "forest", GUESSED),
        ("forest lake", "forest", KNOWN),
        ("Озёра", "water", GUESSED),
        ("Flat Snowfields", "barrens", GUESSED),
        ("dark-blue", "water", GUESSED),
        ("город", "around", GUESSED),
        ("", "grassland", GUESSED),
        ("season", "grassland", UNKNOWN),
        ("#9", "grassland", UNKNOWN),
    ],
)
def test_terrain(name, terrain, certainty):
    assert suggest_terrain(name) == (terrain, certainty)


@pytest.mark.parametrize(
    ("name", "way"),
    [("trail", "road"), ("Дороги", "road"), ("Minor Rivers", "river"), ("border", "nothing")],
)
def test_ways(name, way):
    assert suggest_way(name).choice == way
