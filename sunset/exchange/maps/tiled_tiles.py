"""Tiled's tiles: where they lie in a layer, and what the tilesets call them."""

import struct
from base64 import b64decode
from collections.abc import Iterator
from pathlib import PureWindowsPath

from django.utils.translation import gettext as _

from rulebook.names import fold
from sunset.exchange.maps.draft import Cell, Draft
from sunset.exchange.maps.unpacking import inflate
from sunset.exchange.reading import FaultyFile, Node

MAX_TILES = 1_000_000
"""In all the layers together, with the empty ones."""
MAX_ITEMS = 20_000
"""Layers and objects together, and apart from them the tiles that tilesets describe."""
MAX_ID = 2**32 - 1
ID_BITS = 2**28 - 1
"""The top four bits say how the tile is flipped and turned."""

_FAR = 100_000


def objects(node: Node) -> list[Node]:
    """The items of a list, each of which must be an object."""

    def checked(item: Node) -> Node:
        if not isinstance(item.value, dict):
            item.fail(_("This must be an object, in curly brackets."))
        item.keys()
        return item

    return node.each(checked, most=MAX_ITEMS)


def check_items(count: int) -> None:
    if count > MAX_ITEMS:
        problem = _("The map has more than %(most)s layers, objects or described tiles.")
        raise FaultyFile(problem % {"most": MAX_ITEMS})


def text_of(node: Node) -> str:
    return node.text() if node else ""


def class_of(node: Node) -> str:
    """Some versions of Tiled call it `class`, and others `type`."""
    return text_of(node["class"]) or text_of(node["type"])


def properties(node: Node) -> dict[str, str]:
    found = node["properties"]
    if isinstance(found.value, dict):
        pairs = list(found.value.items())
    else:
        pairs = [(text_of(each["name"]), each["value"].value) for each in objects(found)]
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in pairs
        if isinstance(value, str | int | float) and value != ""
    }


def tile_names(root: Node, draft: Draft) -> dict[int, str]:
    names, count = {}, 0
    for tileset in objects(root["tilesets"]):
        first = tileset["firstgid"].number(1, ID_BITS, default=1)
        if source := text_of(tileset["source"]):
            draft.leave_out(_("Other files that it refers to, which are never opened"), source)
        if not isinstance(tileset["tiles"].value, dict):
            tiles = objects(tileset["tiles"])
            check_items(count := count + len(tiles))
            for tile in tiles:
                names[first + tile["id"].number(0, ID_BITS)] = _name(tile)
    return names


def _name(tile: Node) -> str:
    told = {fold(name): value for name, value in properties(tile).items()}
    named = (told[key] for key in ("terrain", "местность", "type", "name") if key in told)
    return next(named, "") or class_of(tile) or PureWindowsPath(text_of(tile["image"])).stem


class TileReader:
    """Reads the layers of one file, and stops when they come to too many tiles."""

    def __init__(self) -> None:
        self.count = 0

    def tiles(self, layer: Node) -> Iterator[tuple[Cell, int]]:
        """The layer's tiles, without the empty ones."""
        chunked = bool(layer["chunks"])
        for block in objects(layer["chunks"]) if chunked else [layer]:
            left, top = (block[key].number(-_FAR, _FAR) if chunked else 0 for key in "xy")
            width, height = (block[key].number(0, _FAR) for key in ("width", "height"))
            self.count += width * height
            if self.count > MAX_TILES:
                problem = _("The layers have more than %(most)s tiles in all.")
                raise FaultyFile(problem % {"most": MAX_TILES})
            ids = _ids(block["data"], text_of(layer["compression"]), width * height)
            for index, tile in enumerate(ids):
                if tile & ID_BITS:
                    yield (left + index % width, top + index // width), tile & ID_BITS


def _ids(data: Node, compression: str, count: int) -> list[int]:
    wrong = _("The layer's size calls for %(count)s tiles, and it has another number of them.")
    if isinstance(data.value, str):
        packed = _unpacked(data, compression, 4 * count)
        if len(packed) != 4 * count:
            data.fail(wrong % {"count": count})
        return list(struct.unpack(f"<{count}I", packed))
    if not isinstance(data.value, list) or len(data.value) != count:
        data.fail(wrong % {"count": count})
    for index, tile in enumerate(data.value):
        if type(tile) not in (int, float) or not 0 <= tile <= MAX_ID or tile % 1:
            Node(tile, f"{data.path}[{index}]").fail(_("This is not the number of a tile."))
    return list(map(int, data.value))


def _unpacked(data: Node, compression: str, most: int) -> bytes:
    if compression not in ("", "zlib", "gzip"):
        data.fail(
            _(
                "This compression cannot be read. In Tiled's map properties, "
                "set the tile layer format to CSV or zlib, and save again."
            )
        )
    try:
        packed = b64decode("".join(data.value.split()), validate=True)
    except ValueError:
        data.fail(_("The compressed data is damaged or cut short. Save the map again."))
    return inflate(packed, most) if compression else packed
