"""Legal orders, given on the page and then played."""

import re

import pytest

from rulebook.hexes import Hex
from rulebook.terms import Role, Stance
from tests.support import (
    Visitor,
    army,
    division,
    domain,
    found,
    play,
    scenario,
    scouts_get,
    stored_army,
)
from tests.web.reading import Page, landed_on, send, text, typed

SLOW = "human-heavy-infantry"  # Two hexes of grassland a day.


@pytest.fixture
def campaign():
    land = {
        "columns": 40,
        "rows": 12,
        "terrain": "grassland",
        "hexes": {"0402": "mountains", "0502": "forest", "0602": "swamp"},
        "roads": [["0602", "0702"]],
    }
    host = army("Host", "0205", *(division(name, SLOW) for name in ("Van", "Main", "Rear")))
    return found(
        scenario(
            domain("West", "west", host),
            domain("East", "east", army("Дружина", "1107")),
            domain("Wilds", None, army("Trolls", "4012")),
            map=land,
        )
    )


def order(visitor, name="Host", **changes):
    return send(visitor.get("order", visitor.key(name)), **changes)


def place(campaign, name="Host"):
    return stored_army(campaign, name).hex


@pytest.mark.parametrize("waypoints", ["0208 0508", "2.8, 5.8", " 0208 → 0508;", "002008-0508"])
def test_an_army_marches_through_its_waypoints(campaign, west, waypoints):
    saved = order(west, waypoints=waypoints, stance="offensive")
    assert landed_on(saved) == "map"
    assert "Host. Marching to 0508. Arrives: Tuesday, week 1." in text(saved)
    assert Hex(2, 8) in stored_army(campaign, "Host").order.route
    play(campaign)
    host = stored_army(campaign, "Host")
    assert (host.hex, host.stance) == (Hex(5, 8), Stance.OFFENSIVE)
    assert "“Host” arrived in 0508" in text(west.get("turn", 1))


def test_a_forced_march_goes_further_and_tires(campaign, west):
    assert "Forced march to 3005" in text(order(west, waypoints="3005", pace="forced"))
    play(campaign)
    assert place(campaign).column == 2 + 7 * 3
    assert "Fatigue 7 (−3 to attack throws)" in text(west.get("sheet", west.key("Host")))


def test_an_order_waits_for_its_starting_day(campaign, west):
    assert "Starts: Friday, week 1." in text(order(west, waypoints="3005", start_day="6"))
    assert typed(west.get("order", west.key("Host")), "start_day") == "6"
    play(campaign)
    assert place(campaign).column == 2 + 2 * 2
    assert typed(west.get("order", west.key("Host")), "start_day") == ""


def test_an_order_stands_from_week_to_week(campaign, west):
    order(west, waypoints="3005")
    for week in (1, 2, 3):
        play(campaign)
        assert place(campaign).column == 2 + 8 * week
    assert typed(west.get("order", west.key("Host")), "waypoints") == "3005"


def test_an_army_halts_on_a_sighting_until_it_is_sent_on(campaign, west):
    order(west, waypoints="3005", halt_on_sighting="on")
    with scouts_get("major"):
        play(campaign)
    halted_in = place(campaign)
    assert "Halted by a sighting on its way to 3005" in text(west.get("map"))
    assert "Need orders" in text(west.get("map"))
    with scouts_get("failure"):
        play(campaign)
        assert place(campaign) == halted_in
        order(west, stance="defensive")
        play(campaign)
    assert place(campaign).column == halted_in.column + 8


def test_hold_ends_a_march_whatever_is_left_in_its_fields(campaign, west):
    order(west, waypoints="3005")
    saved = order(west, hold="", waypoints="nonsense", start_day="999", stance="evasive")
    assert "Host. Holding its ground." in text(saved)
    play(campaign)
    host = stored_army(campaign, "Host")
    assert (host.hex, host.stance) == (Hex(2, 5), Stance.EVASIVE)
    assert "Need orders" not in text(west.get("map"))


@pytest.mark.parametrize(
    "choices",
    [
        {"pace": "normal"},
        {"pace": "forced"},
        {"pace": "normal", "start_day": "6"},
    ],
)
def test_the_preview_foretells_what_happens(campaign, west, choices):
    march = {"waypoints": "0402 0602 0902 3002", **choices}
    preview = text(west.get("preview", west.key("Host"), **march))
    weekday, week = re.search(r"Arrives: (\w+), week (\d)", preview).groups()
    [first_stop] = re.findall(r"Ends the coming turn in (\d+)", preview)
    order(west, **march)
    play(campaign)
    assert f"0205 → {first_stop}" in text(west.get("turn", 1))
    while campaign.turn <= int(week):
        play(campaign)
    assert f"{weekday} “Host” arrived in 3002" in text(west.get("turn", int(week)))


def test_s1_a_route_across_an_unseen_army_is_previewed_as_without_it(campaign, west):
    def preview():
        return west.get("preview", west.key("Host"), waypoints="1107 1507", pace="normal")

    with_it = preview()
    campaign.army_set.filter(name="Дружина").delete()
    assert "Arrives" in text(with_it)
    assert with_it.content == preview().content


def test_an_army_is_sent_to_a_reported_enemy(campaign, west):
    order(west, waypoints="1005")
    with scouts_get("major"):
        play(campaign)
    [report] = {link for link in Page(west.get("turn", 1)).links if "/reports/1/" in link}
    [there] = [link for link in Page(west.client.get(report)).links if "?to=" in link]
    send(west.client.get(there), pace="normal")
    assert stored_army(campaign, "Host").order.waypoints == (Hex(11, 7),)


def test_the_stance_and_the_marching_order_are_saved(campaign, west):
    van, _main, rear = (
        campaign.key("division", d.serial) for d in stored_army(campaign, "Host").divisions
    )
    page = west.get("formation", west.key("Host"))
    assert "Of your 3, that is 1 in each" in text(page)
    send(page, stance="evasive", **{van: "rear", rear: "vanguard"})
    host = stored_army(campaign, "Host")
    assert host.stance is Stance.EVASIVE
    assert [d.roles for d in host.divisions] == [{Role.REAR}, {Role.MAIN}, {Role.VANGUARD}]


def test_the_gm_gives_orders_for_a_domain_with_no_player(campaign, gm):
    order(Visitor(campaign, "gm", "Wilds"), "Trolls", waypoints="3812")
    assert "gm “Trolls” (Wilds) to march: 3812" in text(gm.get("orders"))
    play(campaign)
    assert place(campaign, "Trolls") == Hex(38, 12)
