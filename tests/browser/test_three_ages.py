"""A campaign battle is fought with miniatures, on two phones, and its result comes home."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow, press
from tests.support import army, division, domain, found, play, scenario, stored_army


def host(name, hex, rear, **more):
    van = division(f"{name} van", "human-heavy-infantry", 2)
    return army(name, hex, van, division(f"{name} rear", rear, 2), stance="offensive", **more)


@pytest.fixture
def campaign(live_server):
    campaign = found(
        scenario(
            domain("West", "west", host("Host", "0405", "human-bowman", route=["0505"])),
            domain("East", "east", host("Horde", "0505", "human-heavy-infantry")),
            dice_seed="ford-171",
        )
    )
    [battle] = play(campaign).outcome.new_battles
    assert battle.type == "pitched-battle"
    return campaign


def tile(page, tag):
    return page.locator("#board .troop").filter(has=page.get_by_text(tag, exact=True))


def choose(page, *tags):
    for tag in tags:
        tile(page, tag).tap()
    press(page, "Next")


def throw(page, *dice):
    expect(page.locator("h1")).to_have_text("Your throw")
    with page.expect_navigation():
        for die in dice:
            press(page, str(die))
        if len(dice) > 1:
            press(page, "Enter the dice")


def give(page, *orders):
    for corps, order in zip(page.locator("#tasks fieldset").all(), orders, strict=True):
        corps.get_by_text(order, exact=True).tap()
    press(page, "Give the orders")


def reach(phase, *pages):
    """No page is reloaded: each hears of the other phone's action by itself."""
    for page in pages:
        expect(page.locator("#now h1")).to_contain_text(phase)


def test_from_the_campaigns_battle_to_its_aftermath(campaign, open_browser):
    gm = open_browser("gm")
    follow(gm, "Battles")
    follow(gm, "Pitched battle")
    follow(gm, "Fight it with miniatures")
    gm.locator("#side0-unit-0-0-row").click()
    gm.locator("[name=kind]").select_option("pikes")
    press(gm, "Save")
    expect(gm.locator("#side0-unit-0-0-row")).to_contain_text("Pikes")
    press(gm, "Open the table")

    west, east = open_browser("west", phone=True), open_browser("east", phone=True)
    for page in (west, east):
        follow(page, "Inbox")
        follow(page, "Go to the table")
        press(page, "Use real dice")
        expect(page.locator("#dice-switch")).to_contain_text("You throw real dice")
    expect(tile(east, "R1")).to_contain_text("Pikes")
    assert "Host" not in east.content()

    for page, suit in ((west, "spades"), (east, "hearts")):
        page.locator(f"label:has([name=suit][value={suit}])").tap()
        page.locator("label:has([name=rank][value='6'])").tap()
        page.locator("#tasks form button").last.tap()
    reach("Orders", west, east)
    expect(east.locator("#omens")).to_contain_text("no omen")
    give(west, "Attack", "Hold")
    expect(east.locator("#latest")).to_contain_text("Red")
    expect(east.locator("#board .order")).to_have_count(0)
    give(east, "Hold", "Withdraw")

    reach("Movement", west, east)
    expect(east.locator("#side-0 .order")).to_have_text(["Attack", "Hold"])
    choose(west, "R3")
    expect(west.locator(".shut")).to_contain_text("Hold")
    follow(west, "Back to the game")
    press(west, "Clear")
    choose(west, "R1")
    west.locator("[name=deed][value=charge]").tap()
    throw(west, 5)
    west.go_back()  # To the page that asked for the die, which must not be an error.
    follow(west, "Back to the game")
    press(west, "Clear")
    choose(west, "B1")
    press(west, "Play the omen 6♠")
    expect(tile(east, "B1")).to_contain_text("shaken")
    for page in (west, east):
        press(page, "Finish moving")

    reach("Shooting", west)
    choose(west, "R3", "R4", "B3")
    cover = west.get_by_label("in cover")
    cover.check()
    press(west, "Roll for me")
    press(west, "Use real dice")
    expect(west.locator("#dice-switch")).to_contain_text("You throw real dice")
    expect(cover).to_be_checked()
    press(west, "Shoot")
    throw(west, 1, 1, 1, 1)  # Typed wrong, and taken back.
    press(west, "↶ Undo")
    choose(west, "R3", "R4", "B3")
    press(west, "Shoot")
    throw(west, 6, 6, 6, 6)
    throw(west, 1, 1, 1, 1)
    expect(tile(east, "B3")).to_contain_text("destroyed")

    reach("Melee", west, east)
    choose(west, "R1", "B1")
    press(west, "Fight")
    throw(west, 6, 6, 1, 1)
    throw(west, 1, 1)
    throw(west, 1)  # The winner pursues.
    expect(tile(east, "B1")).to_contain_text("routing")
    expect(tile(west, "R1")).to_contain_text("shaken")
    press(west, "Finish melee")

    press(west, "Take the tests")
    throw(west, 6)
    expect(tile(east, "R1")).to_contain_text("steady")
    press(east, "Take the tests")
    throw(east, 1)  # The routers run on,
    throw(east, 6, 1)  # their corps tires,
    throw(east, 6)  # and the general's will breaks.
    expect(east.locator("#side-1 .wing").first).to_contain_text("tired")
    expect(east.locator("#now")).to_contain_text("Blue: the army retreats.")
    press(west, "Let them go")
    follow(east, "Read the report")
    expect(east.locator(".verdict")).to_contain_text("a crushing victory")

    press(gm, "Return the result")
    expect(gm.locator("main")).to_contain_text("Winner: West")
    assert stored_army(campaign, "Horde").hex == (5, 5)
    press(gm, "Publish")
    follow(east, "Back to the battle")
    expect(east.locator("main")).to_contain_text("Winner: West")
    horde, host = stored_army(campaign, "Horde"), stored_army(campaign, "Host")
    assert horde.hex != host.hex == (5, 5)
    men = [[unit.men for part in each.divisions for unit in part.units] for each in (host, horde)]
    assert men == [[30, 30, 30, 30], [14, 30, 30]]  # B1 was routed, and B3 destroyed.
