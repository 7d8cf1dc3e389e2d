"""Storing a change that the GM makes to a dungeon. Callers hold the campaign's lock."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from armies.store import load_armies
from battles.delving import move_wounded
from battles.realm import DUNGEONS
from campaign.log import record_edit
from campaign.maps import land_of
from campaign.models import Campaign
from rulebook.hexes import Hex
from rulebook.realm.dungeons import Dungeon
from rulebook.refusal import Refusal
from sunset.desk.armies import store_change
from sunset.notify import inbox
from sunset.notify.models import Message


def store_dungeon(
    campaign: Campaign, actor: str, before: Dungeon | None, after: Dungeon | None
) -> None:
    """Create, change or remove it, log both states, and tell those who learn something."""
    dungeon = after or before
    if dungeon is None or before == after:
        return
    kept = {each.serial: each for each in DUNGEONS.load(campaign)} | {dungeon.serial: after}
    DUNGEONS.store(campaign, filter(None, kept.values()))
    if before and after and before.hex != after.hex:
        for army in before.defenders(load_armies(campaign)):
            store_change(campaign, actor, army, replace(army, hex=after.hex))
        move_wounded(campaign, before.hex, after.hex)
    code = "dungeon-changed" if before and after else "dungeon-made" if after else "dungeon-removed"
    record_edit(campaign, actor, code, before=before, after=after, dungeon=dungeon.name)
    if before and after and not campaign.setting_up:
        inbox.send(_news(campaign, before, after))


def wash_ashore(campaign: Campaign, actor: str, ashore: Callable[[Hex], Hex]) -> None:
    """After a change of map, each that has lost its hex takes the nearest that has no other."""
    land, dungeons = land_of(campaign), DUNGEONS.load(campaign)
    taken = {dungeon.hex for dungeon in dungeons}
    for dungeon in (each for each in dungeons if not land.is_land(each.hex)):
        free = (place for place in land.hexes() if land.is_land(place) and place not in taken)
        if (place := min(free, key=ashore(dungeon.hex).distance, default=None)) is None:
            raise Refusal("no-room-for-dungeon", dungeon=dungeon.name)
        taken.add(place)
        store_dungeon(campaign, actor, dungeon, replace(dungeon, hex=place))


def _news(campaign: Campaign, before: Dungeon, after: Dungeon) -> Iterator[Message]:
    """Nobody is told that something has been hidden from him, or of defenders and treasure."""
    site = {"dungeon": after.name, "hex": after.hex}
    for domain in campaign.live_domains.filter(serial__in=after.known_to):
        had = {door.serial for door in before.entrances_known_to([domain.serial])}
        new = [d.name for d in after.entrances_known_to([domain.serial]) if d.serial not in had]
        if domain.serial not in before.known_to:
            yield inbox.message(campaign, domain, "dungeon-revealed", entrances=new, **site)
            continue
        if new:
            yield inbox.message(campaign, domain, "entrances-revealed", entrances=new, **site)
        if before.hex != after.hex:
            yield inbox.message(campaign, domain, "dungeon-moved", **site)
