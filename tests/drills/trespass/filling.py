"""What must be entered in the forms that change nothing as they stand, by their route's label."""

import json
from typing import NamedTuple

from tests.affrays.support import hero_pick
from tests.map_editor.support import opened, paint, picture
from tests.rosters.support import FOOT, sheet
from tests.support import stored_army
from tests.web.worlds import EAST, NORTH

ROSTER = sheet(f"West,Pickets,0606,Foot,{FOOT},30,3").encode()
BOWMEN = "troop-human-bowman"
MAP = b"0101 green\n0102 green\n0201 green\n0202 green\n"


class File(NamedTuple):
    """It can be sent any number of times."""

    name: str
    content: bytes

    def read(self):
        return self.content


def entries(scene):
    key, host = scene.campaign.key, stored_army(scene.campaign, "Host")
    going = {
        key("unit", host.units[0].serial): "on",
        "leader": key("officer", host.staff[0].serial),
    }
    draft = json.dumps(paint(opened(scene.gm), "forest", (2, 2))).encode()
    return {
        "split": going,
        "hand-over": going | {"to": key("domain", NORTH)},
        "pay": {"to": key("domain", NORTH), "amount": "5"},
        "recruit": {"men": "30"},
        "gm:ledger-line": {"amount": "5", "note": "Found"},
        "gm:switches": {"treasury": ""},
        "grip": {"grip": "plan"},
        "gm:treaties": {"one": key("domain", EAST), "other": key("domain", NORTH), "pact": "peace"},
        "gm:terms": {"attack-0": "2"},
        "gm:clock": {"time": "03:00"},
        "gm:edit-domain": {"name": "Renamed"},
        "gm:land": {"families": "77"},
        "pillage": {"armies": key("army", host.serial)},
        "engines": {"engine-light-catapult": "1", "abandon": ""},
        "gm:dungeons": {"name": "Pit", "hex": "0909"},
        "gm:new-fight": {"name": "Brawl", **{f"side{n}-0-pick": BOWMEN for n in (1, 2)}},
        "gm:new-raid": {
            "side1-0-pick": hero_pick(scene.campaign, "Host"),
            "target": key("domain", EAST),
        },
        "gm:new-monster": {"name": "Ogre"},
        "gm:monster": {"hp": "5"},
        "gm:edit-engines": {"engine-light-catapult": "1"},
        "gm:stronghold": {"damage": "7"},
        "gm:edit-works": {"moat": "on"},
        "gm:edit-wounded": {"men": "5"},
        "gm:house-rules": {"preset": "acks"},
        "gm:house-rules-section": {"scouting.die": "8"},
        "gm:new-troop-type": {"troops.new.name": "Pikemen"},
        "gm:troop-type": {"troops.human-bowman.morale": "1"},
        "gm:map-editor": {"draft": File("blob", draft)},
        "gm:map-picture": {"picture": File("map.png", picture())},
        "gm:import-map": {"file": File("map.txt", MAP)},
        "gm:import-roster": {"file": File("roster.csv", ROSTER)},
    }
