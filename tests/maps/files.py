"""Small map files in each format, written as their editors write them."""

import base64
import gzip
import json
import struct
import zlib
from io import BytesIO

from openpyxl import Workbook

from sunset.exchange.maps.building import Choices, build
from sunset.exchange.maps.files import read_map_file

TEXT_MAPPER = """\
# The Vale
0101 light-green bushes
0102 dark-green forest village "Дубки"
0103 water
0201 hill “Old Watch” 20  # the key is under the stone
0202 dark-grey swamp
0203 water
0301 white mountains cliff1
0302 grass town "Ford"
0303 grass
0101-0302 road
0300-0303-0404 river
0101-0103 border
river path attributes stroke="blue"
include default.txt
"""

SHEET = [
    ["hex", "terrain", "label", "road", "river", "note"],
    ["0101", "hills", "Старая башня", "0201", "", ""],
    ["0102", "лес", "", "", "x", "волки, и много"],
    ["0201", "swamp", "", "", "", ""],
    ["0202", "water", "", "", "x", ""],
]


def built(content, **choices):
    content = content.encode() if isinstance(content, str) else content
    return build(read_map_file(content), Choices(**choices))


def terrain(result):
    land = result.land
    return dict(zip(map(land.name, land.hexes()), land.terrain, strict=True))


def chains(result, kind):
    return ["-".join(map(result.land.name, chain)) for chain in getattr(result.land, kind)]


def labels(result):
    return {result.land.name(label.hex): label.text for label in result.labels}


def notes(result):
    return {result.land.name(place): text for place, text in result.notes.items()}


def delimited(rows, delimiter=","):
    def cell(text):
        return f'"{text}"' if delimiter in text else text

    return "".join(delimiter.join(map(cell, row)) + "\r\n" for row in rows)


def xlsx(rows):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def packed(ids, compression=""):
    squeeze = {"": bytes, "zlib": zlib.compress, "gzip": lambda raw: gzip.compress(raw, mtime=0)}
    return base64.b64encode(squeeze[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


def tile_layer(data, width=3, height=2, name="Ground", **more):
    return {
        "type": "tilelayer",
        "name": name,
        "width": width,
        "height": height,
        "data": data,
    } | more


def object_layer(*objects, name="Things", **more):
    return {"type": "objectgroup", "name": name, "objects": list(objects), **more}


def tmj(*layers, **more):
    """Flat-topped hexes, 40 by 34 pixels, whose tiles 1 to 3 are named in three ways."""
    tiles = [
        {"id": 0, "type": "forest"},
        {"id": 1, "properties": [{"name": "Terrain", "type": "string", "value": "Горы"}]},
        {"id": 2, "image": "..\\art\\deepWater_01.png"},
    ]
    document = {
        "orientation": "hexagonal",
        "staggeraxis": "x",
        "staggerindex": "odd",
        "width": 3,
        "height": 2,
        "tilewidth": 40,
        "tileheight": 34,
        "hexsidelength": 20,
        "infinite": False,
        "tilesets": [{"firstgid": 1, "tiles": tiles}, {"firstgid": 50, "source": "more.tsx"}],
        "layers": list(layers) or [tile_layer([1, 2, 3, 1, 1, 50])],
    }
    return json.dumps(document | more, ensure_ascii=False).encode()


def tmx(data='<data encoding="csv">\n1,2,3,\n1,1,50\n</data>', more="", infinite=0):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="3" height="2"
     tilewidth="40" tileheight="34" hexsidelength="20" infinite="{infinite}">
 <tileset firstgid="1">
  <tile id="0" class="forest"/>
  <tile id="1"><properties><property name="Terrain" value="Горы"/></properties></tile>
  <tile id="2"><image source="art/deepWater_01.png"/></tile>
 </tileset>
 <tileset firstgid="50" source="more.tsx"/>
 <layer name="Ground" width="3" height="2">{data}</layer>
 {more}
</map>""".encode()


def wxx_text(columns=("00", "11", "02"), more="", orientation="COLUMNS", hidden=(), version="1.0"):
    """Each column is a string of tiles: 0 forest, 1 mountains, 2 sea, 3 blank."""
    rows = "".join(
        "<tilerow>\n"
        + "".join(f"{tile}\t1\t0\t{int((c, r) in hidden)}\t0\tZ\n" for r, tile in enumerate(column))
        + "</tilerow>\n"
        for c, column in enumerate(columns)
    )
    names = "Classic/Flat Forest Mixed\t0\tMountains Snowcapped\t1\tWater Sea\t2\tBlank\t3"
    return f"""<?xml version='{version}' encoding='utf-16'?>
<map type="WORLD" hexOrientation="{orientation}">
<terrainmap>{names}</terrainmap>
<maplayer name="Plots" isVisible="false"/>
<tiles viewLevel="WORLD" tilesWide="{len(columns)}" tilesHigh="{len(columns[0])}">{rows}</tiles>
{more}</map>"""


def wxx(*args, **kwargs):
    return zipped(wxx_text(*args, **kwargs))


def zipped(text):
    return gzip.compress(("\ufeff" + text).encode("utf-16-be"), mtime=0)


WXX_OVERLAY = """
<features>
<feature type="Classic/Settlement City" isGMOnly="false">
 <location viewLevel="WORLD" x="150" y="150"/>
 <label isGMOnly="false"><location viewLevel="WORLD" x="150" y="150"/>Ёлкино</label></feature>
<feature type="Lair" isGMOnly="true"><location viewLevel="WORLD" x="375" y="300"/>
 <label isGMOnly="false"><location viewLevel="WORLD" x="375" y="300"/>SECRET wyrm</label></feature>
<feature type="Tower" isGMOnly="false"><location viewLevel="WORLD" x="600" y="150"/>
 <label isGMOnly="true"><location viewLevel="WORLD" x="600" y="150"/>SECRET mage</label></feature>
</features>
<labels>
<label mapLayer="Plots"><location viewLevel="WORLD" x="150" y="450"/>SECRET plot</label>
<label mapLayer="Labels"><location viewLevel="KINGDOM" x="150" y="450"/>Small print</label>
</labels>
<shapes>
<shape type="Path" tags="road"><p type="m" x="150" y="150"/><p x="600" y="450"/></shape>
<shape type="Path" tags="river"><p type="m" x="600" y="150"/><p x="600" y="1050"/></shape>
<shape type="Path" tags="road" isGMOnly="true">
 <p type="m" x="375" y="300"/><p x="375" y="600"/></shape>
<shape type="Polygon" tags="realm"><p x="0" y="0"/></shape>
</shapes>
<notes><note key="WORLD,600.0,450.0" title="SECRET wreck">
<notetext><![CDATA[<html><body><p>gold &amp; pearls</p></body></html>]]></notetext></note></notes>
"""
