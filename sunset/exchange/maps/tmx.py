"""Tiled's XML, recast in the shape of its JSON so that one reader serves both."""

from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from sunset.exchange.reading import FaultyFile, Node

MAX_DEPTH = 20

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_NUMBERS = {
    *("width", "height", "tilewidth", "tileheight", "hexsidelength", "firstgid", "gid", "id"),
    *("x", "y", "offsetx", "offsety", "rotation", "opacity"),
}


def as_json(root: Element) -> Node:
    tilesets = [
        {**_attributes(tileset), "tiles": [_tile(tile) for tile in tileset.findall("tile")]}
        for tileset in root.findall("tileset")
    ]
    return Node({**_attributes(root), "tilesets": tilesets, "layers": _layers(root, 0)}, "")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise FaultyFile(_("Groups of layers are nested over %(most)s deep.") % {"most": MAX_DEPTH})


def _number(text: str) -> float | str:
    """What is no number stays text, for the reader to refuse by its place."""
    with suppress(ValueError):
        return float(text)
    return text


def _attributes(element: Element) -> dict[str, Any]:
    found: dict[str, Any] = {
        name: _number(value) if name in _NUMBERS else value for name, value in element.items()
    }
    found["visible"] = element.get("visible") not in ("0", "false")
    found["properties"] = [
        {"name": each.get("name"), "value": each.get("value", each.text)}
        for each in element.findall("properties/property")
    ]
    return found


def _tile(tile: Element) -> dict[str, Any]:
    image = tile.find("image")
    return {**_attributes(tile), "image": None if image is None else image.get("source")}


def _layers(parent: Element, depth: int) -> list[dict[str, Any]]:
    check_depth(depth)
    return [_layer(child, depth) for child in parent if child.tag in _LAYERS]


def _layer(layer: Element, depth: int) -> dict[str, Any]:
    found = _attributes(layer) | {
        "type": "tilelayer" if layer.tag == "layer" else layer.tag,
        "layers": _layers(layer, depth + 1),
        "objects": [_object(each) for each in layer.findall("object")],
    }
    if (data := layer.find("data")) is not None:
        encoding = data.get("encoding")
        found["compression"] = data.get("compression")
        if chunks := data.findall("chunk"):
            found["chunks"] = [{**_attributes(c), "data": _data(c, encoding)} for c in chunks]
        elif len(data) or (data.text or "").strip():
            found["data"] = _data(data, encoding)
        else:
            found["chunks"] = []
    return found


def _data(holder: Element, encoding: str | None) -> str | list[float | str]:
    if encoding == "base64":
        return holder.text or ""
    if encoding == "csv":
        return [_number(each) for each in (holder.text or "").replace(",", " ").split()]
    return [_number(tile.get("gid", "0")) for tile in holder.findall("tile")]


def _object(element: Element) -> dict[str, Any]:
    found = _attributes(element)
    if (text := element.find("text")) is not None:
        found["text"] = {"text": text.text}
    for shape in ("polyline", "polygon"):
        if (line := element.find(shape)) is not None:
            pairs = (point.partition(",") for point in line.get("points", "").split())
            found[shape] = [{"x": _number(x), "y": _number(y)} for x, _comma, y in pairs]
    return found
