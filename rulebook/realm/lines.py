"""Supply lines: the shortest way from any hex to a base, around the hexes that are barred."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from fractions import Fraction
from heapq import heappop, heappush
from itertools import chain
from typing import NamedTuple

from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.realm.strongholds import Keep
from rulebook.realm.supply_table import BEASTMAN, SupplyRules
from rulebook.tables import Rules
from rulebook.terms import Quarters
from rulebook.treaties import Treaties
from rulebook.troops import RACES


class Line(NamedTuple):
    base: Hex
    hexes: tuple[Hex, ...]
    """Those that count: from the one next to the army's to the base."""
    length: Fraction


def folk_of(army: Army, rules: Rules) -> str:
    """By the race that has the most men. Of equals, the first in `RACES` decides."""
    men: Counter[str] = Counter()
    for unit in army.units:
        men[rules.troops[unit.type].race] += unit.men
    race = max(men, key=lambda race: (men[race], -RACES.index(race)))
    return race if race in rules.supply.at_home else BEASTMAN


def bases_of(
    domain: int, keeps: Iterable[Keep], blockaded: Container[Hex], treaties: Treaties
) -> frozenset[Hex]:
    """A hidden stronghold is hidden from allies too, so it feeds only its owner."""
    allies = treaties.allies_of(domain)
    return frozenset(
        keep.hex
        for keep in keeps
        if (keep.domain == domain or (keep.domain in allies and not keep.hidden))
        and keep.hex not in blockaded
    )


class Presence:
    """Who truly stands where. A dungeon's defenders stand in nobody's way."""

    def __init__(self, armies: Iterable[Army], treaties: Treaties) -> None:
        self._treaties = treaties
        self._at: dict[Hex, list[Army]] = {}
        self._held: defaultdict[int, set[Hex]] = defaultdict(set)
        for army in armies:
            if army.quarters is not Quarters.LAIR:
                self._at.setdefault(army.hex, []).append(army)
                self._held[army.domain].add(army.hex)

    def barred_to(self, domain: int) -> frozenset[Hex]:
        foes = (held for other, held in self._held.items() if self._treaties.opposed(domain, other))
        return frozenset().union(*foes)

    def astride(self, line: Line, domain: int) -> list[Army]:
        """The armies that cut this line of the domain's."""
        there = chain.from_iterable(self._at.get(place, ()) for place in line.hexes)
        return [army for army in there if self._treaties.opposed(domain, army.domain)]


class Ground:
    """What each hex adds to one folk's lines, in whole parts of `unit`.

    The hexes are in one list, row by row, with a rim. The rim and water are None.
    """

    def __init__(self, land: HexMap, table: SupplyRules, folk: str) -> None:
        terrain = table.weights(folk)
        self.unit = math.lcm(*(w.denominator for w in (table.road, table.river, *terrain.values())))
        self.limit = table.longest_line * self.unit
        self.width = land.columns + 2
        whole = {key: int(weight * self.unit) for key, weight in terrain.items()}
        self.weights: list[int | None] = [None] * self.width
        for start in range(0, len(land.terrain), land.columns):
            row = map(whole.get, land.terrain[start : start + land.columns])
            self.weights += (None, *row, None)
        self.weights += [None] * self.width
        for ways, weight in ((land.roads, table.road), (land.rivers, table.river)):
            most = int(weight * self.unit)
            for cell in map(self.cell, chain.from_iterable(ways)):
                if (was := self.weights[cell]) is not None:
                    self.weights[cell] = min(was, most)

    def cell(self, place: Hex) -> int:
        return place.row * self.width + place.column

    def hex(self, cell: int) -> Hex:
        return Hex(cell % self.width, cell // self.width)


class Reach:
    """One search outward from all the bases, which goes only as far as it is asked to.

    Of equally long lines it takes the one with the fewest hexes.
    """

    def __init__(self, ground: Ground, bases: Iterable[Hex], barred: Container[Hex] = ()) -> None:
        self._ground, self._barred = ground, barred
        self._found: dict[int, tuple[int, int]] = {}
        """For a cell, the length of its line and the next cell on it. A base is its own next."""
        self._frontier: list[tuple[int, int, int]] = []
        """The length and the number of hexes of a line that begins with a cell, and that cell."""
        for cell in map(ground.cell, bases):
            if (weight := ground.weights[cell]) is not None:
                self._found[cell] = 0, cell
                heappush(self._frontier, (weight, 1, cell))

    def __len__(self) -> int:
        return len(self._found)

    def line_from(self, place: Hex) -> Line | None:
        ground, found = self._ground, self._found
        cell = ground.cell(place)
        self._spread(cell)
        if cell not in found:
            return None
        length, hexes = found[cell][0], []
        while (onward := found[cell][1]) != cell:
            hexes.append(ground.hex(cell := onward))
        return Line(ground.hex(cell), tuple(hexes), Fraction(length, ground.unit))

    def finished(self) -> "Reach":
        """After this nothing changes it, so threads may share it."""
        self._spread(None)
        return self

    def area(self) -> frozenset[Hex]:
        """Every hex that has a line."""
        return frozenset(map(self._ground.hex, self.finished()._found))

    def _spread(self, goal: int | None) -> None:
        """A hex adds the same to every line through it, so the first to reach a cell is its own."""
        ground, found, frontier, barred = self._ground, self._found, self._frontier, self._barred
        weights, width, limit = ground.weights, ground.width, ground.limit
        level = (-width, width, -1, 1)
        steps = ((*level, width - 1, width + 1), (*level, -width - 1, -width + 1))
        while frontier and goal not in found:
            length, count, cell = heappop(frontier)
            row, column = divmod(cell, width)
            if length > limit:
                frontier.clear()
            elif (column, row) not in barred:
                for step in steps[column & 1]:
                    if (near := cell + step) not in found and (weight := weights[near]) is not None:
                        found[near] = length, cell
                        heappush(frontier, (length + weight, count + 1, near))
