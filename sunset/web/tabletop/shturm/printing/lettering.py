"""The cards' typeface, and fitting text into a box. Sizes are in points, and boxes in mm."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.conf import settings
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
LEADING = 1.16
MISSING = "□"
_STEP = 0.25
_LAST_OF_THE_BASIC_PLANE = 0xFFFF


@cache
def load_fonts() -> frozenset[str]:
    """Register both weights. Returns the letters that both have."""
    folder = Path(str(settings.STATICFILES_DIRS[0])) / "vendor" / "dejavu"
    fonts = [TTFont(name, str(folder / f"{name}.ttf")) for name in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    shared = fonts[0].face.charToGlyph.keys() & fonts[1].face.charToGlyph.keys()
    # reportlab maps a letter back to Unicode in four hex digits.
    return frozenset(chr(code) for code in shared if code <= _LAST_OF_THE_BASIC_PLANE)


def printable(text: str) -> str:
    """A letter that the font lacks becomes its plain form, or else a box to write it in."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(map(_printable, spaced))


def _printable(letter: str) -> str:
    known, category = load_fonts(), unicodedata.category(letter)
    if category in ("Cc", "Cf") or "VARIATION SELECTOR" in unicodedata.name(letter, ""):
        return ""
    if letter in known:
        return letter
    if category in ("Mn", "Me", "Sk"):
        return ""
    plain = unicodedata.normalize("NFKC", letter)
    return plain if known.issuperset(plain) else MISSING


def width_of(text: str, font: str, size: float) -> float:
    return float(pdfmetrics.stringWidth(text, font, size) / mm)


def fit(
    text: str, font: str, size: float, least: float, width: float, height: float
) -> tuple[float, list[str]]:
    """The largest size at which the words fit whole, and the lines.

    At the `least` size a long word is broken, and what still does not fit ends in an ellipsis.
    """
    paragraphs = [printable(paragraph).split() for paragraph in text.split("\n")]
    while size > least:
        lines = [line for words in paragraphs for line in _wrapped(words, font, size, width)]
        narrow = all(width_of(line, font, size) <= width for line in lines)
        if narrow and len(lines) <= _rows(size, height):
            return size, lines
        size -= _STEP
    lines, rows = [], max(1, _rows(least, height))
    for words in paragraphs:
        pieces = [piece for word in words for piece in _broken(word, font, least, width)]
        lines += _wrapped(pieces, font, least, width)
    if len(lines) > rows:
        last = lines[rows - 1]
        while last and width_of(f"{last}…", font, least) > width:
            last = last[:-1]
        lines[rows - 1 :] = [f"{last.rstrip()}…"]
    return least, lines


def _rows(size: float, height: float) -> int:
    return int(height * mm / (size * LEADING))


def _wrapped(words: list[str], font: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _broken(word: str, font: str, size: float, width: float) -> Iterator[str]:
    piece = ""
    for letter in word:
        if piece and width_of(piece + letter, font, size) > width:
            yield piece
            piece = ""
        piece += letter
    yield piece
