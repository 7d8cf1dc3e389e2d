"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import json
import re
from collections import Counter
from contextlib import suppress
from io import StringIO
from itertools import islice

from django.utils.translation import gettext as _

from sunset.exchange.cells import Row, Sheet, check_size, trimmed
from sunset.exchange.reading import FaultyFile

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\w"\r\n])"?[\t;, ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\ud800-\udfff]")
_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|ССЫЛКА!|Н/Д|ИМЯ\?|ЗНАЧ!|ДЕЛ/0!)")
_UTF8_RUSSIAN = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")
_RUSSIAN_WORD = re.compile(r"(?<![a-z])[а-яё]{2,}(?![a-z])", re.IGNORECASE)
_CYRILLIC = re.compile(r"[\u0400-\u04ff]")


def decode(content: bytes) -> str:
    """Unicode, or else Windows-1251 provided that this gives Russian words."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
    if b"\0" in content:
        raise not_a_sheet()
    text = content.decode("cp1251", errors="replace")
    foreign = _CYRILLIC.search(text) and not _RUSSIAN_WORD.search(text)
    if foreign or "\ufffd" in text or _UTF8_RUSSIAN.search(content):
        problem = _("Line %(line)s is not UTF-8 text. Save the file with the encoding UTF-8.")
        raise FaultyFile(problem % {"line": line})
    return text


def not_a_sheet() -> FaultyFile:
    return FaultyFile(_("This is not a spreadsheet. Save the table as xlsx or as CSV in UTF-8."))


def read_delimited(text: str) -> Sheet:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if _BINARY.search(text):
        raise not_a_sheet()
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))
    check_size(rows=max(text.count("\n"), text.count("\r")), cells=text.count(delimiter))
    try:
        return _sheet(text, delimiter, quoted=True)
    except FaultyFile:
        if delimiter != "\t":
            raise
        # Copied cells are not always quoted, and a name may well begin with a quotation mark.
        return _sheet(text, delimiter, quoted=False)


def _fit(text: str, delimiter: str) -> int:
    """How many cuts it makes in rows of one width. A title or a comma in a name adds few."""
    records = csv.reader(
        StringIO(text[:200_000], newline=""), delimiter=delimiter, skipinitialspace=True
    )
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(record) for record in islice(filter(None, records), 200))
    return max(((width - 1) * count for width, count in widths.items()), default=0)


def _sheet(text: str, delimiter: str, quoted: bool) -> Sheet:
    records = csv.reader(
        StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, number = [], 0
    try:
        for number, record in enumerate(records, 1):
            cells = [trimmed(cell) for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                broken = (index for index, cell in enumerate(record) if _ERROR.fullmatch(cell))
                rows.append(Row(number, tuple(cells), frozenset(broken)))
    except csv.Error:
        problem = _("Row %(row)s: a quotation mark is not closed, or a cell is far too long.")
        raise FaultyFile(problem % {"row": number + 1}) from None
    return Sheet("", tuple(rows))
