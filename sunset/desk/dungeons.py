"""The GM making, changing, revealing and removing dungeons."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from battles.realm import DUNGEONS
from battles.store import key_of, open_battles
from campaign.locking import Act
from campaign.maps import land_of
from campaign.prose import clean_prose
from rulebook.hexes import Hex
from rulebook.names import clean_name, fold
from rulebook.realm.dungeons import (
    MAX_DUNGEONS,
    MAX_ENTRANCES,
    MAX_TROVE,
    Dungeon,
    with_entrance,
)
from rulebook.refusal import Refusal
from sunset.desk.bench import Bench, Seen, at_bench, require_unchanged
from sunset.desk.dungeon_store import store_dungeon


@dataclass(frozen=True)
class Site:
    name: str
    hex: Hex
    gold: int = 0
    trove: str = ""


def create(act: Act, site: Site, entrances: Sequence[str]) -> Dungeon:
    """Nobody knows of it yet."""
    with at_bench(act) as bench:
        others = DUNGEONS.load(bench.campaign)
        if len(others) >= MAX_DUNGEONS:
            raise Refusal("too-many-dungeons", most=MAX_DUNGEONS)
        serial = max((other.serial for other in others), default=0) + 1
        dungeon = _sited(bench, Dungeon(serial, "", site.hex), site)
        for name in entrances:
            dungeon = with_entrance(dungeon, clean_name(name))
        store_dungeon(bench.campaign, act.actor, None, _checked(dungeon))
        return dungeon


def change(act: Act, seen: Seen, site: Site) -> None:
    """If it moves, its defenders go with it."""
    with at_dungeon(act, seen) as (bench, dungeon):
        if site.hex != dungeon.hex:
            require_quiet(bench, dungeon)
        store_dungeon(bench.campaign, act.actor, dungeon, _sited(bench, dungeon, site))


def set_entrances(act: Act, seen: Seen, names: Mapping[int, str], new: str = "") -> None:
    """`names` are by serial. An entrance that is given none is walled up."""
    with at_dungeon(act, seen) as (bench, dungeon):
        kept = (door for door in dungeon.entrances if names.get(door.serial))
        doors = tuple(replace(door, name=clean_name(names[door.serial])) for door in kept)
        changed = replace(dungeon, entrances=doors)
        if new:
            changed = with_entrance(changed, clean_name(new))
        store_dungeon(bench.campaign, act.actor, dungeon, _checked(changed))


def reveal(
    act: Act, seen: Seen, knowers: Collection[int], doors: Mapping[int, Collection[int]]
) -> None:
    """Say who knows the dungeon, and who each entrance, by its serial.

    Hiding the dungeon from a domain hides its entrances. Showing an entrance shows the dungeon.
    """
    with at_dungeon(act, seen) as (bench, dungeon):
        blinded = dungeon.known_to.difference(knowers)
        entrances = tuple(
            replace(door, known_to=frozenset(doors.get(door.serial, ())) - blinded)
            for door in dungeon.entrances
        )
        known_to = frozenset(knowers).union(*(door.known_to for door in entrances))
        for domain in known_to - dungeon.known_to:
            bench.domain(domain)
        changed = replace(dungeon, entrances=entrances, known_to=known_to)
        store_dungeon(bench.campaign, act.actor, dungeon, changed)


def remove(act: Act, seen: Seen) -> None:
    """With its defenders and their wounded."""
    with at_dungeon(act, seen) as (bench, dungeon):
        require_quiet(bench, dungeon)
        bench.store_wounded([w for w in bench.wounded if not (w.in_lair and w.hex == dungeon.hex)])
        for army in dungeon.defenders(bench.armies.values()):
            bench.store(army, None)
        store_dungeon(bench.campaign, act.actor, dungeon, None)


@contextmanager
def at_dungeon(act: Act, seen: Seen, whole: bool = False) -> Iterator[tuple[Bench, Dungeon]]:
    """The dungeon, unless it has changed since it was seen; if `whole`, or its defenders have."""
    with at_bench(act) as bench:
        dungeon = next((d for d in DUNGEONS.load(bench.campaign) if d.serial == seen.serial), None)
        if dungeon is None:
            raise Refusal("changed-meanwhile")
        defenders = dungeon.defenders(bench.armies.values())
        require_unchanged((dungeon, defenders) if whole else dungeon, seen)
        yield bench, dungeon


def require_quiet(bench: Bench, dungeon: Dungeon) -> None:
    for battle in open_battles(bench.campaign):
        if battle.depths and battle.depths.dungeon == dungeon.serial:
            key = key_of(bench.campaign, battle)
            raise Refusal("dungeon-in-battle", dungeon=dungeon.name, battle=key)


def _sited(bench: Bench, dungeon: Dungeon, site: Site) -> Dungeon:
    place = bench.dry(site.hex)
    for other in DUNGEONS.load(bench.campaign):
        if other.hex == place and other.serial != dungeon.serial:
            where = land_of(bench.campaign).name(place)
            raise Refusal("hex-has-dungeon", hex=where, dungeon=other.name)
    name, trove = clean_name(site.name), clean_prose(site.trove, MAX_TROVE)
    return replace(dungeon, name=name, hex=place, gold=site.gold, trove=trove)


def _checked(dungeon: Dungeon) -> Dungeon:
    names = [fold(door.name) for door in dungeon.entrances]
    if not 1 <= len(names) <= MAX_ENTRANCES:
        raise Refusal("count-of-entrances", most=MAX_ENTRANCES)
    for door in dungeon.entrances:
        if names.count(fold(door.name)) > 1:
            raise Refusal("entrance-name-taken", name=door.name)
    return dungeon
