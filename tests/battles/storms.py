"""West's Host before East's walls, or in the dungeon that East holds. Nobody has deployed."""

from dataclasses import replace

from armies.store import save_armies
from battles.closing import positions
from battles.store import begin_battles
from rulebook.armies import Duty, Order
from rulebook.battle.setup import stormed
from rulebook.sites import Walls
from rulebook.terms import Quarters, Task
from tests.battles.support import FIELD, divisions, the_fight
from tests.support import Visitor, army, domain, found, play, scenario, scouts_get, stored_army

GATE, WELL = {"name": "Gate"}, {"name": "Well"}
CRACK = {"name": "Crack", "known_to": []}
ENGINES = {"light-catapult": 5}


def _found(host, foe, keeps=(), **more):
    west = domain(
        "West", "west", army("Host", "0605", *divisions("Aldric", "Berta", "Conn")) | host
    )
    foe = army("Foe", "0605", *divisions("Xan", "Yorick", "Zoya")) | foe
    campaign = found(scenario(west, domain("East", "east", foe, strongholds=list(keeps)), **more))
    campaign.key_salt = "the same in every world"
    campaign.save()
    return campaign


def _ordered(campaign, task, kind):
    host = stored_army(campaign, "Host")
    save_armies(campaign, [replace(host, order=Order(duty=Duty(FIELD, (task,))))])
    with scouts_get("failure"):
        play(campaign)
    assert the_fight(campaign).meeting.type == kind
    return campaign


def assault(**foe):
    """The walls have four places, and their one breach four more."""
    campaign = _found(
        {"engines": ENGINES}, foe, [{"name": "Greyhold", "hex": "0605", "value": 10_000}]
    )
    garrison = replace(stored_army(campaign, "Foe"), quarters=Quarters.GARRISON)
    save_armies(campaign, [garrison])
    with scouts_get("failure"):
        play(campaign)
    sides = [stored_army(campaign, "Host")], [garrison]
    meeting = stormed(*sides, campaign.rules, walls=Walls("Greyhold", 4, 1, 4))
    begin_battles(campaign.turns.get(), [replace(meeting, day=7)], positions(campaign))
    return campaign


def descent(*entrances, **foe):
    barrow = {"name": "Barrow", "hex": "0605", "known_to": ["West"]}
    barrow["entrances"] = list(entrances or (GATE, WELL, CRACK))
    return _ordered(_found({}, foe | {"lair": True}, dungeons=[barrow]), Task.CLEAR, "dungeon")


def page(campaign, name, route="battle"):
    visitor = Visitor(campaign, "gm") if name == "GM" else Visitor(campaign, name.lower(), name)
    return visitor.get(route, the_fight(campaign).row.key)


def posted(keys, *zones):
    """The first units in these zones, and the rest behind the front."""
    return dict.fromkeys(keys, "reserve") | dict(zip(keys, zones, strict=False))
