"""A draft and the GM's choices, made into a map."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from campaign.maps import Label
from campaign.notes import MAX_GM_NOTES, MAX_NOTE
from rulebook.hexes import Hex
from rulebook.hexmap import WATER, HexMap
from rulebook.names import MAX_NAME
from sunset.exchange.maps import geometry
from sunset.exchange.maps.draft import Cell, Draft, Way, check_steps, short
from sunset.exchange.maps.geometry import Chain, Layout
from sunset.exchange.maps.vocabulary import (
    AROUND,
    NOTHING,
    PLAIN,
    RIVER,
    ROAD,
    suggest_terrain,
    suggest_way,
)
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario_map import MAX_CHAINS


@dataclass(frozen=True)
class Choices:
    """Whatever is not chosen is as suggested."""

    terrains: Mapping[str, str] = field(default_factory=dict)
    ways: Mapping[str, str] = field(default_factory=dict)
    gaps: str = WATER
    """The terrain of the hexes that the file does not have."""
    layout: Layout | None = None
    private_labels: bool = False

    def terrain(self, kind: str) -> str:
        return self.terrains.get(kind) or suggest_terrain(kind).choice

    def way(self, word: str) -> str:
        return self.ways.get(word) or suggest_way(word).choice


@dataclass(frozen=True)
class BuiltMap:
    land: HexMap
    labels: tuple[Label, ...]
    notes: Mapping[Hex, str]
    """For the GM's eyes only."""
    places: Mapping[str, list[Hex]]
    """Where each word or tile of the file is."""
    gaps: list[Hex]
    disguised: int
    long_labels: int
    """How many labels had no room on the map, and are notes."""
    layout: Layout
    renumbered: tuple[Cell, Hex] | None
    """One of the file's hexes and what it has become, if hexes have new numbers."""
    left_out: Mapping[str, Counter[str]]


def shown_kinds(draft: Draft) -> Counter[str]:
    """The words and tiles that need a terrain. One that is only on hidden hexes does not."""
    return Counter(kind for cell, kind in draft.kinds.items() if cell not in draft.hidden)


def shown_ways(draft: Draft) -> Counter[str]:
    return Counter(way.word for way in draft.ways if not way.private)


def build(draft: Draft, choices: Choices) -> BuiltMap:
    return _Builder(draft, choices).build()


class _Builder:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self.draft = draft
        self.choices = choices
        self.layout = choices.layout or geometry.layouts(draft.grid)[0]
        placing = geometry.placing(draft.grid, self.layout, [*draft.kinds, *draft.corners])
        self.hex_of = placing.hex_of
        self.frame = HexMap(placing.columns, placing.rows, ())
        self.hidden = {self.hex_of(cell) for cell in draft.hidden}
        self.notes: defaultdict[Hex, dict[str, None]] = defaultdict(dict)
        self.left_out = defaultdict(Counter, {k: v.copy() for k, v in draft.left_out.items()})
        self.steps = 0
        self.long_labels = 0

    def build(self) -> BuiltMap:
        places = self._places()
        listed = self.hidden.union(*places.values())
        gaps = [place for place in self.frame.hexes() if place not in listed]
        ways, labels = self._ways(), self._labels()
        for cell, text in self.draft.notes:
            self._note(self.hex_of(cell), text)
        if len(self.notes) > MAX_GM_NOTES:
            problem = _("The file has something private in more than %(most)s hexes.")
            raise FaultyFile(problem % {"most": MAX_GM_NOTES})
        terrain = self._terrain(places, gaps)
        first = min(self.draft.kinds, key=lambda cell: (cell[0] == cell[1], cell))
        return BuiltMap(
            land=HexMap(self.frame.columns, self.frame.rows, terrain, ways[ROAD], ways[RIVER]),
            labels=labels,
            notes={place: self._whole_note(place) for place in sorted(self.notes)},
            places=places,
            gaps=gaps,
            disguised=len(self.hidden),
            long_labels=self.long_labels,
            layout=self.layout,
            renumbered=None if self.hex_of(first) == first else (first, self.hex_of(first)),
            left_out=dict(self.left_out),
        )

    def _places(self) -> dict[str, list[Hex]]:
        places = defaultdict(list)
        true_terrain = _("True terrain: %(terrain)s")
        for cell, kind in self.draft.kinds.items():
            if cell in self.draft.hidden:
                self._note(self.hex_of(cell), true_terrain % {"terrain": kind})
            else:
                places[kind].append(self.hex_of(cell))
        return {kind: sorted(found) for kind, found in places.items()}

    def _terrain(self, places: Mapping[str, list[Hex]], gaps: list[Hex]) -> tuple[str, ...]:
        chosen = [(self.choices.terrain(kind), found) for kind, found in places.items()]
        terrain = {place: choice for choice, found in chosen if choice != AROUND for place in found}
        # A town stands on land, however much water is around it.
        towns = {place for choice, found in chosen if choice == AROUND for place in found}
        terrain |= _spread({p: t for p, t in terrain.items() if t != WATER}, towns)
        terrain |= _spread(terrain, self.hidden)
        if self.choices.gaps == AROUND:
            terrain |= _spread(terrain, gaps)
        else:
            terrain |= dict.fromkeys(gaps, self.choices.gaps)
        return tuple(terrain[place] for place in self.frame.hexes())

    def _ways(self) -> dict[str, tuple[Chain, ...]]:
        found: dict[str, dict[Chain, None]] = {ROAD: {}, RIVER: {}}
        meanings = {word: self.choices.way(word) for word in shown_ways(self.draft)}
        hidden_line = _("Hidden line: %(line)s")
        for way in self.draft.ways:
            if way.private:
                for place in filter(self.frame.__contains__, self._path(way)):
                    self._note(place, hidden_line % {"line": way.word})
            elif meanings[way.word] == NOTHING:
                self.left_out[_("Lines that are neither road nor river")][way.word] += 1
            else:
                found[meanings[way.word]] |= dict.fromkeys(self._chains(way))
        if max(map(len, found.values())) > MAX_CHAINS:
            problem = _("The file has more than %(most)s roads, or as many rivers.")
            raise FaultyFile(problem % {"most": MAX_CHAINS})
        return {kind: tuple(chains) for kind, chains in found.items()}

    def _path(self, way: Way) -> list[Hex]:
        points = [self.hex_of(cell) for cell in way.cells]
        legs = () if way.scattered else pairwise(points)
        self.steps += max(len(points), sum(here.distance(there) for here, there in legs))
        check_steps(self.steps)
        return points if way.scattered else geometry.through(points, self.frame.__contains__)

    def _chains(self, way: Way) -> list[Chain]:
        path, on_map = self._path(way), self.frame.__contains__
        if way.scattered:
            chains = geometry.joined(set(filter(on_map, path)))
            lost = len(set(path).difference(*chains))
        else:
            chains = geometry.stretches(path, on_map)
            lost = int(not chains)
        if lost:
            heading = _("Roads and rivers that do not join two hexes of the map")
            self.left_out[heading][way.word] += lost
        return [min(chain, chain[::-1]) if len(chain) == 2 else chain for chain in chains]

    def _labels(self) -> tuple[Label, ...]:
        texts: dict[Hex, list[str]] = {}
        for cell, text in dict.fromkeys(self.draft.labels):
            place = self.hex_of(cell)
            together = [*texts.get(place, ()), text]
            if self.choices.private_labels or place in self.hidden or place not in self.frame:
                self._note(place, text)
            elif len(" · ".join(together)) > MAX_NAME:
                self.long_labels += 1
                self._note(place, text)
            else:
                texts[place] = together
        return tuple(Label(place, " · ".join(texts[place])) for place in sorted(texts))

    def _note(self, place: Hex, text: str) -> None:
        if place in self.frame:
            self.notes[place][text] = None
        else:
            self.left_out[_("Labels and notes beyond the edge of the map")][short(text)] += 1

    def _whole_note(self, place: Hex) -> str:
        text = "\n".join(self.notes[place])
        if len(text) <= MAX_NOTE:
            return text
        heading = _("The ends of notes longer than %(most)s characters") % {"most": MAX_NOTE}
        self.left_out[heading][self.frame.name(place)] += 1
        return f"{text[: MAX_NOTE - 1]}…"


def _spread(known: Mapping[Hex, str], wanted: Collection[Hex]) -> dict[Hex, str]:
    """For each wanted hex, the commonest terrain around it, working inward ring by ring."""
    found, waiting = dict(known), set(wanted)
    ring = {place for place in waiting if any(near in found for near in place.neighbours())}
    while ring:
        around = {p: [found[near] for near in p.neighbours() if near in found] for p in ring}
        found |= {place: max(seen, key=seen.count) for place, seen in around.items()}
        waiting -= ring
        ring = {near for place in ring for near in place.neighbours() if near in waiting}
    return {place: found.get(place, PLAIN) for place in wanted}
