"""Spreadsheet files for tests."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

FIRST_SHEET = "xl/worksheets/sheet1.xml"


def xlsx(*sheets, merged=(), hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        page = book.create_sheet(f"Лист{number}")
        page.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            page.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(saved := BytesIO())
    return saved.getvalue()


def zipped(parts):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()


def parts_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, old, new):
    parts = parts_of(content)
    assert old in parts[FIRST_SHEET]
    return zipped(parts | {FIRST_SHEET: parts[FIRST_SHEET].replace(old, new)})
