"""The map under a finger, a mouse and a keyboard."""

import pytest
from playwright.sync_api import expect

from rulebook.hexes import Hex
from tests.browser.driving import follow, press, tap_army, tap_hex
from tests.support import army, division, domain, found, play, scenario, stored_army


@pytest.mark.parametrize("zoom", ["out", "as opened", "in"])
def test_p1_the_confirm_button_is_in_view_for_an_order_to_any_corner(open_browser, zoom):
    campaign = found(scenario())
    page = open_browser("west", phone=True)
    tap_army(page, "Host")
    if zoom != "as opened":
        button = page.locator(f".leaflet-control-zoom-{zoom}")
        while "leaflet-disabled" not in button.get_attribute("class"):
            button.click()
            page.wait_for_timeout(350)
    corners = ["0101", "0112", "2412", "2401"]
    for count, corner in enumerate(corners, start=1):
        tap_hex(page, corner)
        expect(page.get_by_label("Waypoints")).to_have_value(" ".join(corners[:count]))
        expect(page.locator("#preview")).to_contain_text("Arrives")
        expect(page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
    page.get_by_text("Pace, start, stance and note").click()
    expect(page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
    press(page, "Confirm")
    expect(page.locator("#panel")).to_contain_text("Marching to 2401")
    assert stored_army(campaign, "Host").order.waypoints == ((1, 1), (1, 12), (24, 12), (24, 1))


def test_an_order_can_be_given_by_keyboard_alone(open_browser):
    campaign = found(scenario())
    page = open_browser("west")
    page.locator("#map a.counter").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#order")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Tab")
    page.keyboard.type("7.5")
    expect(page.locator("#preview")).to_contain_text("5 hexes")
    page.keyboard.press("Enter")
    expect(page.locator("#panel")).to_contain_text("Marching to 0705")
    assert stored_army(campaign, "Host").order.waypoints == (Hex(7, 5),)


def test_the_first_tap_replaces_a_standing_route_and_undo_takes_a_tap_back(open_browser):
    found(scenario(domain("West", "west", army("Host", "0205", route=["0905"]))))
    page = open_browser("west")
    tap_army(page, "Host")
    expect(page.get_by_label("Waypoints")).to_have_value("0905")
    tap_hex(page, "0402")
    tap_hex(page, "0610")
    expect(page.get_by_label("Waypoints")).to_have_value("0402 0610")
    press(page, "Remove the last waypoint")
    expect(page.get_by_label("Waypoints")).to_have_value("0402")
    expect(page.locator("#preview")).to_contain_text("4 hexes")


def test_a_tap_on_water_says_why_and_the_next_tap_takes_its_place(open_browser):
    lake = {"columns": 24, "rows": 12, "terrain": "grassland", "hexes": {"0505": "water"}}
    found(scenario(map=lake))
    page = open_browser("west", phone=True)
    tap_army(page, "Host")
    tap_hex(page, "0505")
    expect(page.locator("#preview")).to_contain_text("Hex 0505 is water")
    tap_hex(page, "0404")
    expect(page.get_by_label("Waypoints")).to_have_value("0404")


def test_an_army_is_sent_to_a_reported_enemy_by_tapping_the_report(open_browser):
    riders = division(troop="human-light-cavalry", count=90, commander={"strategy": 1})
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0505", riders)),
            domain("East", "east", army("Horde", "0605", division(count=500))),
        )
    )
    play(campaign)
    page = open_browser("west")
    tap_army(page, "Host")
    page.locator("#map .sighting path").click()
    expect(page.get_by_label("Waypoints")).to_have_value("0605")


def test_a_note_is_pinned_and_earlier_turns_are_stepped_through(open_browser):
    campaign = found(scenario(domain("West", "west", army("Host", "0205", route=["2405"]))))
    play(campaign)
    play(campaign)
    page = open_browser("west")
    tap_hex(page, "0308")
    page.get_by_role("textbox", name="Your note").fill("<b>=1+1 брод")
    press(page, "Pin the note")
    page.locator("#map .pin").click()
    expect(page.get_by_role("textbox", name="Your note")).to_have_value("<b>=1+1 брод")
    page.go_back()
    follow(page, "Earlier turns on the map")
    expect(page.locator("#map .counter")).to_have_attribute("data-at", "2405")
    follow(page, "Turn 1")
    expect(page.locator("#map .counter")).to_have_attribute("data-at", "1805")


def test_a_tap_on_a_battle_that_is_drawn_beside_its_hex_means_that_hex(open_browser):
    fighters = army("Van", "0605", stance="offensive")
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0305"), fighters),
            domain("East", "east", army("Horde", "0605", stance="offensive")),
        )
    )
    play(campaign)
    page = open_browser("west", phone=True)
    tap_army(page, "Host")
    page.locator("#map .clash .icon").tap()
    expect(page.get_by_label("Waypoints")).to_have_value("0605")
