"""West is not told of an invader, of what holds out where he occupies, or of others' lands."""

from campaign.shelves import ESTATES
from rulebook.hexes import Hex
from rulebook.realm.estates import Estate, Settled
from tests.web.visiting import get, post

GM_ONLY = {"gm:lands", "gm:land"}
WEST, EAST, NORTH, WILDS = 1, 2, 3, 4
PROVINCE, LURKERS, PICKETS, DEN = Hex(2, 3), Hex(5, 3), Hex(6, 6), Hex(4, 4)


def parts(route, campaign):
    if route.name not in ("land", "pillage"):
        return None
    return {"key": campaign.key("domain", min(WILDS, campaign.domains.count()))}


def furnish(campaign, other):
    """In the other world, Lurkers stand in West's land, the Den holds out in the land that his
    Pickets occupy, and North occupies East."""
    for serial, more in ((WEST, [PROVINCE, LURKERS]), (NORTH, [PICKETS, DEN])):
        domain = campaign.domains.get(serial=serial)
        domain.hexes = sorted([*domain.hexes, *map(list, more)])
        domain.save(update_fields=["hexes"])
    north = Estate(NORTH, 20, 9, Settled.OUTLANDS) if other else Estate(NORTH, 10)
    east = Estate(EAST, 5000, occupier=NORTH, decreed=True) if other else Estate(EAST, 4000)
    province = Estate(WILDS, 100, conqueror=WEST, hexes=(PROVINCE,))
    ESTATES.store(campaign, [Estate(WEST, 1000), east, north, province])


def visits(west):
    for serial in (WILDS, NORTH, EAST):
        key = west.campaign.key("domain", serial)
        yield get(west, "pillage", key)
        yield post(west, "pillage", key, armies=[west.key("Reserve")])
    yield get(west, "hex", at="0606")
