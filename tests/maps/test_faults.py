"""A file that cannot be read gets a refusal that names the cause, and nothing else."""

import gzip
import json
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.notes import clean_note
from rulebook.names import clean_name
from sunset.exchange.reading import FaultyFile
from tests.maps import files
from tests.maps.files import (
    built,
    object_layer,
    packed,
    tile_layer,
    tmj,
    tmx,
    wxx,
    wxx_text,
    zipped,
)

ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>'
COLUMN = "".join(f"1.{row},hills\n" for row in range(1, 10))
FAULTS = {
    "The file is empty": lambda: b" \n",
    "larger than 5 MB": lambda: b"0101 hill\n" * 500_001,
    "unpacks to more than 50 MB": lambda: gzip.compress(bytes(50_000_001), 1),
    "This is a picture": lambda: b"\x89PNG\r\n",
    "not a map from Text Mapper": lambda: "Dear diary",
    "defines XML entities": lambda: ENTITIES,
    "more than 500000 XML tags": lambda: zipped("<map>" + "<a/>" * 500_000 + "</map>"),
    "compressed data is damaged": lambda: wxx()[:-9],
    "Line 4: the XML is damaged": lambda: wxx_text().replace('"false"/>', "/>"),
    "Column 1 of the map is damaged": lambda: wxx(("00", "1")),
    "should have 4 columns": lambda: wxx_text().replace('Wide="3"', 'Wide="4"'),
    "would be 3 by 90000 hexes": lambda: wxx_text().replace('High="2"', 'High="90000"'),
    "x = “NaN”": lambda: wxx(more='<labels><label><location x="NaN" y="1"/></label></labels>'),
    "Line 2: a quotation mark is not closed": lambda: '0101 hill\n0102 hill "Lair # x',
    "Line 2: “010” is not a hex": lambda: "0101 hill\n010 hill",
    "Line 2 has an invisible": lambda: "0101 hill\n\x1b[32m0102 hill",
    "Line 1, column 1: JSON cannot have comments": lambda: b"// Mine\n" + tmj(),
    "private in more than 20000": lambda: wxx_text(["0" * 150] * 150).replace("0\t0\tZ", "1\t0\tZ"),
    "would be 1000 by 1 hexes": lambda: "1.1 hill\n1000.1 hill",
    "over 200000 hexes long": lambda: "0101 hill\n1.1" + "-9999.1-1.1" * 11 + " road",
    "more than 1000 different": lambda: "".join(f"{n // 50}.{n % 50} w{n}\n" for n in range(1001)),
    "not made of hexes": lambda: tmj(orientation="orthogonal"),
    "it has no layers": lambda: '{"format": "sunset-scenario/1"}',
    "would be 300 by 300 hexes": lambda: tmj(width=300, height=300),
    "more than 1000000 tiles": lambda: tmj(tile_layer([], width=2000, height=2000)),
    "layers[0].data: The layer's size calls for 6": lambda: tmj(tile_layer([1] * 5)),
    "size calls for 6 tiles": lambda: tmj(
        tile_layer(packed([0] * 10**5, "zlib"), compression="zlib")
    ),
    "data[2]: This is not the number": lambda: tmx('<data encoding="csv">1,1,x,1,1,1</data>'),
    "set the tile layer format": lambda: tmj(tile_layer("AAAA", compression="zstd")),
    "more than 20000 layers, objects": lambda: tmj(object_layer(*[{}] * 20_000)),
    "more than 200000 JSON objects": lambda: tmj(object_layer(*[{}] * 200_000)),
    "nested over 20 deep": lambda: tmx(more="<group>" * 2000 + "</group>" * 2000),
    "The file has no hexes": lambda: tmj(tile_layer([0] * 6)),
    "Row 3, terrain: Hex 101 is “лес” here, and “hills” in row 2": lambda: (
        "hex,terrain\n0101,hills\n101,лес"
    ),
    "Row 3, hex: “01O2” is not a hex": lambda: "hex,terrain\n0101,hills\n01O2,hills",
    "Row 2, hex: This row has a terrain and no hex": lambda: "hex,terrain\n,hills",
    "Row 11, hex: “7” is not a hex": lambda: f"hex,terrain\n{COLUMN}7,hills",
    "Row 11, hex: “1.1” is given twice": lambda: f"hex,terrain\n{COLUMN}1.1,hills",
    "Row 2, terrain: This cell has an error": lambda: "hex,terrain\n0101,#REF!",
    "no column for: terrain": lambda: "hex,label\n0101,Ford",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_the_cause_is_named(cause):
    with pytest.raises(FaultyFile, match=re.escape(cause)):
        built(FAULTS[cause]())


def refused_or_sound(content):
    try:
        result = built(content)
    except FaultyFile as faulty:
        assert faulty.faults
        assert all(10 < len(fault.encode()) < 600 and "%(" not in fault for fault in faulty.faults)
        return
    land = result.land
    assert len(land.terrain) == land.columns * land.rows
    assert "around" not in land.terrain
    for chain in land.roads + land.rivers:
        assert all(a in land and b in land and a.distance(b) == 1 for a, b in pairwise(chain))
    assert all(each.hex in land and clean_name(each.text) == each.text for each in result.labels)
    assert all(place in land and clean_note(text) == text for place, text in result.notes.items())


ROAD = {"name": "road", "x": 1, "y": 1, "rotation": 9, "polyline": [{"x": 0, "y": 9}] * 2}
SIGN = {"text": {"text": "a"}, "gid": 1, "properties": [{"name": "gm", "value": False}]}
CHUNK = {"x": 0, "y": 0, "width": 1, "height": 1, "data": packed([1], "zlib")}
RICH_TMJ = tmj(
    tile_layer([1, 2, 3, 1, 1, 50]),
    tile_layer(None, chunks=[CHUNK], compression="zlib"),
    {"type": "group", "layers": [object_layer(ROAD, SIGN)]},
)
LINE = '<objectgroup><object x="1" y="1"><polyline points="0,0 9,9"/></object></objectgroup>'
SAMPLES = {
    "Text Mapper": (files.TEXT_MAPPER.encode(), bytes),
    "Tiled JSON": (RICH_TMJ, bytes),
    "Tiled XML": (tmx(more=LINE), bytes),
    "Worldographer": (wxx(more=files.WXX_OVERLAY), bytes),
    "Worldographer's XML": (wxx_text(more=files.WXX_OVERLAY).encode(), gzip.compress),
    "CSV": (files.delimited(files.SHEET).encode(), bytes),
    "xlsx": (files.xlsx(files.SHEET), bytes),
}
ODD = [b"", b"0", b"-1", b"99999999999", b"1e999", b"nan", b'"', b"\0", b"\n", b"\xff", b"\\ud800"]
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("sample", SAMPLES)
@seeded
@given(st.randoms(use_true_random=True), st.integers(1, 3))
def test_damaged_bytes(sample, random, wounds):
    content, pack = SAMPLES[sample]
    for _ in range(wounds):
        start, end = random.choice([each.span() for each in re.finditer(rb"\w+|\W|$", content)])
        end = random.choice([start, end, end, end, end + 30, len(content)])
        content = content[:start] + random.choice([*ODD, random.randbytes(2)]) + content[end:]
    refused_or_sound(pack(content))


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def test_any_value_of_a_tiled_map_replaced_by_one_of_another_sort():
    document = json.loads(RICH_TMJ)
    for holder, key in list(slots(document)):
        sound = holder[key]
        for holder[key] in (
            None,
            True,
            -1,
            10**400,
            float("nan"),
            "\ud800\0",
            [],
            [None],
            {"a": 1},
        ):
            refused_or_sound(json.dumps(document))
        holder[key] = sound
