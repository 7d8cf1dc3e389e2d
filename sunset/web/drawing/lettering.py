"""Labels on a map that cannot be zoomed apart: crowded ones are set small, in short lines."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from textwrap import wrap

from campaign.maps import Label
from sunset.web.drawing.shapes import Point, centre

_SIZE, _SMALL_SIZE, _SMALL_LINE = 11, 6, 13
_LETTER = 7


@dataclass(frozen=True)
class Lettering:
    size: int
    lines: list[tuple[Point, str]]


def lettering(labels: Iterable[Label]) -> list[Lettering]:
    levels: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for label in labels:
        at = centre(label.hex)
        levels[at.y].append((at.x, label.text))
    found = []
    for y, level in levels.items():
        crowded = _crowded(level)
        for x, text in level:
            size, lines = (
                (_SMALL_SIZE, wrap(text, _SMALL_LINE)) if x in crowded else (_SIZE, [text])
            )
            top = y + size // 3 - size * (len(lines) - 1) // 2
            placed = [(Point(x, top + size * n), line) for n, line in enumerate(lines)]
            found.append(Lettering(size, placed))
    return found


def _crowded(level: list[tuple[int, str]]) -> set[int]:
    """The places along one line whose labels would run into another."""
    return {
        place
        for (x, text), (other_x, other) in combinations(level, 2)
        if 2 * abs(x - other_x) < _LETTER * (len(text) + len(other) + 2)
        for place in (x, other_x)
    }
