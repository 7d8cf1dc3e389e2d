"""Tiled: layers of tiles, and of objects that are drawn over them."""

import math
from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.names import fold
from sunset.exchange.maps.draft import (
    Cell,
    Draft,
    Grid,
    Way,
    check_count,
    check_extent,
    check_steps,
    short,
)
from sunset.exchange.maps.geometry import Canvas, is_pixel
from sunset.exchange.maps.tiled_tiles import (
    ID_BITS,
    MAX_ID,
    TileReader,
    check_items,
    class_of,
    objects,
    properties,
    text_of,
    tile_names,
)
from sunset.exchange.maps.tmx import check_depth
from sunset.exchange.maps.vocabulary import is_private, is_way
from sunset.exchange.reading import FaultyFile, Node


@dataclass(frozen=True)
class _Layer:
    """What a layer passes on to everything in it."""

    name: str = ""
    private: bool = False
    x: float = 0
    y: float = 0
    depth: int = 0


def read_tiled(root: Node) -> Draft:
    root.keys()
    if not root["layers"]:
        raise FaultyFile(_("This is not a Tiled map: it has no layers."))
    if fold(text_of(root["orientation"])) != "hexagonal":
        problem = _("This Tiled map is not made of hexes: its orientation must be “hexagonal”.")
        raise FaultyFile(problem)
    return _Reader(root).read()


class _Reader:
    def __init__(self, root: Node) -> None:
        self.root = root
        pointy = root["staggeraxis"].choice(("x", "y")) == "y"
        grid = Grid(pointy, int(root["staggerindex"].choice(("odd", "even")) == "odd"))
        width, height = (root[key].number(1, 10**5) for key in ("tilewidth", "tileheight"))
        side = root["hexsidelength"].number(0, 10**5, default=0)
        self.canvas = Canvas(grid, width, height, ((height if pointy else width) + side) / 2)
        self.draft = Draft("Tiled", grid)
        self.names = tile_names(root, self.draft)
        self.reader = TileReader()
        self.items = self.steps = 0
        self.stacks: defaultdict[Cell, list[int]] = defaultdict(list)

    def read(self) -> Draft:
        if not _is_on(str(self.root["infinite"].value or "")):
            columns, rows = (self.root[key].number(1, 10**9) for key in ("width", "height"))
            check_extent(columns, rows)
            self.draft.corners = tuple((c, r) for c in (0, columns - 1) for r in (0, rows - 1))
        self._layers(self.root, _Layer())
        names = {stack: self._named(*stack) for stack in set(map(tuple, self.stacks.values()))}
        self.draft.kinds = {cell: names[tuple(stack)] for cell, stack in self.stacks.items()}
        return self.draft

    def _counted(self, node: Node) -> list[Node]:
        found = objects(node)
        self.items += len(found)
        check_items(self.items)
        return found

    def _named(self, *tiles: int) -> str:
        """Tiles that lie on each other are matched together, since either may be the terrain."""
        return " + ".join(short(f"#{tile} {self.names.get(tile, '')}") for tile in tiles[:8])

    def _layers(self, parent: Node, outer: _Layer) -> None:
        check_depth(outer.depth)
        for node in self._counted(parent["layers"]):
            name = short(text_of(node["name"]))
            private = outer.private or _is_secret(node) or is_private(name)
            x, y = outer.x + _real(node["offsetx"]), outer.y + _real(node["offsety"])
            layer = _Layer(name, private, x, y, outer.depth + 1)
            match node["type"].choice(("tilelayer", "objectgroup", "imagelayer", "group")):
                case "tilelayer":
                    self._tiles(node, layer)
                case "objectgroup":
                    for each in self._counted(node["objects"]):
                        self._object(each, layer)
                case "group":
                    self._layers(node, layer)
                case _other:
                    self.draft.leave_out(_("Pictures"), name)

    def _tiles(self, node: Node, layer: _Layer) -> None:
        tiles = self.reader.tiles(node)
        # The lowest layer is the ground, even if it is called "Land and rivers".
        if self.stacks and is_way(layer.name):
            cells = tuple(cell for cell, _tile in tiles)
            self.draft.ways.append(Way(layer.name, cells, scattered=True, private=layer.private))
            return
        for count, (cell, tile) in enumerate(tiles, 1):
            if layer.private:
                self.draft.write(cell, f"{layer.name}: {self._named(tile)}", private=True)
            else:
                self.stacks[cell].append(tile)
            check_count(max(count, len(self.stacks)))

    def _object(self, node: Node, layer: _Layer) -> None:
        name, kind = text_of(node["name"]), class_of(node)
        private = layer.private or _is_secret(node) or is_private(kind)
        if node["polyline"]:
            cells = tuple(
                self._cell(node, layer, _real(point["x"]), _real(point["y"]))
                for point in objects(node["polyline"])
            )
            self.steps += len(cells)
            check_steps(self.steps)
            words = [word for word in (kind, layer.name, name) if word]
            word = next(filter(is_way, words), words[0] if words else "?")
            self.draft.ways.append(Way(short(word), cells, private=private or is_private(name)))
            return
        tile = node["gid"].number(0, MAX_ID, default=0) & ID_BITS
        # A tile object hangs from its bottom corner, and any other from its top.
        down = _real(node["height"]) / (-2 if tile else 2)
        cell = self._cell(node, layer, _real(node["width"]) / 2, down)
        shown = text_of(node["text"]["text"]) if node["text"].keys() else name
        symbol = kind or (self._named(tile) if tile else "")
        if node["polygon"]:
            self.draft.leave_out(_("Areas and other shapes"), name or kind or layer.name)
        if shown or private:
            self.draft.write(cell, shown or symbol, private=private or is_private(name))
        elif not node["polygon"]:
            self.draft.leave_out_symbol(symbol or layer.name)
        for key, value in properties(node).items():
            if not (is_private(key) and value in ("true", "false")):
                self.draft.write(cell, f"{key}: {value}", private=True)

    def _cell(self, node: Node, layer: _Layer, right: float, down: float) -> Cell:
        """Where a point is that is measured from an object's own corner."""
        angle = math.radians(_real(node["rotation"]))
        x = layer.x + _real(node["x"]) + right * math.cos(angle) - down * math.sin(angle)
        y = layer.y + _real(node["y"]) + right * math.sin(angle) + down * math.cos(angle)
        return self.canvas.cell_at(x, y)


def _is_on(value: str) -> bool:
    return fold(value) not in ("", "0", "false", "no", "нет")


def _is_secret(node: Node) -> bool:
    """Switched off in the editor, or marked by a property such as `gm_only`."""
    if (node["visible"] and not _is_on(str(node["visible"].value))) or node["opacity"].value == 0:
        return True
    return any(is_private(key) and _is_on(value) for key, value in properties(node).items())


def _real(node: Node) -> float:
    if node and (type(node.value) not in (int, float) or not is_pixel(node.value)):
        node.fail(_("This is not a place on the map."))
    return float(node.value or 0)
