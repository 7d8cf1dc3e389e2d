"""Text Mapper: a line for each hex, and one for each road or river."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _

from rulebook.names import fold
from sunset.exchange.cells import check_size
from sunset.exchange.maps.draft import Cell, Draft, Grid, Way, check_count, short
from sunset.exchange.maps.vocabulary import is_colour, is_symbol
from sunset.exchange.reading import FaultyFile

MAX_LINE = 10_000

_POINT = re.compile(
    r"(-?[0-9]{1,4})\.(-?[0-9]{1,4})(?:\.([0-9]{1,2}))?|(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?"
)
_HEX_LINE = re.compile(rf"^[^\S\n]*(?:{_POINT.pattern})[^\S\n]+[^\s,;]", re.MULTILINE)
_DRAWING = re.compile(
    r"<|(?:text|glow|label|license|other|url)\s|\S+\s+(?:attributes|lib|xml|path)\s", re.IGNORECASE
)
_PART = re.compile(
    r"""(?:(?P<tag>\w{1,30})=)?["“„«](?P<text>(?<=«)[^»]*|[^"“”]*)["“”»]"""
    r"(?:\s*[0-9]+\b)?(?:\s*[a-z]{1,12}\([^()]*\))*"  # The label's size, and how it is turned.
    r"""|\#(?P<comment>.*)|(?P<word>[^\s"“”„«\#]+)|(?P<stray>\S)"""
)


def is_text_mapper(text: str) -> bool:
    return bool(_HEX_LINE.search(text.replace("\r", "\n")))


def read_text_mapper(text: str) -> Draft:
    draft = Draft("Text Mapper", Grid(named=True))
    words: defaultdict[Cell, list[str]] = defaultdict(list)
    check_size(rows=max(text.count("\n"), text.count("\r")))
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = line.strip().strip("\ufeff\x1a")
        if line and not line.startswith("#"):
            _read_line(draft, words, number, line)
            check_count(len(words))
    draft.kinds = {cell: _kind(draft, found) for cell, found in words.items()}
    return draft


def _read_line(draft: Draft, words: dict[Cell, list[str]], number: int, line: str) -> None:
    first, rest = [*line.split(maxsplit=1), ""][:2]
    points = _points(first.replace("–", "-"))
    if not points:
        _pass_over(draft, number, line)
    elif len(line) > MAX_LINE:
        problem = _("Line %(line)s is longer than %(most)s characters.")
        raise FaultyFile(problem % {"line": number, "most": MAX_LINE})
    elif any(level for _cell, level in points):
        draft.leave_out(_("Other levels of the map"), str(max(level for _c, level in points)))
    elif len(points) == 1:
        words[points[0][0]] += _read_parts(draft, points[0][0], number, rest)
    else:
        cells = tuple(cell for cell, _level in points)
        named = _read_parts(draft, cells[len(cells) // 2], number, rest)
        draft.ways.append(Way(short(named[0]) if named else "?", cells))


def _points(text: str) -> list[tuple[Cell, int]]:
    """Each point of `0101-0203` with its level, or none if that is not all there is."""
    points, start = [], 0
    while match := _POINT.match(text, start):
        column, row, level = match.groups()[:3] if match[1] else match.groups()[3:]
        points.append(((int(column), int(row)), int(level or 0)))
        if match.end() == len(text):
            return points
        if text[match.end()] != "-":
            break
        start = match.end() + 1
    return []


def _pass_over(draft: Draft, number: int, line: str) -> None:
    if fold(line[:20]).split()[:1] == ["include"]:
        draft.leave_out(_("Other files that it refers to, which are never opened"), line[7:])
    elif re.match(r"-?[0-9][0-9.-]{2}\S*(\s|$)", line[:MAX_LINE]):
        problem = _("Line %(line)s: “%(text)s” is not a hex. Write it like 0507 or 05.07.")
        raise FaultyFile(problem % {"line": number, "text": short(line.split()[0])})
    elif not _DRAWING.match(line[:200]):
        draft.leave_out(_("Lines that were not understood"), f"{number}: {line}")


def _read_parts(draft: Draft, cell: Cell, number: int, text: str) -> list[str]:
    """Gives the bare words. Labels go into the draft, and comments into its private notes."""
    words = []
    for part in _PART.finditer(text):
        if part["stray"]:
            raise FaultyFile(_("Line %(line)s: a quotation mark is not closed.") % {"line": number})
        if part["word"]:
            words.append(fold(part["word"]))
        elif part["comment"] is not None:
            draft.write(cell, part["comment"], private=True)
        elif part["tag"] in (None, "name"):
            draft.write(cell, part["text"], private=False)
        else:
            draft.write(cell, f"{part['tag']}: {part['text']}", private=True)
    return words


def _kind(draft: Draft, words: list[str]) -> str:
    """The words that tell the terrain. A colour or a symbol counts only if there is no other."""
    words = list(dict.fromkeys(words))
    symbols = [word for word in words if is_symbol(word)]
    for symbol in symbols:
        draft.leave_out_symbol(symbol.rstrip("0123456789"))
    ground = [word for word in words if not is_symbol(word)]
    return short(" ".join([word for word in ground if not is_colour(word)] or ground or symbols))
