"""The part of the map that everybody sees: terrain, roads, rivers, borders and names."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from rulebook.hexes import Hex, Region
from rulebook.hexmap import HexMap
from sunset.knowledge.geography import Geography
from sunset.knowledge.viewer import Banner
from sunset.web.drawing.shapes import Point, centre, curve, extent, outline


@dataclass(frozen=True)
class Ground:
    """One path for each terrain: an element for each hex is twenty times slower to show."""

    size: Point
    edge: str
    terrains: tuple[tuple[str, str], ...]
    roads: str
    rivers: str
    regions: str


@dataclass(frozen=True)
class Border:
    domain: Banner
    path: str
    middle: Point


@lru_cache(maxsize=32)
def ground(land: HexMap) -> Ground:
    hexes = land.hexes()
    by_terrain = defaultdict(list)
    for place, terrain in zip(hexes, land.terrain, strict=True):
        by_terrain[terrain].append(place)
    return Ground(
        size=extent(land.columns, land.rows),
        edge=outline(hexes),
        # Water last, so that its shore lies over its neighbours.
        terrains=tuple(
            (terrain, outline(by_terrain[terrain]))
            for terrain in sorted(by_terrain, key=lambda terrain: (terrain == "water", terrain))
        ),
        roads="".join(map(curve, land.roads)),
        rivers="".join(map(curve, land.rivers)),
        regions=_region_tile(),
    )


def borders(known: Geography) -> list[Border]:
    taken = {hold.at for hold in known.strongholds} | {label.hex for label in known.labels}
    return [
        Border(held.domain, _border(held.hexes), _middle(held.hexes, held.hexes & taken))
        for held in known.territories
        if held.hexes
    ]


@lru_cache(maxsize=256)
def _border(hexes: frozenset[Hex]) -> str:
    return outline(hexes)


@lru_cache(maxsize=256)
def _middle(hexes: frozenset[Hex], taken: frozenset[Hex]) -> Point:
    """Where a domain's name goes: near the middle of its land, in a row clear of other names."""
    points = sorted(map(centre, hexes))
    x, y = (sum(values) / len(points) for values in zip(*points, strict=True))
    names = [centre(place) for place in taken]

    def unfitness(point: Point) -> tuple[bool, float]:
        crowded = any(abs(point.y - name.y) < 40 and abs(point.x - name.x) < 130 for name in names)
        return crowded, (point.x - x) ** 2 + (point.y - y) ** 2

    return min(points, key=unfitness)


@cache
def _region_tile() -> str:
    """Enough regions to fill the tile, 8 columns by 4 rows, in which their borders repeat."""
    regions = {Hex(column, row).region for column in range(10) for row in range(6)}
    return "".join(outline(region.hexes()) for region in sorted(regions))


@cache
def area(vagueness: int) -> str:
    """A report's area around region (0, 0). `shift` moves it into place."""
    return outline(place for region in Region(0, 0).within(vagueness) for place in region.hexes())


@lru_cache(maxsize=4096)
def shift(region: Region) -> Point:
    here, origin = centre(region.hexes()[0]), centre(Region(0, 0).hexes()[0])
    return Point(here.x - origin.x, here.y - origin.y)
