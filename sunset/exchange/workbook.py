"""The cells of an xlsx file. A formula gives the value that was saved with it, and is never run."""

import warnings
from bisect import bisect_right
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from sunset.exchange.cells import (
    MAX_CELLS,
    MAX_SHEETS,
    Row,
    Sheet,
    check_size,
    trimmed,
)
from sunset.exchange.delimited import not_a_sheet
from sunset.exchange.reading import FaultyFile

_MAX_PARTS = 2000
_MAX_TAGS = 6 * MAX_CELLS
_MAX_STYLE_TAGS = 300_000

# It warns of every style and extension that it leaves unread.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def read_workbook(content: bytes) -> list[Sheet]:
    """The sheets that are not hidden."""
    try:
        book = load_workbook(_unpacked(content), read_only=True, keep_links=False)
        shown = [page for page in book.worksheets if page.sheet_state == "visible"]
        if len(shown) > MAX_SHEETS:
            raise FaultyFile(_("The file has more than %(most)s sheets.") % {"most": MAX_SHEETS})
        reader = _Reader()
        return [Sheet(page.title[:40], reader.rows(page)) for page in shown]
    except FaultyFile:
        raise
    except Exception:
        # zipfile, zlib, the XML parser and openpyxl each have many ways to fail on a damaged file.
        problem = _("This xlsx file is damaged. Open it in your spreadsheet and save it again.")
        raise FaultyFile(problem) from None


def _unpacked(content: bytes) -> BytesIO:
    """A copy that holds no more than the file declares, measured before any of it is parsed."""
    copy, rows, cells, tags = BytesIO(), 0, 0, 0
    with ZipFile(BytesIO(content)) as packed, ZipFile(copy, "w") as plain:
        _check_parts(packed)
        for part in packed.infolist():
            with packed.open(part) as source:
                data = source.read(part.file_size)
            rows += data.count(b"</row>")
            cells += data.count(b"</c>")
            tags += (own := data.count(b"<"))
            check_size(rows=rows, cells=cells)
            if tags > _MAX_TAGS or (part.filename == "xl/styles.xml" and own > _MAX_STYLE_TAGS):
                problem = _("The file has too much formatting. Copy the cells into a new file.")
                raise FaultyFile(problem)
            plain.writestr(part.filename, data)
    return copy


def _check_parts(packed: ZipFile) -> None:
    parts, names = packed.infolist(), packed.namelist()
    if "content.xml" in names:
        raise FaultyFile(_("This is an OpenDocument (.ods) file. Save it as xlsx or CSV."))
    if not any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        raise not_a_sheet()
    odd = any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
    if odd or len(parts) > _MAX_PARTS or "xl/workbook.bin" in names:
        raise not_a_sheet()
    check_size(unpacked=sum(part.file_size for part in parts))


class _Parser(WorkSheetParser):
    """openpyxl's own, since its read-only sheets hide merges and formulas that have no value."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        unworked = cell["value"] is None and element.get("t") != "str"
        if unworked and element.find(FORMULA_TAG) is not None:
            cell |= {"value": "=…", "data_type": "e"}
        return cell


class _Reader:
    """Keeps count across the sheets of a file."""

    def __init__(self) -> None:
        self._rows = self._cells = self._letters = 0

    def rows(self, page: Any) -> tuple[Row, ...]:
        texts: dict[int, dict[int, str]] = {}
        broken: dict[int, frozenset[int]] = {}
        with page._get_source() as source:
            formats = page.parent._date_formats
            parser = _Parser(source, page._shared_strings, data_only=True, date_formats=formats)
            for number, cells in parser.parse():
                found = {c["column"] - 1: text for c in cells if (text := _text(c["value"]))}
                if found:
                    self._count(rows=1, cells=max(found) + 1, letters=sum(map(len, found.values())))
                    texts[number] = found
                    errors = (cell["column"] - 1 for cell in cells if cell["data_type"] == "e")
                    broken[number] = frozenset(errors)
        self._fill_merged(texts, parser.merged_cells.mergeCell if parser.merged_cells else [])
        return tuple(
            Row(number, tuple(row.get(i, "") for i in range(max(row) + 1)), broken[number])
            for number, row in sorted(texts.items())
        )

    def _fill_merged(self, texts: dict[int, dict[int, str]], merges: Any) -> None:
        """A cell merged downward is read in each of its rows."""
        numbers = sorted(texts)
        for merge in merges:
            column = merge.min_col - 1
            if text := texts.get(merge.min_row, {}).get(column):
                first, last = (bisect_right(numbers, row) for row in (merge.min_row, merge.max_row))
                for row in (texts[number] for number in numbers[first:last]):
                    self._count(cells=max(1, column - max(row)))
                    row[column] = text

    def _count(self, rows: int = 0, cells: int = 0, letters: int = 0) -> None:
        self._letters += letters
        self._rows += rows
        self._cells += cells
        check_size(rows=self._rows, cells=self._cells, unpacked=self._letters)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    return trimmed(str(value).replace("_x000D_", ""))
