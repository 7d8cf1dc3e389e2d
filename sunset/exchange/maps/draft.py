"""What every kind of map file is read into, in the file's own words and coordinates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario_map import MAX_HEXES, MAX_SIDE

MAX_KINDS = 1000
MAX_TEXTS = 100_000
MAX_STEPS = 200_000
"""Of all the roads and rivers together."""

BLANK = ""
"""The kind of a hex that the file lists with no terrain."""

Cell = tuple[int, int]
"""A column and a row, as the file counts them."""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Grid:
    pointy: bool = False
    """Whether hexes stand on a point, so that rows are shifted in place of columns."""
    shifted: int = 0
    """0 if the even columns are lower, or the even rows further right; 1 if the odd ones are."""
    named: bool = False
    """Whether people call the hexes by these numbers, which are then kept if they can be."""
    assumed: bool = False
    """Whether the file leaves `shifted` unsaid."""


@dataclass(frozen=True)
class Way:
    """A line that may be a road or a river."""

    word: str
    cells: tuple[Cell, ...]
    scattered: bool = False
    """The cells are joined wherever they touch, where otherwise they are waypoints."""
    private: bool = False


@dataclass
class Draft:
    source: str
    grid: Grid = field(default_factory=Grid)
    kinds: dict[Cell, str] = field(default_factory=dict)
    """Each hex's word or tile."""
    hidden: set[Cell] = field(default_factory=set)
    """The hexes whose terrain is the GM's secret."""
    corners: tuple[Cell, ...] = ()
    """Cells that are on the map even if they are empty."""
    ways: list[Way] = field(default_factory=list)
    labels: list[tuple[Cell, str]] = field(default_factory=list)
    notes: list[tuple[Cell, str]] = field(default_factory=list)
    """For the GM's eyes only."""
    left_out: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """What cannot come: under each heading, the things and how many there are of each."""

    def write(self, cell: Cell, text: str, *, private: bool) -> None:
        if text := one_line(text):
            (self.notes if private else self.labels).append((cell, text))
        if len(self.notes) + len(self.labels) > MAX_TEXTS:
            problem = _("The file has more than %(most)s labels and notes.")
            raise FaultyFile(problem % {"most": MAX_TEXTS})

    def leave_out(self, heading: str, thing: str, count: int = 1) -> None:
        self.left_out[heading][short(thing)] += count

    def leave_out_symbol(self, name: str) -> None:
        self.leave_out(_("Symbols"), name)


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def short(text: str) -> str:
    text = one_line(text[:500])
    return text if len(text) <= 70 else f"{text[:69]}…"


def fits(columns: int, rows: int) -> bool:
    return max(columns, rows) <= MAX_SIDE and columns * rows <= MAX_HEXES


def check_extent(columns: int, rows: int) -> None:
    if not fits(columns, rows):
        problem = _(
            "The map would be %(columns)s by %(rows)s hexes. "
            "It may have %(most)s hexes at most, and %(side)s to a side."
        )
        limits = {"most": MAX_HEXES, "side": MAX_SIDE}
        raise FaultyFile(problem % {"columns": columns, "rows": rows, **limits})


def check_count(hexes: int) -> None:
    if hexes > MAX_HEXES:
        raise FaultyFile(_("The file has more than %(most)s hexes.") % {"most": MAX_HEXES})


def check_steps(steps: int) -> None:
    if steps > MAX_STEPS:
        problem = _("The file's roads, rivers and other lines are over %(most)s hexes long.")
        raise FaultyFile(problem % {"most": MAX_STEPS})


def check_kinds(kinds: Iterable[str]) -> None:
    if len(set(kinds)) > MAX_KINDS:
        problem = _("The file has more than %(most)s different terrains, tiles or kinds of line.")
        raise FaultyFile(problem % {"most": MAX_KINDS})
