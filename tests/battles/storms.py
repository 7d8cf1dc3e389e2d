"""West's Host before East's walls, or in the dungeon that East holds. Nobody has deployed."""

from dataclasses import replace

from armies.store import save_armies
from rulebook.armies import Duty, Order
from rulebook.terms import Task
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
    """The walls have eight places, and their one breach four more."""
    keep = {"name": "Greyhold", "hex": "0605", "value": 20_000, "damage": 1000}
    campaign = _found({"engines": ENGINES}, foe | {"garrison": True}, [keep])
    return _ordered(campaign, Task.ASSAULT, "assault")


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
