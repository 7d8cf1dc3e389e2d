"""The dungeons that the viewer knows of, and what he knows of each."""

from dataclasses import dataclass

from django.http import Http404

from battles.realm import DUNGEONS
from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.names import fold
from rulebook.realm.dungeons import Dungeon
from rulebook.terms import Quarters, Task
from sunset.knowledge.armies import ArmyView, view_of
from sunset.knowledge.viewer import Viewer
from sunset.words.topics.dungeons import treasure


@dataclass(frozen=True)
class DungeonMark:
    """As much as a map shows."""

    key: str
    name: str
    at: Hex
    hex: str
    hidden: bool
    """No domain knows of it, so only the GM sees it."""


@dataclass(frozen=True)
class DungeonView:
    mark: DungeonMark
    serial: int
    """For calling the functions that change it. Pages show only the mark's `key`."""
    entrances: tuple[str, ...]
    cleared_on: str
    """When the viewer's own troops last cleared it. He is not told what others have done."""
    haul: str
    sent: tuple[ArmyView, ...]
    """His armies that have the order to clear it."""
    others: tuple[ArmyView, ...]
    """Those that could be given it, the nearest first."""


def known(viewer: Viewer) -> list[Dungeon]:
    """Whole, with their secrets: not for pages."""
    eyes = viewer.domain
    found = (d for d in DUNGEONS.load(viewer.campaign) if not eyes or eyes.serial in d.known_to)
    return sorted(found, key=lambda dungeon: (fold(dungeon.name), dungeon.hex))


def by_key(viewer: Viewer, key: str) -> Dungeon:
    for dungeon in known(viewer):
        if viewer.key("dungeon", dungeon.serial) == key:
            return dungeon
    raise Http404


def mark_of(viewer: Viewer, dungeon: Dungeon) -> DungeonMark:
    key, place = viewer.key("dungeon", dungeon.serial), viewer.land.name(dungeon.hex)
    return DungeonMark(key, dungeon.name, dungeon.hex, place, not dungeon.known_to)


def marks(viewer: Viewer) -> tuple[DungeonMark, ...]:
    return tuple(mark_of(viewer, each) for each in known(viewer) if each.hex in viewer.land)


def dungeon(viewer: Viewer, key: str) -> DungeonView:
    """As a domain knows it."""
    site, eyes = by_key(viewer, key), viewer.domain.serial if viewer.domain else 0
    haul = next((haul for haul in site.hauls if haul.domain == eyes), None)
    own = [army for army in viewer.armies if army.quarters is not Quarters.LAIR]
    own.sort(key=lambda army: army.hex.distance(site.hex))

    def is_sent(army: Army) -> bool:
        duty = army.order.duty
        return duty is not None and duty.hex == site.hex and Task.CLEAR in duty.tasks

    return DungeonView(
        mark=mark_of(viewer, site),
        serial=site.serial,
        entrances=tuple(door.name for door in site.entrances_known_to([eyes])),
        cleared_on=viewer.day_name(haul.day) if haul else "",
        haul=treasure(haul.gold, haul.trove) if haul else "",
        sent=tuple(view_of(viewer, army) for army in own if is_sent(army)),
        others=tuple(view_of(viewer, army) for army in own if not is_sent(army)),
    )
