"""What is public to a campaign's members, and the viewer's own notes on it."""

import re
from dataclasses import dataclass
from itertools import chain, starmap

from django.db.models import Q, QuerySet

from campaign.maps import Label, labels_of
from campaign.models import Note, Stronghold
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.names import fold
from rulebook.tables import Terrain
from sunset.knowledge.dungeons import DungeonMark, marks
from sunset.knowledge.frontiers import Occupied, frontiers
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Territory:
    domain: Banner
    hexes: frozenset[Hex]


@dataclass(frozen=True)
class StrongholdView:
    name: str
    at: Hex
    domain: Banner
    value: int | None
    """Known only to its owner and the GM."""
    hidden: bool


@dataclass(frozen=True)
class Geography:
    land: HexMap
    labels: tuple[Label, ...]
    territories: tuple[Territory, ...]
    strongholds: tuple[StrongholdView, ...]
    occupied: tuple[Occupied, ...] = ()
    noted: tuple[Hex, ...] = ()
    """The hexes that have a note of the GMs', on their true map alone."""
    dungeons: tuple[DungeonMark, ...] = ()


@dataclass(frozen=True)
class NoteView:
    at: Hex
    hex: str
    text: str


@dataclass(frozen=True)
class HexView:
    at: Hex
    name: str
    terrain: str
    """Empty off the map."""
    ground: Terrain | None
    """None for water."""
    road: bool
    river: bool
    label: str
    owner: Banner | None
    strongholds: tuple[StrongholdView, ...]
    occupier: Banner | None = None
    gm_note: str = ""
    dungeon: DungeonMark | None = None


def geography(viewer: Viewer) -> Geography:
    rows = Stronghold.objects.filter(domain__in=viewer.standing.values())
    if viewer.domain:
        rows = rows.filter(Q(hidden=False) | Q(domain=viewer.domain))
    noted = starmap(Hex, _gm_notes(viewer).values_list("column", "row"))
    banners = {domain.pk: viewer.banners[serial] for serial, domain in viewer.standing.items()}
    held = viewer.once(frontiers)
    return Geography(
        land=viewer.land,
        labels=labels_of(viewer.past or viewer.campaign),
        territories=tuple(Territory(viewer.banners[d], hexes) for d, hexes in held.lands.items()),
        occupied=held.occupied,
        strongholds=tuple(
            StrongholdView(
                name=row.name,
                at=row.hex,
                domain=held.holder(row) or banners[row.domain_id],
                value=row.value if not viewer.domain or viewer.domain.pk == row.domain_id else None,
                hidden=row.hidden,
            )
            for row in rows.order_by("pk")
            if row.hex in viewer.land
        ),
        noted=tuple(place for place in noted if place in viewer.land),
        dungeons=viewer.once(marks),
    )


def _gm_notes(viewer: Viewer) -> QuerySet[Note]:
    rows = Note.objects.filter(campaign=viewer.campaign, author=None).order_by("column", "row")
    return rows if viewer.is_gm and viewer.domain is None else rows.none()


@dataclass(frozen=True)
class Gazetteer:
    land: HexMap
    names: dict[tuple[str, ...], Hex]

    def places_in(self, text: str) -> tuple[Hex, ...]:
        """The hexes in a typed list of hexes and of places' names."""
        words, names, places = _words(text), self.names, []
        while words:
            folded = tuple(map(fold, words))
            length = max((len(name) for name in names if folded[: len(name)] == name), default=0)
            places.append(names[folded[:length]] if length else self.land.find(words[0]))
            words = words[length or 1 :]
        return tuple(places)


def gazetteer(viewer: Viewer, text: str) -> Gazetteer:
    """The names that the viewer's map shows. They are read only if `text` could hold one."""
    named = any(word[0].isalpha() for word in _words(text))
    return Gazetteer(viewer.land, _place_names(geography(viewer)) if named else {})


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;→>–—-]+", text)


def _place_names(known: Geography) -> dict[tuple[str, ...], Hex]:
    named = [(mark.name, mark.at) for mark in known.dungeons]
    named += [(label.text, label.hex) for label in known.labels]
    named += [(hold.name, hold.at) for hold in known.strongholds]
    return {tuple(map(fold, _words(name))): place for name, place in named}


def hex_named(viewer: Viewer, name: str) -> HexView:
    known, land = geography(viewer), viewer.land
    if stray := _beyond_the_edge(viewer, name):
        return stray
    place = _place_names(known).get(tuple(map(fold, _words(name)))) or land.find(name)
    return HexView(
        at=place,
        name=land.name(place),
        terrain=land.terrain_at(place),
        ground=viewer.rules.terrain.get(land.terrain_at(place)),
        road=place in chain(*land.roads),
        river=place in chain(*land.rivers),
        label=next((label.text for label in known.labels if label.hex == place), ""),
        owner=next((held.domain for held in known.territories if place in held.hexes), None),
        strongholds=tuple(hold for hold in known.strongholds if hold.at == place),
        occupier=viewer.once(frontiers).occupier_at(place),
        gm_note=_gm_note(viewer, place),
        dungeon=next((mark for mark in known.dungeons if mark.at == place), None),
    )


def _beyond_the_edge(viewer: Viewer, name: str) -> HexView | None:
    """A hex that the map has lost, so that the viewer's note on it can be read and taken down."""
    for note in notes(viewer):
        if note.hex == name and note.at not in viewer.land:
            return HexView(note.at, name, "", None, False, False, "", None, ())
    return None


def _gm_note(viewer: Viewer, place: Hex) -> str:
    note = _gm_notes(viewer).filter(column=place.column, row=place.row).first()
    return note.text if note else ""


def notes(viewer: Viewer) -> list[NoteView]:
    """The person's own, whichever domain he looks through. The GM never reads a player's."""
    if not viewer.keeps_notes:
        return []
    rows = Note.objects.filter(campaign=viewer.campaign, author=viewer.user)
    return [
        NoteView(row.hex, viewer.land.name(row.hex), row.text)
        for row in rows.order_by("column", "row")
    ]
