"""Telling a map file's format by what is in it, whatever its name."""

import re

from django.utils.translation import gettext as _

from sunset.exchange.cells import MAX_UNPACKED, check_size
from sunset.exchange.delimited import decode
from sunset.exchange.maps.draft import Draft, check_kinds
from sunset.exchange.maps.spreadsheet import names_a_column, read_spreadsheet
from sunset.exchange.maps.text_mapper import is_text_mapper, read_text_mapper
from sunset.exchange.maps.tiled import read_tiled
from sunset.exchange.maps.tmx import as_json
from sunset.exchange.maps.unpacking import inflate, parse_xml
from sunset.exchange.maps.worldographer import read_worldographer
from sunset.exchange.reading import MAX_BYTES, FaultyFile, parse_json
from sunset.exchange.sheets import read_sheets

MAX_OBJECTS = 200_000

_GZIP = b"\x1f\x8b"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"%PDF")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_XML = re.compile(r"\s*<(\?xml|!|map\b|tileset\b)")


def read_map_file(content: bytes) -> Draft:
    """Raises `FaultyFile` for whatever cannot be read."""
    if len(content) > MAX_BYTES:
        raise FaultyFile(_("The file is larger than %(most)s MB.") % {"most": MAX_BYTES // 10**6})
    draft = _read(content)
    if not draft.kinds:
        raise FaultyFile(_("The file has no hexes."))
    check_kinds([*draft.kinds.values(), *(way.word for way in draft.ways)])
    return draft


def _read(content: bytes) -> Draft:
    if content.startswith(_WORKBOOKS):
        return read_spreadsheet(read_sheets(content))
    if content.startswith(_PICTURES):
        problem = _("This is a picture. Lay it under the grid in the map editor, and trace it.")
        raise FaultyFile(problem)
    if content.startswith(_GZIP):
        content = inflate(content, MAX_UNPACKED)
        check_size(unpacked=len(content))
    text = decode(content).lstrip("\ufeff")
    if _XML.match(text):
        return _read_xml(text)
    if len(content) > MAX_BYTES:
        raise _unknown()
    if not text.strip():
        raise FaultyFile(_("The file is empty."))
    if text.lstrip().startswith("{") or '"staggeraxis"' in text:
        if text.count("{") > MAX_OBJECTS:
            problem = _("The file has more than %(most)s JSON objects.")
            raise FaultyFile(problem % {"most": MAX_OBJECTS})
        return read_tiled(parse_json(text.encode()))
    if names_a_column(text):
        return read_spreadsheet(read_sheets(_legible(text)))
    if is_text_mapper(text):
        return read_text_mapper(_legible(text))
    raise _unknown()


def _legible(text: str) -> str:
    if control := _CONTROL.search(text):
        problem = _("Line %(line)s has an invisible control character. Type that line again.")
        raise FaultyFile(problem % {"line": text.count("\n", 0, control.start()) + 1})
    return text


def _read_xml(text: str) -> Draft:
    root = parse_xml(text)
    if root.tag != "map":
        raise _unknown()
    if "hexOrientation" in root.attrib or root.find("terrainmap") is not None:
        return read_worldographer(root)
    if len(text) > MAX_BYTES:
        raise _unknown()
    return read_tiled(as_json(root))


def _unknown() -> FaultyFile:
    return FaultyFile(
        _(
            "This is not a map from Text Mapper, Tiled or Worldographer, "
            "nor a spreadsheet with the headings “hex” and “terrain”."
        )
    )
