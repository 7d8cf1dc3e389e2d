"""West knows one dungeon and one way into it, whatever else is there and elsewhere."""

from dataclasses import replace

from armies.store import save_armies
from rulebook.armies import Battery
from rulebook.editing import Levy
from rulebook.hexes import Hex
from sunset.desk import domains, dungeons, lairs
from sunset.desk.bench import Seen, edition_of
from tests.delving.support import seen_dungeon
from tests.support import act, stored_army
from tests.web.visiting import NO_KEY, get, post

GM_ONLY = {"gm:dungeons", "gm:dungeon", "gm:edit-engines", "gm:edit-works"}
WEST, EAST, WILDS = 1, 2, 4
KNOWN, UNKNOWN = Hex(2, 2), Hex(6, 6)
"""West's pickets stand on the second."""


def furnish(campaign, other):
    gm = act(campaign)
    site = dungeons.Site("Barrow", KNOWN, *((900, "A crown") if other else ()))
    dungeons.create(gm, site, ["Gate", "Adit", "Well"] if other else ["Gate"])
    knowers = {1: [WEST], 2: [EAST]}
    dungeons.reveal(gm, seen_dungeon(campaign), [WEST], knowers)
    if other:
        orcs = [Levy("orc-light-infantry", 4)]
        lairs.stock(gm, seen_dungeon(campaign, whole=True), WILDS, orcs)
        dungeons.create(gm, dungeons.Site("Pit", UNKNOWN, 50), ["Shaft"])
        lairs.stock(gm, seen_dungeon(campaign, "Pit", whole=True), "Deep Folk", orcs)
        dungeons.reveal(gm, seen_dungeon(campaign, "Pit"), [EAST], {1: [EAST]})
        folk = campaign.domains.get(name="Deep Folk")
        looks = Seen(folk.serial, edition_of(domains.looks(folk)))
        domains.change_domain(gm, looks, "Deeper Folk", "#123456")
    column = stored_army(campaign, "Column")
    save_armies(campaign, [replace(column, engines=(Battery("light-catapult", 2),))])


def parts(route, campaign):
    if route.name == "dungeon":
        return {"key": campaign.key("dungeon", 1)}
    if route.name == "engines" and campaign.army_set.filter(name="Column").exists():
        return {"key": campaign.key("army", stored_army(campaign, "Column").serial)}
    return {"place": "0304"} if route.name == "edit-works" else None


def visits(west):
    barrow, pit = (west.campaign.key("dungeon", serial) for serial in (1, 2))
    yield get(west, "dungeons")
    for place in ("0202", "0606", "Pit"):
        yield get(west, "hex", at=place)
    for key in (barrow, pit):
        yield get(west, "dungeon", key)
        yield post(west, "dungeon", key, army=west.key("Pickets"))
    yield post(west, "dungeon", barrow, army=NO_KEY)
    yield get(west, "engines", west.key("Column"))
    dropped = {"engine-light-catapult": 1, "seen": "light-catapult:2", "abandon": ""}
    yield post(west, "engines", west.key("Column"), **dropped)
