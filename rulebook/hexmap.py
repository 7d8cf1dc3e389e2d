"""The campaign map: terrain, roads, rivers, and the names of its hexes."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rulebook.hexes import Hex, Region
from rulebook.refusal import Refusal
from rulebook.tables import Rules

WATER = "water"

_NAME = re.compile(r"(\d{1,3})\.(\d{1,3})|(\d\d)(\d\d)|(\d{3})(\d{3})", re.ASCII)
_SHORT_NAME = re.compile(r"[1-9]\d\d(\d\d)?", re.ASCII)


class Way(NamedTuple):
    """A step into a hex, whose axial coordinates are `q` and `r`."""

    to: Hex
    q: int
    r: int
    terrain: str
    by_road: bool


@dataclass(frozen=True)
class HexMap:
    columns: int
    rows: int
    terrain: tuple[str, ...]
    """One for each hex, row by row."""
    roads: tuple[tuple[Hex, ...], ...] = ()
    rivers: tuple[tuple[Hex, ...], ...] = ()

    def __contains__(self, place: Hex) -> bool:
        return 1 <= place.column <= self.columns and 1 <= place.row <= self.rows

    def hexes(self) -> list[Hex]:
        """In the order of `terrain`."""
        return [Hex(c, r) for r in range(1, self.rows + 1) for c in range(1, self.columns + 1)]

    def terrain_at(self, place: Hex) -> str:
        return self.terrain[(place.row - 1) * self.columns + place.column - 1]

    def is_land(self, place: Hex) -> bool:
        return place in self and self.terrain_at(place) != WATER

    def land_in(self, region: Region) -> list[Hex]:
        """From the region's centre outward."""
        return [place for place in region.hexes() if self.is_land(place)]

    @cached_property
    def land_regions(self) -> frozenset[Region]:
        return frozenset(place.region for place in self.hexes() if self.is_land(place))

    @cached_property
    def landmasses(self) -> dict[Hex, Hex]:
        """Each land hex to one that stands for all the land it is joined to."""
        found: dict[Hex, Hex] = {}
        for first in self.hexes():
            reached = [first]
            while reached:
                place = reached.pop()
                if place not in found and self.is_land(place):
                    found[place] = first
                    reached += place.neighbours()
        return found

    @cached_property
    def road_links(self) -> frozenset[tuple[Hex, Hex]]:
        links = [link for road in self.roads for link in pairwise(road)]
        return frozenset([*links, *((there, here) for here, there in links)])

    def ways_from(self, here: Hex) -> tuple[Way, ...]:
        """To each neighbour that is land, clockwise from north."""
        if here not in self._ways:
            self._ways[here] = tuple(
                Way(there, *there.axial, self.terrain_at(there), (here, there) in self.road_links)
                for there in here.neighbours()
                if self.is_land(there)
            )
        return self._ways[here]

    @cached_property
    def _ways(self) -> dict[Hex, tuple[Way, ...]]:
        return {}

    def miles(self, here: Hex, there: Hex, rules: Rules) -> int:
        """What it costs to enter the land hex `there` from its neighbour `here`."""
        ground = rules.terrain[self.terrain_at(there)]
        return ground.road_miles if (here, there) in self.road_links else ground.miles

    @property
    def digits(self) -> int:
        return 3 if max(self.columns, self.rows) > 99 else 2

    def name(self, place: Hex) -> str:
        return f"{place.column:0{self.digits}}{place.row:0{self.digits}}"

    def find(self, name: str) -> Hex:
        """The hex that somebody typed, as `0507`, `005007`, `5.7` or, if only one fits, `507`."""
        name = name.strip()
        if match := _NAME.fullmatch(name):
            return self.only_one(name, [Hex(*(int(part) for part in match.groups() if part))])
        if not _SHORT_NAME.fullmatch(name):
            raise Refusal("hex-unreadable", text=name[:20], example=self.name(Hex(1, 2)))
        cuts = (len(name) // 2, len(name) // 2 + 1)
        return self.only_one(name, [Hex(int(name[:cut]), int(name[cut:])) for cut in cuts])

    def only_one(self, name: str, readings: list[Hex]) -> Hex:
        """Of the hexes that a name could mean, the one that is on the map."""
        found = [place for place in dict.fromkeys(readings) if place in self]
        if not found:
            first, last = self.name(Hex(1, 1)), self.name(Hex(self.columns, self.rows))
            raise Refusal("off-the-map", hex=name, first=first, last=last)
        if len(found) > 1:
            one, other = self.name(found[0]), self.name(found[1])
            raise Refusal("hex-ambiguous", text=name, one=one, other=other)
        return found[0]
