"""Writing spreadsheets in which text stays text, and the same cells give the same bytes."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.utils import translation
from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from sunset.exchange.cells import INVISIBLE

Cells = Sequence[str | int]

_FORMULA = re.compile(r"\s*[=+\-@#＝＋－＠]")
_DATE_OR_FRACTION = re.compile(r"\d+([.,:/\-eE]\d+)+$")
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Page:
    title: str
    rows: Sequence[Cells]
    """The first is the header."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The source of a column's drop-down list, by the column's letter."""


def csv_file(rows: Iterable[Cells]) -> bytes:
    """Excel needs the byte-order mark to see UTF-8, and in Russian it cuts at semicolons."""
    text = StringIO()
    writer = csv.writer(text, delimiter=";" if translation.get_language() == "ru" else ",")
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str | int) -> str | int:
    """A spreadsheet that cuts at the other delimiter begins a cell there, so that is marked too."""
    if isinstance(cell, int):
        return cell
    if _DATE_OR_FRACTION.match(cell):
        return INVISIBLE + cell
    return re.sub(rf"""(?:^|(?<=[,;]))(?="*{_FORMULA.pattern})""", INVISIBLE, cell)


def xlsx_file(pages: Iterable[Page]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Sunset Lands"
    book.properties.created = book.properties.modified = _NO_TIME
    for page in pages:
        _fill(book.create_sheet(page.title), page)
    dated, undated = BytesIO(), BytesIO()
    # Workbook.save would stamp the file with the time, as zipfile does each part.
    ExcelWriter(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as source, ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return undated.getvalue()


def _fill(sheet: Worksheet, page: Page) -> None:
    for number, row in enumerate(page.rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            cell.value = None if value == "" else value
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            if number == 1:
                cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="EBDFC6")
    for column, values in enumerate(zip(*page.rows, strict=True), 1):
        style = sheet.column_dimensions[get_column_letter(column)]
        style.width = min(50, max(8, *(len(str(value)) for value in values)) + 3)
        if isinstance(values[-1], str):
            style.number_format = "@"  # So that a hex typed below keeps its zero.
    for letter, source in page.choices.items():
        choice = DataValidation("list", formula1=source, sqref=f"{letter}2:{letter}2000")
        sheet.add_data_validation(choice)
    sheet.freeze_panes = "A2"
