"""The GM's pages for dungeons, and a scenario's keys."""

from dataclasses import replace

import pytest

from armies.store import load_armies
from battles.realm import DUNGEONS
from campaign.maps import land_of
from rulebook.hexes import Hex
from rulebook.terms import Quarters
from sunset.desk.land import replace_map
from tests.delving.support import DENIZENS, KOBOLDS, WEST, document, dungeon_key, stored_dungeon
from tests.editor.support import STALE, check_sound, domain_key
from tests.exchange.test_faults import faults
from tests.rosters.support import bring
from tests.rulebook.builders import painted
from tests.support import everything_stored, stored_army
from tests.web.reading import landed_on, send, text


@pytest.fixture
def page(campaign, gm):
    return gm.get("dungeon", dungeon_key(campaign))


def test_a_dungeon_is_made_stocked_and_revealed(campaign, gm, west):
    page = send(gm.get("dungeons"), create="", name="<b>Pit", hex="0909", entrances="Shaft\n\nAdit")
    assert landed_on(page) == "dungeon"
    stocking = {"stock": "", "type0": KOBOLDS, "units0": 3, "domain": "new", "founded": "Gnawers"}
    stocked = send(page, **stocking)
    assert STALE in text(send(page, **stocking))
    [army] = stored_dungeon(campaign, "<b>Pit").defenders(load_armies(campaign))
    assert len(army.units) == 3
    check_sound(campaign)
    for route in ("dungeons", "inbox", "chronicle", "diplomacy", "letters", "reports", "map"):
        assert not any(name in text(west.get(route)) for name in ("Pit", "Gnawers")), route

    send(stocked, reveal="", **{f"{west.side}-2": "on"})
    told = text(west.get("inbox"))
    assert "You have learnt of a dungeon in 0909: “<b>Pit”. Entrances: “Adit”." in told
    assert "<b>Pit" in text(west.get("map"))
    assert "Known to: West" in text(gm.get("changes"))


def test_hiding_a_dungeon_hides_its_entrances(campaign, page, west):
    send(page, reveal="", **{f"{west.side}-0": []})
    assert stored_dungeon(campaign).entrances_known_to([WEST]) == []
    assert west.get("dungeon", dungeon_key(campaign)).status_code == 404


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"doors": "", "door1": "", "door2": ""}, "from 1 to 12 entrances"),
        ({"doors": "", "new_door": "gate"}, "Two entrances are named"),
        ({"stock": ""}, "Choose at least one troop type"),
        ({"stock": "", "type0": KOBOLDS, "domain": "new"}, "and name it"),
        ({"stock": "", "type0": KOBOLDS, "domain": "new", "founded": "west"}, "“west”"),
        ({"save": "", "gold": -1}, "greater than or equal to 0"),
    ],
)
def test_a_bad_change_saves_nothing(page, fields, why):
    before = everything_stored()
    assert why in text(send(page, **fields))
    assert everything_stored() == before


def test_a_hex_holds_one_dungeon(gm):
    refused = send(gm.get("dungeons"), create="", name="Pit", hex="0305")
    assert "Hex 0305 already has a dungeon, “Barrow”." in text(refused)


def test_the_defenders_go_where_it_goes(campaign, page, gm):
    send(page, save="", hex="0909")
    assert stored_army(campaign, "Kobolds").hex == Hex(9, 9)
    campaign.refresh_from_db()
    replace_map(campaign, "gm", painted(land_of(campaign), {Hex(9, 9): "water"}), [])
    dungeon = stored_dungeon(campaign)
    assert dungeon.hex.distance(Hex(9, 9)) == 1
    assert len(dungeon.defenders(load_armies(campaign))) == 1
    send(gm.get("dungeon", dungeon_key(campaign)), remove="")
    assert DUNGEONS.load(campaign) == ()
    assert load_armies(campaign, DENIZENS) == []


def test_the_defenders_march_only_once_they_are_let_out(campaign, page, gm):
    was = stored_army(campaign, "Kobolds")
    gm.side = domain_key(campaign, "Deep Folk")
    march = {"waypoints": "0505", "pace": "normal", "stance": "defensive"}
    assert "defends a dungeon" in text(gm.post("order", gm.key("Kobolds"), **march))
    send(page, let_out="")
    assert stored_army(campaign, "Kobolds") == replace(was, quarters=Quarters.FIELD)
    gm.post("order", gm.key("Kobolds"), **march)
    assert stored_army(campaign, "Kobolds").order.route


@pytest.mark.parametrize(("place", "quarters"), [("0305", "lair"), ("0909", "field")])
def test_a_roster_leaves_them_below_unless_it_moves_them(campaign, place, quarters):
    bring(campaign, f"Deep Folk,Kobolds,{place},Diggers,{KOBOLDS},30,3")
    kobolds = stored_army(campaign, "Kobolds")
    assert (len(kobolds.units), kobolds.quarters) == (3, quarters)


def test_a_secret_domain_has_no_dealings_until_it_is_made_known(campaign, gm, west):
    folk = domain_key(campaign, "Deep Folk")
    peace = {"one": west.side, "other": folk, "pact": "peace"}
    assert "A secret domain has no dealings" in text(send(gm.get("treaties"), **peace))
    send(gm.get("edit-domain", folk), save="", name="Deeper Folk")
    assert "Folk" not in text(west.get("inbox")) + text(west.get("chronicle"))
    send(gm.get("edit-domain", folk), unveil="")
    for route in ("inbox", "chronicle", "diplomacy", "letters"):
        assert "Deeper Folk" in text(west.get(route)), route
    assert "A secret domain" not in text(send(gm.get("treaties"), **peace))


def test_land_gives_a_secret_domain_away(campaign, west):
    replace_map(campaign, "gm", land_of(campaign), [], {Hex(9, 9): DENIZENS})
    assert "Deep Folk" in text(west.get("hex", at="0909"))


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (("dungeons", 0, "hex"), "0909", "no dungeon in this army's hex"),
        (("dungeons", 0, "known_to"), ["Wets"], "dungeons[0].known_to[0]"),
        (("dungeons", 0, "entrances"), [], "dungeons[0].entrances"),
        (("dungeons", 0, "entrances", 1, "name"), "GATE", "another entrance of this name"),
        (("domains", 2, "armies", 0, "route"), ["0505"], "do not march"),
        (("domains", 0, "secret"), True, "no player and no land"),
        (("domains", 0, "armies", 0, "engines"), {"cannon": 1}, "cannon"),
    ],
)
def test_a_scenarios_faults(path, value, why):
    node = whole = document()
    for step in path[:-1]:
        node = node[step]
    node[path[-1]] = value
    [fault] = faults(whole)
    assert why in fault
