"""West has one fight under way and one raid won, whatever else is fought and kept."""

from dataclasses import replace
from fractions import Fraction

from rulebook.forays.lineup import Monster
from rulebook.forays.raids import Raid
from rulebook.forays.sheets import Amount, Charge
from rulebook.forays.steps import Correction
from sunset.desk.bestiary import keep_monster
from tests.affrays.support import EAST, NORTH, STOUT, WEST, begin, fighter, step
from tests.support import act
from tests.web.visiting import get, post

GM_ONLY = {
    *("gm:new-fight", "gm:new-raid", "gm:delete-fight"),
    *("gm:monsters", "gm:new-monster", "gm:monster"),
}


def furnish(campaign, other):
    troll = replace(STOUT, cures=(Charge("Regrowth", Amount(1, 6), 2),)) if other else STOUT
    keep_monster(act(campaign), Monster(0, "Troll", troll))
    begin(campaign, fighter(0, WEST), fighter(1, None, "Troll", troll), name="Bridge")
    raid = Raid(WEST, NORTH, Fraction(1, 2))
    key = begin(campaign, fighter(0, WEST), fighter(1, NORTH), name="Night raid", raid=raid)
    step(act(campaign), key, Correction(1, hp=0))
    if other:
        keep_monster(act(campaign), Monster(0, "Dragon", STOUT))
        begin(campaign, fighter(0, EAST), fighter(1, None, "Dragon"), name="Cave")


def parts(route, campaign):
    if route.name in ("fight", "delete-fight"):
        return {"key": campaign.key("fight", 1, 0)}
    return {"key": campaign.key("monster", 1)} if route.name == "monster" else None


def visits(west):
    yield get(west, "fights")
    bridge, raid, cave = (west.campaign.key("fight", number, 0) for number in (1, 2, 3))
    for key in (bridge, raid, cave):
        yield get(west, "fight", key)
    yield post(west, "fight", cave, do="tactic", moment=0)
