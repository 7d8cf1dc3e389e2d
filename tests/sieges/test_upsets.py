"""What the rest of the game does to a siege: other orders, treaties and the GM's edits."""

from dataclasses import replace

import pytest

from battles import umpiring
from battles.realm import DUNGEONS
from campaign.treaties import sign
from rulebook.hexes import Hex
from rulebook.terms import Quarters, Stance, Task
from rulebook.treaties import Pact
from rulebook.verdicts import Verdict
from sunset.desk import hosts
from sunset.desk.bench import Seen, edition_of
from sunset.desk.strongholds import load_holds, replace_holds
from tests.sieges.support import AT, EAST, UNDER_WAY, WEST, Field, order, page, text
from tests.support import act, play, scouts_get, step_in, stored_army

ENDING = "The siege ends as the next turn opens"


def move(field, name, place):
    army = stored_army(field.campaign, name)
    details = hosts.Details(name, place, army.stance)
    hosts.change_army(act(field.campaign), Seen(army.serial, edition_of(army)), details)


def confirm(who, name, **fields):
    fields = {"waypoints": "", "pace": "normal", "stance": "defensive", **fields}
    return text(who.post("order", who.key(name), **fields))


@pytest.mark.parametrize("change", [{"stance": "offensive"}, {"note": "We poison the well."}])
def test_a_new_stance_or_note_does_not_lift_a_blockade(change):
    field = Field(["blockade"], UNDER_WAY, host={"stance": "defensive"})
    confirm(field.west, "Host", **change)
    host = stored_army(field.campaign, "Host")
    assert (host.stance, host.order.note) == (
        Stance(change.get("stance", "defensive")),
        change.get("note", ""),
    )
    play(field.campaign)
    assert field.siege.blockaded


def test_holding_ends_the_orders_as_the_page_warns():
    field = Field(["blockade"], UNDER_WAY)
    warning = "A march or “Hold” ends that."
    assert warning in text(field.west.get("order", field.west.key("Host")))
    confirm(field.west, "Host", hold="")
    assert stored_army(field.campaign, "Host").order.duty is None
    assert warning not in text(field.west.get("order", field.west.key("Host")))


def test_an_army_that_the_gm_moves_away_leaves_its_orders_behind():
    field = Field(["blockade"], UNDER_WAY)
    move(field, "Host", Hex(3, 3))
    assert stored_army(field.campaign, "Host").order.duty is None
    assert [ENDING in page(who) for who in (field.west, field.east, field.gm)] == [1, 0, 1]
    move(field, "Host", field.keep.hex)
    assert ENDING not in page(field.gm)


def test_an_army_that_the_gm_puts_at_its_goal_keeps_its_orders():
    field = Field()
    order(field.west, "Riders", "lines")
    move(field, "Riders", field.keep.hex)
    assert stored_army(field.campaign, "Riders").tasks == (Task.LINES,)


def test_an_order_given_during_a_battle_does_not_outlast_the_retreat():
    field = Field(["blockade"], UNDER_WAY)
    order(field.east, "Guard", "sally")
    play(field.campaign)
    order(field.west, "Host", "assault")
    step_in(field.campaign, field.battle, umpiring.enter_result, Verdict(EAST, {}, {}), "")
    assert stored_army(field.campaign, "Host").order.duty is None


@pytest.mark.parametrize("cause", ["treaty", "gift"])
def test_the_page_says_that_a_siege_is_as_good_as_over(cause):
    field = Field(["blockade"], UNDER_WAY)
    campaign = field.campaign
    readers = [field.west, field.gm, *[field.east] * (cause == "treaty")]
    assert not any(ENDING in page(who) for who in readers)
    if cause == "treaty":
        sign(campaign, *campaign.domains.filter(serial__in=(WEST, EAST)), next(iter(Pact)))
    else:
        replace_holds(campaign, "gm", [replace(h, domain=WEST) for h in load_holds(campaign)])
    assert all(ENDING in page(who) for who in readers)
    play(campaign)
    assert field.siege is None


def test_a_vague_report_gives_the_stores_no_upper_end():
    field = Field(["blockade"], UNDER_WAY)
    with scouts_get("success"):
        play(field.campaign)
    assert "that they may yet last: 2 or more." in page(field.west)


def test_a_starving_garrison_is_not_told_that_hunger_is_a_week_off():
    field = Field(["blockade"], UNDER_WAY | {"stores": 10})
    assert "It goes without in 7 days" in page(field.east)
    play(field.campaign)
    assert "The stores are gone." in page(field.east)
    assert "It goes without" not in page(field.east)


@pytest.mark.parametrize("blockaded", [True, False])
def test_a_dungeon_under_the_walls_is_no_way_through_a_blockade(blockaded):
    crypt = {"name": "Crypt", "hex": AT, "known_to": ["East"], "gold": 900}
    crypt["entrances"] = [{"name": "Stair"}]
    field = Field(["blockade"], UNDER_WAY if blockaded else None, dungeons=[crypt])
    campaign, east = field.campaign, field.east
    key = campaign.key("dungeon", DUNGEONS.load(campaign)[0].serial)
    answer = text(east.post("dungeon", key, army=east.key("Guard")))
    assert ("can come out only in a sally" in answer) is blockaded
    play(campaign)
    assert ("cannot get to the dungeon" in text(east.get("turn", 1))) is not blockaded
    assert DUNGEONS.load(campaign)[0].gold == 900
    assert stored_army(campaign, "Guard").quarters is Quarters.GARRISON
