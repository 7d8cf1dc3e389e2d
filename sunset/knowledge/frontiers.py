"""Who holds which land, now or in the turn that the viewer is looking at."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any

from campaign.models import Snapshot, Stronghold, Turn
from campaign.shelves import ESTATES
from rulebook import codec
from rulebook.events import Aside
from rulebook.hexes import Hex
from rulebook.realm.estates import Estate
from rulebook.realm.occupation import BEGUN, ENDED
from rulebook.realm.provinces import extent
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Occupied:
    occupier: Banner
    hexes: frozenset[Hex]


@dataclass(frozen=True)
class Frontiers:
    lands: Mapping[int, frozenset[Hex]]
    occupied: tuple[Occupied, ...]
    """Only where the viewer is the lord or the occupier, unless he sees the truth."""
    holders: Mapping[tuple[Hex, str], Banner]
    """Of a past turn's strongholds, as far as he saw them then."""

    def holder(self, row: Stronghold) -> Banner | None:
        return self.holders.get((row.hex, row.name))

    def occupier_at(self, place: Hex) -> Banner | None:
        return next((each.occupier for each in self.occupied if place in each.hexes), None)


def stored_estates(viewer: Viewer) -> tuple[Estate, ...]:
    """Everybody's, so not for a page. Ask through `viewer.once`."""
    return ESTATES.load(viewer.campaign)


def frontiers(viewer: Viewer) -> Frontiers:
    if viewer.past and (found := _in_turn(viewer, viewer.past)):
        return found
    lands = {serial: _within(viewer, domain.hexes) for serial, domain in viewer.domains.items()}
    return Frontiers(lands, _occupied(viewer, viewer.once(stored_estates), lands), {})


def _in_turn(viewer: Viewer, turn: Turn) -> Frontiers | None:
    """The borders that it was played with, and the occupations that it ended with."""
    parts = ("state__domains", "state__strongholds", "state__estates")
    if (stored := Snapshot.objects.filter(turn=turn).values_list(*parts).first()) is None:
        return None
    domains, holds, rows = stored
    shown = (d for d in domains if not d.get("removed") and (d["hexes"] or not d.get("secret")))
    lands = {d["serial"]: _within(viewer, d["hexes"]) for d in shown}
    estates = {e.domain: e for e in codec.load(list[Estate], [row["record"] for row in rows or ()])}
    changes = turn.event_set.filter(
        audience=None, code=Aside.code, particulars__kind__in=(BEGUN, ENDED)
    )
    for change in changes.order_by("position").values_list("particulars", flat=True):
        told = change["particulars"]
        occupier = told["enemy"] if change["kind"] == BEGUN else None
        estates[told["domain"]] = replace(estates[told["domain"]], occupier=occupier)
    holders = {
        (Hex(row["column"], row["row"]), row["name"]): viewer.banners[row["domain"]]
        for row in holds or ()
        if not row["hidden"] or _is_among(viewer, row["domain"])
    }
    return Frontiers(lands, _occupied(viewer, tuple(estates.values()), lands), holders)


def _occupied(
    viewer: Viewer, estates: tuple[Estate, ...], lands: Mapping[int, frozenset[Hex]]
) -> tuple[Occupied, ...]:
    def hexes_of(estate: Estate) -> frozenset[Hex]:
        return extent(estate, estates, dict.fromkeys(lands.get(estate.lord, ()), estate.lord))

    return tuple(
        Occupied(viewer.banners[estate.occupier], hexes)
        for estate in sorted(estates, key=lambda each: each.domain)
        if estate.occupier and _is_among(viewer, estate.lord, estate.occupier)
        if (hexes := hexes_of(estate))
    )


def _is_among(viewer: Viewer, *domains: int) -> bool:
    return viewer.domain is None or viewer.domain.serial in domains


def _within(viewer: Viewer, stored: Iterable[Any]) -> frozenset[Hex]:
    return frozenset(place for place in starmap(Hex, stored) if place in viewer.land)
