import pytest
from django.utils import translation

from sunset.exchange.maps.building import Choices, build
from sunset.exchange.maps.files import read_map_file
from sunset.exchange.maps.geometry import Layout
from tests.maps.files import SHEET, built, chains, delimited, labels, notes, terrain, xlsx

HEADER, *ROWS = SHEET
RUSSIAN = ["Гекс", "МЕСТНОСТЬ", "Название", "Дорога", "Река", "Заметки"]
SAVED = {
    "commas": delimited(SHEET),
    "semicolons in Windows-1251": delimited([RUSSIAN, *ROWS], ";").encode("cp1251"),
    "tabs in UTF-16": delimited(SHEET, "\t").encode("utf-16"),
    "a byte-order mark": delimited(SHEET).encode("utf-8-sig"),
    "a title and empty rows": delimited([["My map"], [], HEADER, [""] * 6, *ROWS, []]),
    "wordy headings": delimited([["Hex #", "Terrain (main)", *HEADER[2:]], *ROWS]),
    "junk rows": delimited([HEADER, ["North"], *ROWS, HEADER, ["Total", "4"], ["2024"]]),
    "lost zeros": delimited(SHEET).replace("010", "10").replace("020", "20"),
    "repeats": delimited([*SHEET, ["0101", "HILLS"], ["102", ""]]),
    "xlsx with numbers": xlsx([HEADER, *([int(row[0]), *row[1:]] for row in ROWS)]),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_one_map(way):
    result = built(SAVED[way])
    assert terrain(result) == {"0101": "hills", "0102": "forest", "0201": "swamp", "0202": "water"}
    assert (labels(result), notes(result)) == ({"0101": "Старая башня"}, {"0102": "волки, и много"})
    assert (chains(result, "roads"), chains(result, "rivers")) == (["0101-0201"], ["0102-0202"])


@pytest.mark.parametrize("names", ["0000 0001 0100 0101", "0 1 100 101", "0.0 0.1 1.0 1.1"])
def test_a_sheet_counted_from_zero(names):
    rows = zip(names.split(), ("hills", "forest", "swamp", ""), strict=True)
    result = built(delimited([["hex", "terrain"], *rows]))
    assert result.land.terrain == ("hills", "swamp", "forest", "grassland")
    assert result.renumbered == ((0, 1), (1, 2))


def test_the_gm_says_which_columns_are_lower():
    result = built(delimited(SHEET), layout=Layout.RESTAGGERED)
    assert (terrain(result)["0201"], len(result.gaps)) == ("hills", 2)


def test_three_digit_names_that_lost_their_zeros():
    result = built("hex,terrain\n1001,hills\n100002,forest")
    assert (terrain(result)["001001"], terrain(result)["100002"]) == ("hills", "forest")


def test_marks_in_three_hexes_that_touch_make_a_bend():
    result = built("hex,terrain,road\n0101,hills,да\n0102,hills,1\n0201,hills,x\n0202,hills,нет")
    assert chains(result, "roads") == ["0102-0101-0201"]


def test_a_secret_row_shows_nothing_and_other_columns_are_listed():
    result = built(
        "hex,terrain,name,road,secret,loot\n0101,swamp,Lair,0102,yes,9\n0102,hills,Inn,,spies,"
    )
    assert (labels(result), result.land.roads) == ({"0102": "Inn"}, ())
    assert result.land.terrain == ("hills", "hills")
    assert notes(result) == {
        "0101": "True terrain: swamp\nHidden line: road\nLair",
        "0102": "Hidden line: road\nspies",
    }
    assert list(result.left_out["Columns that were not understood"]) == ["loot"]


def test_its_roads_and_rivers_are_named_in_the_readers_language():
    with translation.override("ru"):
        draft = read_map_file(delimited(SHEET).encode())
    assert {way.word for way in draft.ways} == {"дорога", "река"}
    result = build(draft, Choices())
    assert (chains(result, "roads"), chains(result, "rivers")) == (["0101-0201"], ["0102-0202"])
