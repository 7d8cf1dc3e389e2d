"""Two players and the GM, from a meeting to the retreat on the map."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow, press
from tests.support import army, division, domain, found, play, scenario, stored_army


def host(name, hex, troop, **more):
    divisions = [
        division(f"{name} {part}", troop, 3, commander={"name": f"{name} {part}'s captain"})
        for part in ("van", "main", "rear")
    ]
    return army(name, hex, *divisions, stance="offensive", **more)


@pytest.fixture
def campaign(live_server):
    campaign = found(
        scenario(
            domain("West", "west", host("Host", "0405", "human-heavy-infantry", route=["0505"])),
            domain("East", "east", host("Horde", "0505", "human-heavy-infantry")),
            dice_seed="ford-171",
        )
    )
    [battle] = play(campaign).outcome.new_battles
    assert battle.type == "pitched-battle"
    return campaign


def zone(page, name):
    return page.locator(f"#arrange [data-zone={name}]")


def without_officer(page, name):
    return zone(page, name).locator("[data-unit]:not(:has([data-officer])) .face").first


def test_two_players_fight_a_battle_and_the_gm_publishes_it(campaign, open_browser):
    west, east = open_browser("west", phone=True), open_browser("east")
    gm = open_browser("gm")
    follow(west, "1 battle")
    follow(east, "1 battle")
    west.get_by_text("The dice are already sealed").click()
    promised = west.locator("code.key").inner_text()

    for flank in ("left", "right"):  # By tapping, until the centre is too full.
        without_officer(west, flank).tap()
        zone(west, "centre").locator(".zone-name").tap()
    expect(zone(west, "centre")).to_contain_text("5/4")
    press(west, "Deploy")
    expect(west.get_by_role("alert")).to_contain_text("Centre: too many units (5)")
    expect(zone(west, "centre").locator("[data-unit]")).to_have_count(5)
    without_officer(west, "centre").tap()
    zone(west, "reserve").locator(".zone-name").tap()
    press(west, "Deploy")
    expect(west.locator("main")).to_contain_text("Waiting for the enemy")

    east.reload()
    expect(east.locator(".host.far")).to_contain_text("Not yet to be seen")
    without_officer(east, "left").drag_to(zone(east, "reserve"))
    expect(zone(east, "reserve").locator("[data-unit]")).to_have_count(1)
    press(east, "Deploy")

    for page in (west, east):  # West's page was waiting, and updates itself.
        expect(page.locator("#choice h2")).to_have_text("Your orders after round 1")
    assert "Horde" not in west.content()
    without_officer(west, "reserve").tap()
    zone(west, "left").locator(".zone-name").tap()
    expect(west.locator("[data-moves-used]")).to_have_text("1")
    press(west, "Fight on")
    press(east, "Fight on")
    for page in (west, east):
        expect(page.locator("#choice h2")).to_have_text("Your orders after round 2")
    press(west, "Fight on")
    press(east, "Withdraw")
    for page in (west, east):
        expect(page.locator("main")).to_contain_text("The battle is over")
    assert stored_army(campaign, "Horde").hex == (5, 5)

    gm.reload()
    follow(gm, "1 battle")
    follow(gm, "Pitched battle")
    expect(gm.locator("main")).to_contain_text("Winner: West")
    follow(gm, "Amend")
    gm.locator("[name=retreat-1]").select_option("0506")
    gm.get_by_label("A word for both players").fill("They slip away south.")
    press(gm, "Amend")
    press(gm, "Publish")

    for page in (west, east):
        expect(page.locator("main")).to_contain_text("Winner: West")
        expect(page.locator("main")).to_contain_text("They slip away south.")
    expect(west.locator(".chapter:visible h3")).to_have_text("Deployment")
    press(west, "On →")
    expect(west.locator(".chapter:visible h3")).to_have_text("Round 1")
    follow(west, "Check the dice")
    expect(west.locator(".notice.success")).to_contain_text("Every die of your report")
    expect(west.locator("code.key").first).to_have_text(promised)
    follow(east, "Map")
    expect(east.locator("#map .counter")).to_have_attribute("data-at", "0506")


def test_a_division_and_its_officer_are_moved_by_keyboard(campaign, open_browser):
    page = open_browser("west")
    follow(page, "1 battle")
    page.get_by_role("button", name="Host rear", exact=True).press("Enter")
    zone(page, "reserve").locator(".zone-name").press("Enter")
    expect(zone(page, "reserve").locator("[data-unit]")).to_have_count(3)
    officer = page.get_by_role("button", name="Host van's captain")
    officer.press("Enter")
    zone(page, "reserve").locator(".face").last.press("Enter")
    expect(zone(page, "reserve")).to_contain_text("Host van's captain")


def test_a_finger_that_rests_on_a_unit_drags_it_down_to_the_reserve(campaign, open_browser):
    page = open_browser("west", phone=True)
    follow(page, "1 battle")
    zone(page, "reserve").scroll_into_view_if_needed()
    unit = zone(page, "centre").locator("[data-unit]:not(:has([data-officer])) .face").last
    start, goal = unit.bounding_box(), zone(page, "reserve").bounding_box()
    screen = page.context.new_cdp_session(page)

    def touch(kind, y):
        points = [] if kind == "touchEnd" else [{"x": start["x"] + 30, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start["y"] + 20)
    expect(page.locator(".gripped")).to_have_count(1)
    for step in range(1, 6):
        touch("touchMove", start["y"] + 20 + (goal["y"] - start["y"]) * step / 5)
    touch("touchEnd", None)
    expect(zone(page, "reserve").locator("[data-unit]")).to_have_count(1)
