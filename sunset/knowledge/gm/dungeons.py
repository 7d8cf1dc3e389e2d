"""A dungeon as it truly is."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rulebook.armies import Army
from rulebook.realm.dungeons import Dungeon
from sunset.desk.bench import Seen, edition_of
from sunset.knowledge.armies import ArmyView, view_of
from sunset.knowledge.dungeons import DungeonMark, by_key, known, mark_of
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms
from sunset.words.topics.dungeons import treasure


@dataclass(frozen=True)
class Defender:
    army: ArmyView
    br: Fraction
    troops: str


@dataclass(frozen=True)
class Lair:
    mark: DungeonMark
    dungeon: Dungeon
    seen: Seen
    seen_whole: Seen
    """With its defenders."""
    defenders: tuple[Defender, ...]
    treasure: str
    knowers: tuple[Banner, ...]
    hauls: tuple[tuple[Banner, str, str], ...]
    """Who cleared it, when, and what he found."""

    @property
    def men(self) -> int:
        return sum(defender.army.men for defender in self.defenders)


def lairs(viewer: Viewer) -> list[Lair]:
    require_true_view(viewer)
    return [_lair(viewer, dungeon) for dungeon in known(viewer)]


def lair(viewer: Viewer, key: str) -> Lair:
    require_true_view(viewer)
    return _lair(viewer, by_key(viewer, key))


def _lair(viewer: Viewer, dungeon: Dungeon) -> Lair:
    armies = dungeon.defenders(viewer.armies)
    return Lair(
        mark=mark_of(viewer, dungeon),
        dungeon=dungeon,
        seen=Seen(dungeon.serial, edition_of(dungeon)),
        seen_whole=Seen(dungeon.serial, edition_of((dungeon, armies))),
        defenders=tuple(_defender(viewer, army) for army in armies),
        treasure=treasure(dungeon.gold, dungeon.trove),
        knowers=tuple(viewer.banners[each] for each in viewer.domains if each in dungeon.known_to),
        hauls=tuple(
            (
                viewer.banners[haul.domain],
                viewer.day_name(haul.day),
                treasure(haul.gold, haul.trove),
            )
            for haul in dungeon.hauls
        ),
    )


def _defender(viewer: Viewer, army: Army) -> Defender:
    units = Counter(terms.troop_name(viewer.rules.troops[unit.type]) for unit in army.units)
    troops = "; ".join(f"{name} × {count}" for name, count in units.items())
    return Defender(view_of(viewer, army), army.br(viewer.rules), troops)
