import re

import pytest

from rulebook.terms import Quarters
from tests.sieges.support import AT, UNDER_WAY, WEST, Field, order, page, text
from tests.support import Visitor, everything_stored, play, stored_army


def test_a_siege_from_the_order_to_the_surrender():
    field = Field()
    assert "shp" not in page(field.west).partition("Your orders here")[0]
    assert "Orders: blockade, bombard." in order(field.west, "Host", "blockade", "bombard")
    assert "besieged" not in page(field.east)
    play(field.campaign)
    for who in (field.west, field.east, field.gm):
        shown = page(who)
        assert "670 of 2000 shp" in shown
        assert "the walls fall in 4 days (Wednesday, week 2)" in shown
        assert 'siege-ring closed"' in text(who.get("map"))
        report = text(who.get("turn", 1))
        assert "Days: 7; shp lost: 1330; left: 670." in report
        assert "“West” laid siege to “Castle” in 1005." in report
    assert "It goes without in 280 days" in page(field.east)
    assert "The walls are down" not in text(field.east.get("armies"))
    play(field.campaign)
    assert "The walls are down" in text(field.east.get("armies"))
    order(field.east, "Guard", "surrender")
    assert "The walls are down" not in text(field.east.get("armies"))
    play(field.campaign)
    assert (field.keep.domain, field.siege) == (WEST, None)
    assert "passed from “East” to “West”" in text(field.east.get("turn", 3))
    assert "passed from “East” to “West”" in text(field.gm.get("inbox"))
    assert "Captives (1)" in text(field.west.get("armies"))


def test_each_side_has_only_its_own_figures():
    field = Field(["blockade", "mine"], UNDER_WAY)
    stores, mine = "777 gp", "Work done: 210 of"
    seen = [
        (stores in each, mine in each) for each in map(page, (field.west, field.east, field.gm))
    ]
    assert seen == [(False, True), (True, False), (True, True)]
    assert "Weeks of blockade that they may yet last: 9–49." in page(field.west)
    stranger = Visitor(field.campaign, "north", "North")
    assert "blockaded" not in page(stranger) + text(stranger.get("strongholds"))
    assert "siege-ring" not in text(stranger.get("map"))


@pytest.mark.parametrize(
    ("setting", "side", "name", "tasks", "refusal"),
    [
        ({}, "west", "Riders", ["bombard"], "“Riders” has no siege engines"),
        ({}, "west", "Host", [], "Choose what the army is to do there."),
        ({}, "west", "Host", ["garrison"], "cannot be given here now"),
        ({}, "west", "Host", ["pillage"], "cannot be given here now"),
        ({"castle": {"rock": True}}, "west", "Host", ["mine"], "stands on rock, so no mine"),
        ({"castle": {"moat": True}}, "west", "Host", ["mine"], "has a moat, so no mine"),
        ({"host": {"engines": {"medium-ballista": 1}}}, "west", "Host", ["bombard"], "too light"),
        ({}, "east", "Relief", ["sally"], "cannot be given here now"),
        ({}, "east", "Guard", ["sally", "surrender"], "one thing at a time"),
        ({"castle": {"damage": 2000}}, "east", "Guard", ["repair"], "cannot be given here now"),
    ],
)
def test_an_impossible_order_is_refused_with_its_cause(setting, side, name, tasks, refusal):
    field = Field(siege={**UNDER_WAY, "mine": 0}, **setting)
    before = everything_stored()
    assert refusal in order(getattr(field, side), name, *tasks)
    assert everything_stored() == before


def test_a_refused_order_keeps_its_army_and_its_ticks():
    field = Field()
    shown = order(field.west, "Riders", "lines", "bombard")
    assert f'value="{field.west.key("Riders")}" selected' in shown
    assert re.findall(r'name="tasks" value="(\w+)"[^>]* checked', shown) == ["lines", "bombard"]


def test_rock_is_found_out_at_the_walls_and_not_before():
    field = Field(castle={"rock": True})
    assert "Orders: mine." in order(field.west, "Host", "mine")
    play(field.campaign)
    assert "the stronghold stands on rock" in text(field.west.get("turn", 1))


def test_the_page_says_what_an_order_is_short_of():
    field = Field(options={"treasury": True})
    assert "at least 20; ordered to it: 2." in order(field.west, "Riders", "blockade")
    shown = order(field.west, "Host", "blockade", "bombard")
    assert "Too few" not in shown
    assert "pay for: 1. For a whole week it is 8,990 gp short." in shown


def test_going_in_and_coming_out():
    field = Field(host={"hex": "0101"})
    assert "Then: go inside." in order(field.east, "Relief", "garrison")
    play(field.campaign)
    assert stored_army(field.campaign, "Relief").quarters is Quarters.GARRISON
    assert text(field.east.get("armies")).count("merlons") == 2
    for _twice in range(2):
        assert "Relief. No orders." in order(field.east, "Relief", leave="")


def test_a_besieged_garrison_cannot_just_come_out_and_its_march_waits():
    field = Field(["blockade"], UNDER_WAY)
    assert "only in a sally" in order(field.east, "Guard", leave="")
    sent = {"waypoints": "1205", "pace": "normal", "stance": "defensive"}
    assert "Blockaded. Once it" in text(field.east.post("order", field.east.key("Guard"), **sent))


def test_the_ways_to_the_page():
    field = Field(["blockade"], UNDER_WAY)
    west, host, riders = field.west, field.west.key("Host"), field.west.key("Riders")
    ways = [west.get(route, host) for route in ("sheet", "order")]
    ways += [west.get("map"), west.get("hex", at=AT), west.get("strongholds", army=riders)]
    assert all(west.url("stronghold", AT) in text(answer) for answer in ways)
    assert f"{west.url('strongholds')}?army={riders}" in text(west.get("order", riders))
    assert "Miles a day at most: 12." in text(west.get("sheet", host))


def test_a_hidden_stronghold_has_no_page_for_others():
    field = Field(castle={"hidden": True})
    assert [who.get("stronghold", AT).status_code for who in (field.west, field.east)] == [404, 200]
    assert "Castle" not in text(field.west.get("strongholds"))
