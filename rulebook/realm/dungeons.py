"""A dungeon, whose defenders are the armies that have their lair in its hex."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from rulebook.armies import Army
from rulebook.battle.aftermath import share_spoils
from rulebook.hexes import Hex
from rulebook.meetings import Side
from rulebook.names import fold
from rulebook.sites import Depths, Entrance
from rulebook.terms import Quarters

MAX_DUNGEONS = 200
MAX_ENTRANCES = 12
MAX_TROVE = 1000


@dataclass(frozen=True, slots=True)
class Door:
    """An entrance, and the domains that know of it."""

    serial: int
    name: str
    known_to: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Haul:
    """What one domain carried off."""

    domain: int
    day: int
    gold: int
    trove: str


@dataclass(frozen=True, slots=True)
class Dungeon:
    serial: int
    name: str
    hex: Hex
    """No other dungeon is in it."""
    entrances: tuple[Door, ...] = ()
    known_to: frozenset[int] = frozenset()
    """Whoever knows an entrance is among them."""
    gold: int = 0
    trove: str = ""
    """The treasure that is not gold, in the GM's words."""
    hauls: tuple[Haul, ...] = ()
    """The latest of each domain that has cleared it."""
    last_entrance: int = 0
    """The highest serial yet given, since a battle may still name an entrance that is gone."""

    def entrances_known_to(self, domains: Collection[int]) -> list[Door]:
        """By name, so that their order tells nothing of the others."""
        known = (door for door in self.entrances if not door.known_to.isdisjoint(domains))
        return sorted(known, key=lambda door: fold(door.name))

    def depths(self, attackers: Collection[int]) -> Depths:
        """The entrances that the attackers know come first."""
        known = self.entrances_known_to(attackers)
        doors = (*known, *(door for door in self.entrances if door not in known))
        ways = tuple(Entrance(door.serial, door.name, door in known) for door in doors)
        return Depths(self.serial, self.name, ways)

    def defenders(self, armies: Iterable[Army]) -> list[Army]:
        return [a for a in armies if a.quarters is Quarters.LAIR and a.hex == self.hex]


def with_entrance(dungeon: Dungeon, name: str, known_to: Iterable[int] = ()) -> Dungeon:
    door = Door(dungeon.last_entrance + 1, name, frozenset(known_to))
    return replace(
        dungeon,
        entrances=(*dungeon.entrances, door),
        known_to=dungeon.known_to | door.known_to,
        last_entrance=door.serial,
    )


def revealed(dungeon: Dungeon, domains: Collection[int], entrances: Collection[int]) -> Dungeon:
    doors = tuple(
        replace(door, known_to=door.known_to.union(domains)) if door.serial in entrances else door
        for door in dungeon.entrances
    )
    return replace(dungeon, entrances=doors, known_to=dungeon.known_to.union(domains))


def cleared(dungeon: Dungeon, victors: Side, day: int) -> tuple[Dungeon, list[Haul]]:
    """The gold is shared as spoils are. The rest goes to the domain that commanded."""
    hauls = [
        Haul(domain, day, gold, dungeon.trove if domain == victors.domain else "")
        for domain, gold in share_spoils(dungeon.gold, victors).items()
    ]
    earlier = (haul for haul in dungeon.hauls if haul.domain not in victors.domains)
    return replace(dungeon, gold=0, trove="", hauls=(*earlier, *hauls)), hauls
