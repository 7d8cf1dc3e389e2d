"""A siege from the blockade to the conquest, and a dungeon with a hidden entrance."""

from playwright.sync_api import expect

from campaign.models import Stronghold
from tests.browser.driving import follow, press, tap_hex
from tests.support import army, division, domain, found, play, scenario

HEAVY = "human-heavy-infantry"


def zone(page, name):
    return page.locator(f"#arrange [data-zone={name}]")


def main(page):
    return page.locator("main")


def home(page):
    page.goto("/")


def fight_to_the_end(page):
    over = main(page).get_by_text("The battle is over")
    for number in range(1, 30):
        asked = page.locator("#choice h2", has_text=f"after round {number}")
        expect(asked.or_(over).first).to_be_visible()
        if not asked.count():
            return
        press(page, "Let the plan choose this once")
    raise AssertionError("The battle does not end.")


def leave_to_the_plan(page):
    home(page)
    follow(page, "1 battle")
    press(page, "Leave it all to my plan")


def publish(gm, kind):
    home(gm)
    follow(gm, "1 battle")
    follow(gm, kind)
    expect(main(gm)).to_contain_text("Winner: West")
    press(gm, "Publish")


def order_at_the_walls(page, *tasks):
    form = page.get_by_role("form", name="Host")
    for box in form.get_by_role("checkbox").all():
        box.set_checked(box.get_attribute("value") in tasks)
    form.get_by_role("button", name="Give the order").click()


def test_a_siege_from_the_blockade_to_the_conquest(live_server, open_browser):
    engines = {"light-trebuchet": 2, "light-catapult": 4}
    foot = [division(name, HEAVY, 8) for name in ("Van", "Main", "Rear")]
    keep = {"name": "Greyhold", "hex": "0605", "value": 20_000, "moat": True}
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0605", *foot, engines=engines), hexes=["0405"]),
            domain(
                "East",
                "east",
                army("Watch", "0605", division(count=3), garrison=True),
                hexes=["0605", "0905"],
                families=300,
                strongholds=[keep],
            ),
        )
    )
    west, east = open_browser("west", phone=True), open_browser("east")
    gm = open_browser("gm")

    follow(west, "Host")
    follow(west, "Garrison or besiege")
    follow(west, "Greyhold")
    order_at_the_walls(west, "blockade", "bombard")
    play(campaign)

    for page in (west, east):
        home(page)
        page.locator("#panel").get_by_role("link", name="Greyhold").click()
        expect(main(page)).to_contain_text("Closed: nobody gets in or out.")
        expect(main(page)).to_contain_text("670 of 2000 shp")
        expect(page.locator("dt:text-is('Breaches') + dd")).to_contain_text("1")
    expect(main(east)).to_contain_text("Under blockade the garrison eats 45 gp each Saturday")
    expect(main(west)).to_contain_text("A guess, for as many foot")
    assert "Watch" not in west.content()

    order_at_the_walls(west, "blockade", "mine")
    expect(west.get_by_role("alert")).to_contain_text("has a moat")
    order_at_the_walls(west, "blockade", "assault")
    play(campaign)

    home(west)
    follow(west, "1 battle")
    expect(zone(west, "breaches").locator("[data-unit]")).to_have_count(4)
    expect(zone(west, "assault").locator("[data-unit]")).to_have_count(8)
    press(west, "Deploy")
    leave_to_the_plan(east)
    fight_to_the_end(west)
    publish(gm, "Assault")
    expect(main(west)).to_contain_text("Winner: West")

    home(gm)
    follow(gm, "Desk")
    follow(gm, "Decide")
    press(gm, "Confirm the conquest")
    for page in (west, east):
        home(page)
        tap_hex(page, "0905")
        expect(page.locator("#panel")).to_contain_text("West")
        expect(page.locator("#panel")).not_to_contain_text("East")
    assert Stronghold.objects.get().domain.name == "West"


def test_a_dungeon_with_a_hidden_entrance_is_cleared(live_server, open_browser):
    ways = [{"name": "Gate"}, {"name": "Crack", "known_to": []}]
    barrow = {"name": "Barrow", "hex": "0605", "known_to": ["West"], "entrances": ways}
    orcs = army("Orcs", "0605", division("Pack", "orc-light-infantry", 2), lair=True)
    campaign = found(
        scenario(
            domain(
                "West", "west", army("Host", "0505", division("Van", "dwarf-heavy-infantry", 8))
            ),
            domain("Deep", "gm", orcs),
            dungeons=[barrow | {"gold": 5000, "treasure": "A crown"}],
        )
    )
    west, gm = open_browser("west", phone=True), open_browser("gm")

    tap_hex(west, "0605")
    follow(west, "Barrow")
    expect(main(west)).to_contain_text("Gate")
    assert "Crack" not in west.content()
    press(west, "Clear the dungeon")
    play(campaign)

    home(west)
    follow(west, "1 battle")
    expect(west.locator("#arrange [data-zone^=entrance]")).to_have_count(1)
    assert "Crack" not in west.content()
    press(west, "Deploy")
    home(gm)
    follow(gm, "1 battle")
    follow(gm, "Clearing a dungeon")
    press(gm, "Leave it to its plan")
    expect(west.locator("#choice h2")).to_have_text("Your orders after round 1")
    expect(west.locator("#arrange")).to_contain_text("Crack")
    fight_to_the_end(west)
    publish(gm, "Clearing a dungeon")

    home(west)
    follow(west, "Dungeons")
    follow(west, "Barrow")
    for found_there in ("Crack", "5,000 gp", "A crown"):
        expect(main(west)).to_contain_text(found_there)
