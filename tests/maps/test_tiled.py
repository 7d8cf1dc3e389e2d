import pytest

from tests.maps.files import (
    built,
    chains,
    labels,
    notes,
    object_layer,
    packed,
    terrain,
    tile_layer,
    tmj,
    tmx,
)

IDS = [1, 2, 3, 1, 1, 50]
GROUND = tile_layer(IDS)
CHUNKS = [
    {"x": -16, "y": -2, "width": 4, "height": 2, "data": [0, 0, 1, 2, 0, 0, 1, 1]},
    {"x": -12, "y": -2, "width": 2, "height": 2, "data": packed([3, 0, 50, 0])},
]
SAVED = {
    "json": tmj(),
    "json in UTF-16": tmj().decode().encode("utf-16"),
    "flipped tiles": tmj(tile_layer([tile | 0xF0000000 for tile in IDS])),
    "base64": tmj(tile_layer(packed(IDS), encoding="base64")),
    "zlib": tmj(tile_layer(packed(IDS, "zlib"), encoding="base64", compression="zlib")),
    "chunks": tmj(tile_layer(None, chunks=CHUNKS), infinite=True),
    "a group": tmj({"type": "group", "layers": [GROUND]}),
    "xml": tmx(),
    "xml with a doctype": tmx().replace(b"<map", b'<!DOCTYPE map SYSTEM "map.dtd"><map'),
    "xml gzip": tmx(
        f'<data encoding="base64" compression="gzip">\n {packed(IDS, "gzip")}\n</data>'
    ),
    "xml tiles": tmx("<data>" + "".join(f'<tile gid="{tile}"/>' for tile in IDS) + "</data>"),
    "xml chunks": tmx(
        '<data encoding="csv"><chunk x="2" y="5" width="3" height="2">1,2,3,1,1,50</chunk></data>',
        infinite=1,
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_one_map(way):
    result = built(SAVED[way], terrains={"#50": "desert"})
    assert terrain(result) == {
        "0101": "forest",
        "0201": "mountains",
        "0301": "water",
        "0102": "forest",
        "0202": "forest",
        "0302": "desert",
    }
    assert [list(things) for things in result.left_out.values()] == [["more.tsx"]]


def test_tiles_on_each_other_are_matched_together_and_empty_ones_are_gaps():
    result = built(
        tmj(tile_layer([1, 1, 0, 0, 0, 0]), tile_layer([0, 2, 0, 0, 0, 0])), gaps="swamp"
    )
    assert list(result.places) == ["#1 forest", "#1 forest + #2 Горы"]
    assert result.land.terrain == ("forest", "mountains", *["swamp"] * 4)


def test_objects_and_layers_bring_labels_roads_and_rivers():
    road = {"type": "Road", "x": 20, "y": 17, "polyline": [{"x": 0, "y": 0}, {"x": 60, "y": 34}]}
    town = {"name": "Ford", "gid": 1, "x": 30, "y": 51, "width": 40, "height": 34}
    sign = {"text": {"text": "Far\nShore"}, "x": 70, "y": 10, "width": 20, "height": 10}
    rivers = tile_layer([0, 0, 0, 9, 9, 9], name="Реки")
    result = built(tmj(GROUND, rivers, object_layer(road, town, sign)))
    assert labels(result) == {"0201": "Ford", "0301": "Far Shore"}
    assert chains(result, "roads") == ["0101-0201-0302"]
    assert chains(result, "rivers") == ["0102-0202-0302"]


def test_objects_in_xml():
    more = """<objectgroup name="Roads" offsetx="20" offsety="17">
      <object x="0" y="0"><polyline points="0,0 60,34"/></object>
      <object name="Ford" x="30" y="17"><point/></object>
      <object name="Lair" x="0" y="0" visible="0"/></objectgroup>"""
    result = built(tmx(more=more))
    assert chains(result, "roads") == ["0101-0201-0302"]
    assert (labels(result), notes(result)) == ({"0201": "Ford"}, {"0101": "Lair"})


LAIR = {"name": "Lair", "x": 20, "y": 17}
PASS = {"name": "road", "x": 20, "y": 17, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 34}]}


@pytest.mark.parametrize(
    ("layer", "kept"),
    [
        (object_layer(LAIR, visible=False), "Lair"),
        (object_layer(LAIR, opacity=0), "Lair"),
        (object_layer(LAIR, name="GM notes"), "Lair"),
        (object_layer(LAIR, name="Секреты"), "Lair"),
        (object_layer(LAIR | {"visible": False}), "Lair"),
        (object_layer(LAIR | {"properties": [{"name": "gmOnly", "value": True}]}), "Lair"),
        (
            object_layer(LAIR | {"name": "", "properties": [{"name": "loot", "value": 5}]}),
            "loot: 5",
        ),
        ({"type": "group", "visible": False, "layers": [object_layer(LAIR)]}, "Lair"),
        (object_layer(PASS, visible=False), "Hidden line: road"),
        (tile_layer([2, 0, 0, 0, 0, 0], name="True", visible=False), "True: #2 Горы"),
        (tile_layer([2, 0, 0, 2, 0, 0], name="Secret roads"), "Hidden line: Secret roads"),
    ],
)
def test_what_is_hidden_becomes_a_note_and_changes_nothing_else(layer, kept):
    result = built(tmj(GROUND, layer))
    assert (result.land, result.labels) == (built(tmj()).land, ())
    assert notes(result)["0101"] == kept
