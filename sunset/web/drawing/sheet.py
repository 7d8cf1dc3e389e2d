"""The layout of the map as a file of its own: a title, the chart and a legend."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.hexes import Hex
from sunset.knowledge.armies import ArmyView
from sunset.knowledge.geography import Geography
from sunset.knowledge.reports import ReportView
from sunset.knowledge.viewer import Banner
from sunset.web.drawing.lettering import Lettering, lettering
from sunset.web.drawing.shapes import Point, centre, extent


class Ink(NamedTuple):
    ground: str
    mark: str
    tint: str = "none"


# The light theme of terrain.css, again: drawing programs do not read CSS variables.
INKS = {
    "grassland": Ink("#e0dfa8", "#99a25c"),
    "scrubland": Ink("#dfd097", "#968445"),
    "barrens": Ink("#d3bfa3", "#8b7459"),
    "desert": Ink("#f3dfa6", "#bf9848"),
    "hills": Ink("#dcbf88", "#8f6b36"),
    "forest": Ink("#a3bd83", "#47693b", "#7da063"),
    "jungle": Ink("#7fb08a", "#27603f"),
    "mountains": Ink("#bbab9b", "#5c4c40", "#ddd2c4"),
    "swamp": Ink("#adbfa2", "#4c6f62"),
    "water": Ink("#a8c9d3", "#79a6b8"),
}
SIGNS = ("road", "river", "hold", "hidden", "dungeon", "army", "report", "battle")
MARGIN, TITLE = 40, 84
_LEAST_WIDTH, _LINE, _STACKED = 560, 26, 24
_LETTER, _TITLE_LETTER = 8, 15


@dataclass(frozen=True)
class Entry:
    """A line of the legend: a terrain, a domain, or one of `SIGNS`."""

    at: Point
    kind: str
    key: str = ""
    domain: Banner | None = None


@dataclass(frozen=True)
class Sheet:
    size: Point
    corner: Point
    inks: dict[str, Ink]
    names: list[tuple[Point, str]]
    labels: list[Lettering]
    armies: list[tuple[Point, ArmyView]]
    reports: list[tuple[Point, ReportView]]
    legend: list[Entry]


def sheet(
    known: Geography, armies: Sequence[ArmyView], reports: Sequence[ReportView], title: str
) -> Sheet:
    land, present = known.land, set(known.land.terrain)
    chart, domains = extent(land.columns, land.rows), [held.domain for held in known.territories]
    column = max([200, *(40 + _LETTER * len(domain.name) for domain in domains)])
    width = max(chart.x, _LEAST_WIDTH, column, _TITLE_LETTER * len(title))
    entries: list[tuple[str, str, Banner | None]] = [
        *(("terrain", terrain, None) for terrain in INKS if terrain in present),
        *((sign, "", None) for sign in SIGNS if sign != "dungeon" or known.dungeons),
        *(("occupied", "", None) for _any in known.occupied[:1]),
        *(("domain", "", domain) for domain in domains),
    ]
    lines = -(-len(entries) // (width // column))
    legend = [
        Entry(Point(14 + column * (n // lines), chart.y + 44 + _LINE * (n % lines)), *entry)
        for n, entry in enumerate(entries)
    ]
    stacks: Counter[Hex] = Counter()

    def stacked(place: Hex) -> Point:
        stacks[place] += 1
        return Point(centre(place).x, centre(place).y + _STACKED * (stacks[place] - 1))

    return Sheet(
        size=Point(width + 2 * MARGIN, TITLE + chart.y + _LINE * lines + 20 + MARGIN),
        corner=Point(MARGIN, TITLE),
        inks=INKS,
        names=[(centre(place), land.name(place)) for place in land.hexes()],
        labels=lettering(known.labels),
        armies=[(stacked(army.at), army) for army in armies],
        reports=[(stacked(report.at), report) for report in reports if report.at in land],
        legend=legend,
    )
