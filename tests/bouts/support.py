"""Fighters with every kind of kit, and pressing the buttons of a fight's page."""

import re
from dataclasses import replace
from html import unescape

from rulebook.forays.sheets import Amount, Charge, Reach, Weapon
from rulebook.forays.steps import Deed, Verb
from tests.affrays.support import STOUT, SWORD, begin, step, stored_bout
from tests.support import Visitor, act

WEST, EAST = 1, 2
BOW = Weapon("Bow", Reach.ORDINARY, Amount(1, 6))
RIFLE = Weapon("Rifle", Reach.SNIPER, Amount(2, 6), shots=1)
PISTOL = Weapon("Pistol", Reach.CLOSE, Amount(1, 6), shots=2)
ARMED = replace(
    STOUT,
    weapons=(SWORD, BOW, RIFLE, PISTOL),
    splashes=(Charge("Fireball", Amount(2, 6), 1),),
    cures=(Charge("Balm", Amount(1, 6, 1), 2),),
)


class Table:
    """A fight between West and East, at the first turn of its first band."""

    def __init__(self, campaign, *bands, **more):
        self.campaign, self.key = campaign, begin(campaign, *bands, **more)
        self.west, self.east = (Visitor(campaign, n.lower(), n) for n in ("West", "East"))
        self.gm = Visitor(campaign, "gm")
        self.wait_for(0)

    @property
    def bout(self):
        return stored_bout(self.campaign, self.key)

    def wait_for(self, band):
        while self.bout.waits_for not in (band, None):
            step(act(self.campaign), self.key, Deed(Verb.WAIT))

    def page(self, who):
        return who.get("fight", self.key)

    def press(self, who, do, **fields):
        return who.post("fight", self.key, **{"do": do, "moment": self.bout.play.moment, **fields})


def text(response):
    return plain(response.content.decode())


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def buttons(response):
    """The words on each button of the page, to what it sends."""
    found = re.findall(
        r'<button name="do" value="([^"]+)"[^>]*>(.*?)</button>', response.content.decode(), re.S
    )
    return {plain(words): value for value, words in found}


def button(response, start):
    (value,) = [value for words, value in buttons(response).items() if words.startswith(start)]
    return value


def errors(response):
    found = re.findall(r'role="alert">(.*?)</p>', response.content.decode(), re.S)
    return " ".join(map(plain, found))
