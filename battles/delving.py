"""What a battle in a dungeon changes there, as it is published. The caller holds the lock."""

from dataclasses import replace

from armies.store import load_wounded, replace_wounded
from battles.realm import DUNGEONS
from campaign import ledger
from campaign.models import Campaign
from rulebook.hexes import Hex
from rulebook.meetings import Meeting
from rulebook.realm.dungeons import Dungeon, Haul, cleared, revealed
from rulebook.realm.money import Entry


def settle_dungeon(
    campaign: Campaign, meeting: Meeting, winner: int | None, found: tuple[int, ...] = ()
) -> None:
    """`winner` is a domain, and `found` has the entrances that the fighting gave away."""
    if meeting.depths is None:
        return
    attackers = meeting.sides[0]
    seen = {*found, *(way.serial for way in meeting.depths.entrances if way.known)}
    dungeons = {dungeon.serial: dungeon for dungeon in DUNGEONS.load(campaign)}
    dungeon = revealed(dungeons[meeting.depths.dungeon], attackers.domains, seen)
    if winner == attackers.domain:
        dungeon, hauls = cleared(dungeon, attackers, meeting.day)
        ledger.enter(campaign, (_entry(campaign, dungeon, haul) for haul in hauls))
        move_wounded(campaign, dungeon.hex, None)
    DUNGEONS.store(campaign, (dungeons | {dungeon.serial: dungeon}).values())


def hauls_of(campaign: Campaign, meeting: Meeting) -> list[tuple[Dungeon, Haul]]:
    """What was carried off from a battle that has just been published."""
    if meeting.depths is None:
        return []
    here = (each for each in DUNGEONS.load(campaign) if each.serial == meeting.depths.dungeon)
    return [(each, haul) for each in here for haul in each.hauls if haul.day == meeting.day]


def move_wounded(campaign: Campaign, lair: Hex, to: Hex | None) -> None:
    """Those who lie in a dungeon go with it or, given None, are turned out of it."""
    wounded = load_wounded(campaign)
    moved = [
        replace(each, hex=to or lair, in_lair=to is not None)
        if each.in_lair and each.hex == lair
        else each
        for each in wounded
    ]
    if moved != wounded:
        replace_wounded(campaign, moved)


def _entry(campaign: Campaign, dungeon: Dungeon, haul: Haul) -> Entry:
    return Entry(haul.domain, campaign.day, haul.gold, "treasure", {"dungeon": dungeon.name})
