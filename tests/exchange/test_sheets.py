"""Spreadsheets as people save them."""

import re

import pytest

from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from sunset.exchange.reading import FaultyFile
from sunset.exchange.sheets import find_hex, find_tables, name_digits, read_sheets, whole_number
from tests.exchange.workbooks import FIRST_SHEET, edited, parts_of, xlsx, zipped
from tests.rulebook.builders import plain

ROWS = [("Гекс", "Имя", "men"), ("507", "Ёж, старший", "120"), ("1203", "Уж", "60")]
TEXT = "Гекс;Имя;men\r\n507;Ёж, старший;120\r\n1203;Уж;60\r\n"
ALIASES = {"hex": ["гекс"], "name": ["имя"], "men": ["людей"]}


def cells(content):
    return [row.cells for sheet in read_sheets(content) for row in sheet.rows]


def records(content):
    tables = find_tables(read_sheets(content), ALIASES, list(ALIASES))
    return [record for table in tables for record in table.records()]


SAVED = {
    **{code: TEXT.encode(code) for code in ("utf-8", "utf-8-sig", "cp1251", "utf-16")},
    "commas": 'Гекс,Имя,men\n507,"Ёж, старший",120\n1203,Уж,60'.encode(),
    "pasted": TEXT.replace(";", "\t"),
    "old Mac": TEXT.replace("\n", ""),
    "declared": "sep=:\n" + TEXT.replace(";", ":"),
    "padded": TEXT.replace(";", " ;\xa0").replace("\r", ";;\r\n;;;\r"),
    "xlsx": xlsx([ROWS[0], (507.0, "Ёж, старший", 120), (), (1203, " Уж", 60.0)]),
    "hidden sheet": xlsx(ROWS, [["old"]], hidden=[2]),
    "saved value": edited(xlsx([*ROWS[:2], (1203, "Уж", "=6*10")]), b"<v />", b"<v>60</v>"),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_cells(form):
    assert cells(SAVED[form]) == ROWS


def test_a_pasted_name_may_begin_with_a_quotation_mark():
    assert cells('a\tb\n"Red" guard\t1')[1] == ('"Red" guard', "1")


def test_a_cell_merged_downward_is_read_in_each_row():
    content = xlsx([("a", 1), (None, 2), (None, 3)], merged=["A1:A2"])
    assert cells(content) == [("a", "1"), ("a", "2"), ("", "3")]


def test_the_header_is_found_under_titles_and_rows_keep_their_numbers():
    text = "Армии, весна, год 3\n\nЛЮДЕЙ (всего);Имя:;note;HEX\n5;Ёж;;507\n\n;;x\n6;Уж;;508"
    found = [(record.place, record.text("hex"), record.text("men")) for record in records(text)]
    assert found == [("Row 4", "507", "5"), ("Row 7", "508", "6")]


def test_every_sheet_with_the_header_is_read():
    places = [record.place for record in records(xlsx([["notes"]], ROWS[:2], ROWS[:2]))]
    assert places == ["Sheet “Лист2”, row 2", "Sheet “Лист3”, row 2"]


@pytest.mark.parametrize("content", [xlsx([ROWS[0], (1, "a", "=1+1")]), "hex,name,men\n1,a,#REF!"])
def test_a_formula_without_a_value_is_not_an_empty_cell(content):
    with pytest.raises(FaultyFile, match="Row 2, men: This cell has an error"):
        records(content)[0]["men"]


def with_sheet(data):
    return zipped(parts_of(xlsx(ROWS)) | {FIRST_SHEET: data})


REFUSED = {
    "is empty": lambda: b" \n;;\n",
    "old Excel": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "OpenDocument": lambda: zipped({"mimetype": "", "content.xml": ""}),
    "not a spreadsheet": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "Save the table": lambda: zipped({"word/document.xml": ""}),
    "damaged": lambda: xlsx(ROWS)[:-200],
    "save it again": lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'),
    "Line 2 is not UTF-8": lambda: "hex\nChâteau".encode("cp1252"),
    "Line 4 is not UTF-8": lambda: TEXT.encode() + b"\xff",
    "Row 2: a quotation mark": lambda: 'hex,name,men\n1,"a,2\n3,b,4',
    "larger than 5 MB": lambda: b"a" * 5_000_001,
    "more than 100000 rows": lambda: "a\n" * 100_001,
    "more than 1000000 cells": lambda: with_sheet("<c></c>" * 1_000_001),
    "unpacks to more than 50 MB": lambda: with_sheet(b" " * 50_000_001),
    "No header was found": lambda: "a,b\n1,2",
    "Row 1: the header has no column for: men (людей)": lambda: "hex,name,mne\n1,2,3",
    "Sheet “Лист2”, row 1: the header": lambda: xlsx(ROWS, [("hex", "name", "mne")]),
    "“hex” and “Гекс” mean the same": lambda: "hex,name,men,Гекс",
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(FaultyFile, match=re.escape(message)):
        records(REFUSED[message]())


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("120", 120),
        ("120,00", 120),
        ("1\xa0200", 1200),
        ("1.200", None),
        ("1.5", None),
        ("1.20E+02", 120),
        ("1.25e1", None),
    ],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    ("side", "column", "found"),
    [
        *((40, [text], Hex(5, 7)) for text in ["0507", "507", "507.0", "'0507", '="0507"', "5.7"]),
        (40, ["127"], Hex(1, 27)),
        (40, ["1 203"], Hex(12, 3)),
        (40, ["5.1"], "hex-ambiguous"),
        (40, ["5007"], "off-the-map"),
        (40, ["57"], "hex-unreadable"),
        (60, ["5007", "12007"], "hex-ambiguous"),
        (120, ["12007"], Hex(12, 7)),
        (120, ["5100"], Hex(5, 100)),
        (120, ["5007"], "hex-ambiguous"),
        (120, ["5007", "12007"], Hex(5, 7)),
        (120, ["5007", "507"], Hex(50, 7)),
    ],
)
def test_a_hex_that_lost_its_zeros(side, column, found):
    try:
        assert find_hex(column[0], plain(columns=side, rows=side), name_digits(column)) == found
    except Refusal as refusal:
        assert refusal.code == found
