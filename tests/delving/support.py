"""A barrow next to West's army, and the ways to reach it."""

from armies.store import load_armies
from battles.realm import DUNGEONS
from battles.store import key_of, open_battles
from sunset.desk.bench import Seen, edition_of
from tests.support import army, division, domain, found, play, scenario

WEST, EAST, DENIZENS = 1, 2, 3
KOBOLDS = "kobold-light-infantry"


def document(**more):
    """West knows the gate and not the well, and is far stronger than the kobolds."""
    host = army("Host", "0205", division(troop="ogre-heavy-infantry", count=4))
    kobolds = army("Kobolds", "0305", division("Diggers", KOBOLDS), lair=True)
    site = {"name": "Barrow", "hex": "0305", "known_to": ["West"], "gold": 900}
    site |= {
        "treasure": "A crown",
        "entrances": [{"name": "Gate"}, {"name": "Well", "known_to": []}],
    }
    return scenario(
        domain("West", "west", host),
        domain("East", "east", army("Дружина", "2205")),
        domain("Deep Folk", None, kobolds, secret=True),
        dungeons=[site],
        **more,
    )


def barrow(**more):
    return found(document(**more))


def dungeon_key(campaign, name="Barrow"):
    return campaign.key("dungeon", stored_dungeon(campaign, name).serial)


def descend(west):
    """West's army goes in. Gives the battle's key."""
    campaign = west.campaign
    west.post("dungeon", dungeon_key(campaign), army=west.key("Host"))
    play(campaign)
    [battle] = open_battles(campaign)
    return key_of(campaign, battle)


def stored_dungeon(campaign, name="Barrow"):
    [match] = [each for each in DUNGEONS.load(campaign) if each.name == name]
    return match


def seen_dungeon(campaign, name="Barrow", whole=False):
    dungeon = stored_dungeon(campaign, name)
    shown = (dungeon, dungeon.defenders(load_armies(campaign))) if whole else dungeon
    return Seen(dungeon.serial, edition_of(shown))
