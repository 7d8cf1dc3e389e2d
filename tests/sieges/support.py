"""West's host before East's castle, and the three people who look at it."""

import html

from battles.realm import SIEGES
from battles.store import key_of, open_battles
from campaign.keeps import load_keeps
from tests.support import Visitor, army, division, domain, found, scenario

WEST, EAST, NORTH = 1, 2, 3
AT = "1005"
TRAIN = {"light-trebuchet": 2, "light-catapult": 4}
UNDER_WAY = {"hex": AT, "besieger": "West", "days": 9, "stores": 777, "mine": 210}


def document(tasks=(), siege=None, castle=(), host=(), guard=(), **more):
    besieger = army("Host", AT, division(count=20), engines=TRAIN, tasks=list(tasks)) | dict(host)
    hold = {"name": "Castle", "hex": AT, "value": 20_000, **dict(castle)}
    held = army("Guard", AT, garrison=True) | dict(guard)
    return scenario(
        domain("West", "west", besieger, army("Riders", "0205"), gold=2000),
        domain("East", "east", held, army("Relief", "1305"), strongholds=[hold]),
        domain("North", "north", army("Far", "2201")),
        sieges=[siege] if siege else [],
        **more,
    )


class Field:
    def __init__(self, *args, **more):
        self.campaign = found(document(*args, **more))
        self.west, self.east = (Visitor(self.campaign, n.lower(), n) for n in ("West", "East"))
        self.gm = Visitor(self.campaign, "gm")

    @property
    def keep(self):
        return load_keeps(self.campaign)[0]

    @property
    def siege(self):
        return next(iter(SIEGES.load(self.campaign)), None)

    @property
    def battle(self):
        [meeting] = open_battles(self.campaign)
        return key_of(self.campaign, meeting)


def text(answer):
    assert answer.status_code == 200
    return " ".join(html.unescape(answer.content.decode()).split())


def page(who):
    return text(who.get("stronghold", AT))


def order(who, name, *tasks, **more):
    return text(who.post("stronghold", AT, army=who.key(name), tasks=tasks, **more))
