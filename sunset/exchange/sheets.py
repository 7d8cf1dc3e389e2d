"""Spreadsheets as people save them: `read_sheets`, then `find_tables`, then each `Record`.

Whatever cannot be read raises `FaultyFile`, with the row and the cause.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.names import fold
from rulebook.refusal import Refusal
from sunset.exchange.cells import Row, Sheet
from sunset.exchange.delimited import decode, read_delimited
from sunset.exchange.reading import MAX_BYTES, FaultyFile, Node
from sunset.exchange.workbook import read_workbook

__all__ = [
    "Record",
    "Row",
    "Sheet",
    "Table",
    "find_hex",
    "find_tables",
    "name_digits",
    "read_sheets",
    "split_hex",
    "whole_number",
]

HEADER_WITHIN = 30
"""How many rows with something in them are searched for the header."""

_WIDEST_HEADER = 1000
_WHOLE = re.compile(r"\+?([0-9]{1,9}|[1-9][0-9]{0,2}(?:[\s,'’][0-9]{3}){1,2})(?:[.,]00?)?")
_EXPONENT = re.compile(r"[0-9]([.,][0-9]{1,15})?[eE]\+?0?[0-9]")
_DOTTED = re.compile(r"([0-9]{1,3})\.([0-9]{1,3})")
_AS_TEXT = re.compile(r"""'(.+)|="(.+)\"""")


def read_sheets(content: bytes | str) -> list[Sheet]:
    """The sheets of a file, or of pasted text, that have something in them: at least one."""
    if len(content) > MAX_BYTES:
        raise FaultyFile(_("The file is larger than %(most)s MB.") % {"most": MAX_BYTES // 10**6})
    if isinstance(content, str):
        sheets = [read_delimited(content)]
    elif content.startswith(b"PK\x03\x04"):
        sheets = read_workbook(content)
    elif content.startswith(b"\xd0\xcf\x11\xe0"):
        problem = _(
            "This is an old Excel (.xls) file, or one with a password. "
            "Save it as xlsx or CSV, without a password."
        )
        raise FaultyFile(problem)
    else:
        sheets = [read_delimited(decode(content))]
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise FaultyFile(_("The file is empty."))
    return sheets if len(sheets) > 1 else [replace(sheets[0], name="")]


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Row
    columns: Mapping[str, int]
    """Where each column that was found stands."""

    @property
    def ignored(self) -> list[str]:
        """The headings that mean nothing to the reader."""
        known = self.columns.values()
        return [cell for index, cell in enumerate(self.header.cells) if cell and index not in known]

    def records(self) -> list["Record"]:
        """The rows below the header, but for repeats of it and those empty in every column."""
        headings = [fold(self.header.cells[index]) for index in self.columns.values()]
        found = []
        for row in self.sheet.rows:
            cells = [row.cell(index) for index in self.columns.values()]
            repeat = all(fold(cell) == word for cell, word in zip(cells, headings, strict=True))
            if row.number > self.header.number and any(cells) and not repeat:
                found.append(Record(self, row))
        return found


@dataclass(frozen=True)
class Record:
    table: Table
    row: Row

    @property
    def place(self) -> str:
        return self.table.sheet.place(self.row.number)

    def text(self, column: str) -> str:
        """Empty if the cell is, or the table has no such column."""
        index = self.table.columns.get(column)
        return "" if index is None else self.row.cell(index)

    def __getitem__(self, column: str) -> Node:
        """The cell, false if it is empty. Its `fail` and `refusals` name the row and column."""
        index = self.table.columns.get(column)
        if index is None:
            return Node(None, self.place)
        heading = " ".join(self.table.header.cells[index].split())[:40]
        node = Node(self.row.cell(index) or None, f"{self.place}, {heading}")
        if index in self.row.broken:
            node.fail(_("This cell has an error, or a formula that was saved without its value."))
        return node


def find_tables(
    sheets: Iterable[Sheet], aliases: Mapping[str, Collection[str]], required: Collection[str]
) -> list[Table]:
    """The table of each sheet that has a header with the required columns: at least one.

    `aliases` gives each column's other headings. Case, punctuation and brackets do not count.
    """
    meanings = {_heading(word): key for key, words in aliases.items() for word in (key, *words)}

    def known(row: Row) -> set[str]:
        words = map(_heading, row.cells[:_WIDEST_HEADER])
        return {meanings[word] for word in words if word in meanings}

    def fit(row: Row) -> tuple[int, int]:
        return len((keys := known(row)) & set(required)), len(keys)

    tables, lacking = [], []
    for sheet in sheets:
        header = max(sheet.rows[:HEADER_WITHIN], key=fit)
        if missing := [key for key in required if key not in known(header)]:
            lacking.append((sheet, header, missing))
        elif known(header):
            tables.append(Table(sheet, header, _columns(sheet, header, meanings)))
    # A sheet that lacks one heading is a table with a slip in it, and must not be passed over.
    for sheet, header, missing in sorted(lacking, key=lambda found: len(found[2])):
        if len(known(header)) > 1 and (not tables or len(missing) == 1 < len(required) - 1):
            problem = _("%(place)s: the header has no column for: %(columns)s.")
            place = sheet.place(header.number)
            raise FaultyFile(problem % {"place": place, "columns": _listed(missing, aliases)})
    if not tables:
        problem = _("No header was found. One of the first rows must name these: %(columns)s.")
        raise FaultyFile(problem % {"columns": _listed(required or aliases, aliases)})
    return tables


def _heading(text: str) -> str:
    return "".join(filter(str.isalnum, re.sub(r"\(.*\)", "", fold(text[:100]))))


def _columns(sheet: Sheet, header: Row, meanings: Mapping[str, str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, cell in enumerate(header.cells[:_WIDEST_HEADER]):
        key = meanings.get(_heading(cell))
        if key and columns.setdefault(key, index) != index:
            problem = _("The columns “%(first)s” and “%(second)s” mean the same. Remove one.")
            both = {"first": header.cells[columns[key]][:40], "second": cell[:40]}
            raise FaultyFile(f"{sheet.place(header.number)}: {problem % both}")
    return columns


def _listed(keys: Iterable[str], aliases: Mapping[str, Collection[str]]) -> str:
    """Each key with its first Russian heading."""

    def named(key: str) -> str:
        russian = [word for word in aliases[key] if not word.isascii()]
        return f"{key} ({russian[0]})" if russian else key

    return ", ".join(map(named, keys))


def whole_number(text: str) -> int | None:
    """`120`, `120.0`, `120,00`, `1 200` or `1.2E+02`."""
    if _EXPONENT.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    digits = _digits(text)
    return None if digits is None else int(digits)


def _digits(text: str) -> str | None:
    match = _WHOLE.fullmatch(fold(text[:40]))
    return re.sub(r"\D", "", match[1]) if match else None


def _bare(text: str) -> str:
    """Without the `'0507` or `="0507"` by which people keep a leading zero."""
    match = _AS_TEXT.fullmatch(text)
    return match[1] or match[2] if match else text


def name_digits(cells: Iterable[str]) -> int | None:
    """Whether a column names its hexes like 0507 (2) or 005007 (3), if that shows."""
    names = [digits for cell in cells if (digits := _digits(_bare(cell)))]
    long = any(len(name) > 4 for name in names)
    short = any(len(name) == 3 or (len(name) == 4 and name[0] == "0") for name in names)
    return None if long == short else 3 if long else 2


def split_hex(text: str, digits: int = 2) -> Hex | None:
    """The column and row in a cell, with no map to check them. `digits` decides what 5007 is."""
    text = _bare(text)
    if (number := _digits(text)) and 3 <= len(number) <= 6:
        half = {3: 2, 4: 2 if number[0] == "0" else digits}.get(len(number), 3)
        return Hex(int(number[:-half]), int(number[-half:]))
    dotted = _DOTTED.fullmatch(text)
    return Hex(int(dotted[1]), int(dotted[2])) if dotted else None


def find_hex(text: str, land: HexMap, digits: int | None = None) -> Hex:
    """The hex in a cell, which may have lost its zeros. `digits` is from `name_digits`."""
    widths = {digits} if digits and land.digits == 3 else {2, digits or land.digits}
    readings = [place for width in sorted(widths) if (place := split_hex(text, width))]
    if not readings:
        raise Refusal("hex-unreadable", text=text[:20], example=land.name(Hex(1, 2)))
    if re.fullmatch(r"[1-9][0-9]*\.[1-9][0-9]?", text):
        # A spreadsheet makes 5.1 of 5.10.
        readings.append(Hex(readings[0].column, readings[0].row * 10))
    return land.only_one(text, readings)
