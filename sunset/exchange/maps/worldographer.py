"""Worldographer: columns of tiles, with features, labels, shapes and notes placed over them."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from campaign.notes import MAX_NOTE
from sunset.exchange.maps.draft import Cell, Draft, Grid, Way, check_extent, check_steps, short
from sunset.exchange.maps.geometry import Canvas, is_pixel
from sunset.exchange.maps.vocabulary import is_private, is_way
from sunset.exchange.reading import FaultyFile

_HEX_SIZE, _HEX_STEP = 300, 225
_CURVE_STEPS = 6
_WHOLE = re.compile(r"-?[0-9]{1,9}")
_MARKUP = re.compile(r"<[^<>]*>")

Point = tuple[float, float]


def read_worldographer(root: Element) -> Draft:
    orientation = root.get("hexOrientation", "").upper()
    if orientation not in ("COLUMNS", "ROWS"):
        raise FaultyFile(_("This Worldographer map is not made of hexes in columns or rows."))
    tiles = root.find("tiles")
    if tiles is None:
        raise FaultyFile(_("The file has no hexes."))
    draft = Draft("Worldographer", Grid(pointy=orientation == "ROWS", shifted=1))
    _read_tiles(draft, tiles, _terrain_names(root))
    _Overlay(root, tiles.get("viewLevel"), draft).read()
    for other in root.findall("tiles")[1:]:
        draft.leave_out(_("Other levels of the map"), other.get("viewLevel", "?"))
    for layer in root.findall("extraTerrain/mapLayer"):
        if len(layer):
            draft.leave_out(_("Terrain on other layers"), layer.get("name", "?"), len(layer))
    for chapter in root.findall("informations/information"):
        if count := sum(bool((page.text or "").strip()) for page in chapter.iter("information")):
            draft.leave_out(_("Articles about the world"), chapter.get("title", "?"), count)
    return draft


def _terrain_names(root: Element) -> dict[str, str]:
    fields = (root.findtext("terrainmap") or "").strip().split("\t", 100_000)
    pairs = zip(fields[::2], fields[1::2], strict=False)
    return {tile.strip(): _plain_name(name) for name, tile in pairs}


def _plain_name(name: str) -> str:
    return short(name.strip().removeprefix("Classic/"))


def _read_tiles(draft: Draft, tiles: Element, names: dict[str, str]) -> None:
    size = [tiles.get(key, "") for key in ("tilesWide", "tilesHigh")]
    if not all(map(_WHOLE.fullmatch, size)):
        raise FaultyFile(_("The file does not say how wide and high the map is."))
    wide, high = map(int, size)
    check_extent(wide, high)
    columns = tiles.findall("tilerow")
    if len(columns) != wide:
        problem = _("The map should have %(wide)s columns, and the file has %(count)s.")
        raise FaultyFile(problem % {"wide": wide, "count": len(columns)})
    damaged = _("Column %(column)s of the map is damaged: it should be %(high)s tiles, one a line.")
    for column, element in enumerate(columns):
        lines = re.split(r"\n\s*", (element.text or "").strip(), maxsplit=max(high, 1))
        records = [line.split(maxsplit=4) for line in lines]
        if len(records) != high or not all(len(r) > 3 and _WHOLE.fullmatch(r[0]) for r in records):
            raise FaultyFile(damaged % {"column": column, "high": high})
        for row, (tile, _elevation, _icy, gm_only, *_resources) in enumerate(records):
            draft.kinds[column, row] = names.get(tile) or f"#{tile}"
            if gm_only.lower() not in ("0", "false"):
                draft.hidden.add((column, row))


class _Overlay:
    """Everything that is placed by x and y."""

    def __init__(self, root: Element, level: str | None, draft: Draft) -> None:
        self.root = root
        self.level = level
        self.draft = draft
        self.canvas = Canvas(draft.grid, _HEX_SIZE, _HEX_SIZE, _HEX_STEP)
        self.steps = 0
        self.unseen = {
            layer.get("name")
            for layer in root.findall("maplayer")
            if layer.get("isVisible", "").lower() == "false"
        }

    def read(self) -> None:
        for feature in self.root.findall("features/feature"):
            self._feature(feature)
        for label in self.root.findall("labels/label"):
            if cell := self._cell(label):
                self.draft.write(cell, "".join(label.itertext()), private=self._is_secret(label))
        for shape in self.root.findall("shapes/shape"):
            self._shape(shape)
        for note in self.root.findall("notes/note"):
            body = _MARKUP.sub(" ", note.findtext("notetext") or "")
            parts = note.get("title", ""), html.unescape(" ".join(body.split())[: 2 * MAX_NOTE])
            if cell := self._cell(note):
                self.draft.write(cell, ": ".join(filter(None, parts)), private=True)

    def _is_secret(self, element: Element) -> bool:
        layer = element.get("mapLayer", "")
        marked = element.get("isGMOnly", "false").lower() != "false"
        return marked or layer in self.unseen or is_private(f"{layer} {element.get('tags', '')}")

    def _is_here(self, level: str | None) -> bool:
        """Each level of a map has measures of its own."""
        if level and self.level and level != self.level:
            self.draft.leave_out(_("Other levels of the map"), level)
            return False
        return True

    def _cell(self, element: Element) -> Cell | None:
        location = element.find("location")
        location = element if location is None else location
        if "x" not in location.attrib:
            # A note may have its place only in its key.
            key = dict(
                zip(("viewLevel", "x", "y"), element.get("key", "").split(","), strict=False)
            )
            location = Element(element.tag, key)
        here = self._is_here(location.get("viewLevel"))
        return self.canvas.cell_at(*_point(location)) if here else None

    def _feature(self, feature: Element) -> None:
        cell, label = self._cell(feature), feature.find("label")
        if cell is None:
            return
        kind = _plain_name(feature.get("type", "?"))
        text = "" if label is None else "".join(label.itertext()).strip()
        if self._is_secret(feature):
            self.draft.write(cell, f"{text} ({kind})" if text else kind, private=True)
            return
        self.draft.leave_out_symbol(kind)
        if label is not None:
            self.draft.write(cell, text, private=self._is_secret(label))

    def _shape(self, shape: Element) -> None:
        kind, tags = shape.get("type", "?"), short(shape.get("tags", ""))
        if not self._is_here(shape.get("currentShapeViewLevel")):
            return
        if kind.lower() != "path":
            self.draft.leave_out(_("Areas and other shapes"), tags or kind)
            return
        layer = short(shape.get("mapLayer", ""))
        word = tags or (layer if is_way(layer) else _untagged(shape))
        for line in _lines(shape):
            self.steps += len(line)
            check_steps(self.steps)
            cells = tuple(self.canvas.cell_at(*point) for point in line)
            self.draft.ways.append(Way(word, cells, private=self._is_secret(shape)))


def _untagged(shape: Element) -> str:
    """Lines with no tag are told apart by their colour, so that each sort can be matched."""
    with suppress(ValueError, OverflowError):
        parts = shape.get("strokeColor", "").split(",")[:3]
        red, green, blue = (round(255 * float(part)) % 256 for part in parts)
        return _("Lines of colour %(colour)s") % {"colour": f"#{red:02x}{green:02x}{blue:02x}"}
    return "?"


def _point(element: Element, x: str = "x", y: str = "y") -> Point:
    with suppress(ValueError):
        point = float(element.get(x, "")), float(element.get(y, ""))
        if all(map(is_pixel, point)):
            return point
    problem = _("A label, feature, note or line has a damaged position: x = “%(x)s”, y = “%(y)s”.")
    raise FaultyFile(problem % {"x": short(element.get(x, "")), "y": short(element.get(y, ""))})


def _lines(shape: Element) -> Iterator[list[Point]]:
    line: list[Point] = []
    for point in shape.findall("p"):
        if line and point.get("type") == "m":
            yield line
            line = []
        if line and "cx2" in point.attrib:
            pulls = _point(point, "cx1", "cy1"), _point(point, "cx2", "cy2")
            line += _curve(line[-1], *pulls, _point(point))
        line.append(_point(point))
    yield line


def _curve(*points: Point) -> Iterator[Point]:
    """Points along a cubic Bézier curve, without its ends."""
    for step in range(1, _CURVE_STEPS):
        t = step / _CURVE_STEPS
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        weighted = [(x * w, y * w) for (x, y), w in zip(points, weights, strict=True)]
        yield sum(x for x, _y in weighted), sum(y for _x, y in weighted)
