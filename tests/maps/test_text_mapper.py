import pytest

from tests.maps.files import TEXT_MAPPER, built, chains, labels, notes, terrain


def test_a_whole_map():
    result = built(TEXT_MAPPER)
    assert terrain(result) == {
        "0101": "scrubland",
        "0102": "forest",
        "0103": "water",
        "0201": "hills",
        "0202": "swamp",
        "0203": "water",
        "0301": "mountains",
        "0302": "grassland",
        "0303": "grassland",
    }
    assert labels(result) == {"0102": "Дубки", "0201": "Old Watch", "0302": "Ford"}
    assert notes(result) == {"0201": "the key is under the stone"}
    assert chains(result, "roads") == ["0101-0201-0302"]
    assert chains(result, "rivers") == ["0301-0302-0303"]
    left_out = {thing for things in result.left_out.values() for thing in things}
    assert left_out == {"village", "town", "cliff", "border", "default.txt"}


@pytest.mark.parametrize(
    "content",
    [
        TEXT_MAPPER.encode("utf-8-sig"),
        TEXT_MAPPER.encode("utf-16"),
        TEXT_MAPPER.encode("cp1251"),
        TEXT_MAPPER.replace("\n", "\r\n"),
        TEXT_MAPPER.replace("\n", "\r"),
        TEXT_MAPPER.replace("\n", " \n\n  "),
        TEXT_MAPPER.replace("0202 dark-grey swamp", "02.02\tDark-Grey\u00a0SWAMP"),
        TEXT_MAPPER.replace("0101-0302", "1.1-3.2"),
        TEXT_MAPPER.replace('"Дубки"', "«Дубки»"),
        TEXT_MAPPER.replace('"Ford"', 'name="Ford"'),
    ],
    ids=range(10),
)
def test_however_it_is_saved_or_typed(content):
    assert built(content) == built(TEXT_MAPPER)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("0203 forest", {"0203": "forest"}),
        ("0000 forest\n0100 hill", {"0201": "forest", "0301": "hills"}),
        ("-01-02 forest\n0101 hill", {"0101": "forest", "0304": "hills"}),
        ("501.500 forest", {"0101": "forest"}),
        ("0101 green\n0101 mountain\n010101 swamp", {"0101": "mountains"}),
        ("0101 hill\n0102 tower", {"0101": "hills", "0102": "hills"}),
    ],
)
def test_where_hexes_land(lines, expected):
    assert {at: kind for at, kind in terrain(built(lines)).items() if kind != "water"} == expected


def test_nothing_in_a_comment_is_shown():
    result = built('0101 hill "No. #1" # swamp "Lair"\n# 0102 forest "Cut"\n0101 trap="pit"')
    assert terrain(result) == {"0101": "hills"}
    assert labels(result) == {"0101": "No. #1"}
    assert notes(result) == {"0101": 'swamp "Lair"\ntrap: pit'}


def test_a_label_too_long_for_the_map_is_kept_as_a_note():
    result = built(f'0101 hill "Watch" "Well" "{"a" * 81}"')
    assert (labels(result), notes(result)) == ({"0101": "Watch · Well"}, {"0101": "a" * 81})


def test_a_river_that_leaves_the_map_and_returns_is_two():
    result = built("0101 hill\n0302 hill\n0102-0101-0100-0300-0302 river")
    assert chains(result, "rivers") == ["0101-0102", "0301-0302"]


def test_the_gms_choices_overrule_the_suggestions():
    choices = {"terrains": {"swamp": "jungle"}, "ways": {"border": "road", "road": "nothing"}}
    result = built(TEXT_MAPPER, private_labels=True, **choices)
    assert terrain(result)["0202"] == "jungle"
    assert chains(result, "roads") == ["0101-0102-0103"]
    assert (labels(result), notes(result)["0302"]) == ({}, "Ford")
