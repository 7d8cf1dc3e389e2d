"""A barrow next to West's army, and the ways to reach it."""

from armies.store import load_armies
from battles.realm import DUNGEONS
from sunset.desk.bench import Seen, edition_of


def stored_dungeon(campaign, name="Barrow"):
    [match] = [each for each in DUNGEONS.load(campaign) if each.name == name]
    return match


def seen_dungeon(campaign, name="Barrow", whole=False):
    dungeon = stored_dungeon(campaign, name)
    shown = (dungeon, dungeon.defenders(load_armies(campaign))) if whole else dungeon
    return Seen(dungeon.serial, edition_of(shown))
