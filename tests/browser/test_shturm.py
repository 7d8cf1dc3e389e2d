"""A game of Shturm on phones, from the list to an award that counts in the next game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow, press

pytestmark = pytest.mark.django_db(transaction=True)


def write_a_list(page):
    """A sergeant who is a character, and his privates."""
    page.goto("/tables/lists/")
    new = page.locator("#new-shturm")
    new.get_by_label("Name, if you like").fill("Guards")
    new.get_by_role("button", name="Start an empty list").click()
    page.get_by_role("group", name="this many privates").get_by_role("button").first.click()
    follow(page, "СЕР")
    page.get_by_text("A new character").click()
    page.locator("#part [name=name]").fill("Pavlov")
    press(page, "Save")
    expect(page.locator("#company")).to_contain_text("Pavlov")
    expect(page.locator("#meter")).to_contain_text("Ready to take the field")


def start_a_table(referee, name, red, blue):
    referee.goto("/tables/")
    referee.get_by_role("radio", name="Shturm").check()
    referee.get_by_role("radio", name="Neutral referee").check()
    referee.get_by_label("The table's name").fill(name)
    press(referee, "Start the table")
    referee.get_by_text("More", exact=True).click()
    follow(referee, "Seats")
    link = referee.get_by_label("Link", exact=True).input_value()
    for page, side in ((red, "Red"), (blue, "Blue")):
        page.goto(link)
        page.get_by_role("radio", name=side).check()
        page.get_by_role("button", name="Join the table as").click()
    follow(referee, "Game")


def field(page, name):
    page.get_by_role("form", name=name).get_by_role("button", name="Field this company").click()
    expect(page.locator("#latest")).to_contain_text("the company is on the field")


def man(page, side, name):
    """His chip in the side's first squad, which is opened."""
    squad = page.locator(f"#side-{side} details", has_text="Squad 1")
    if squad.get_attribute("open") is None:
        squad.locator("summary").click()
    return squad.get_by_role("checkbox", name=name)


def aim(page):
    man(page, 0, "Pavlov").check()
    man(page, 1, "№2").check()
    press(page, "Attack")


def throw(page, test, face):
    expect(page.locator("form.card")).to_contain_text(test)
    press(page, str(face))


def test_a_game_from_the_list_to_an_award_that_counts_in_the_next(open_browser):
    referee, red, blue = (open_browser(name, phone=True) for name in ("gm", "west", "east"))
    write_a_list(red)
    start_a_table(referee, "The bridge", red, blue)
    field(red, "Guards")
    expect(blue.locator("#side-0")).to_contain_text("Its list opens when the other one is there")
    expect(blue.locator("main")).not_to_contain_text("Pavlov")
    field(blue, "Small platoon")

    # With no award a 10 misses and an 11 hits. Blue's phone is told without being touched.
    expect(red.locator("#stage")).to_contain_text("Turn 1")
    press(red, "Use real dice")
    expect(red.locator(".dice-switch")).to_contain_text("You throw real dice")
    blue.evaluate("window.neverReloaded = true")
    aim(red)
    expect(red.locator(".needs strong")).to_have_text(["11+", "11+"])
    press(red, "Roll")
    throw(red, "Hit test", 10)
    expect(red.locator("#latest")).to_contain_text("The attack fails.")
    aim(red)
    press(red, "Roll")
    throw(red, "Hit test", 11)
    throw(red, "Wound test", 11)
    expect(blue.locator("#latest")).to_contain_text("is wounded")
    expect(man(blue, 1, "№2")).to_have_accessible_name("№2 ВТ wounded")
    assert blue.evaluate("window.neverReloaded")

    # Those ticked for a grenade's fragments stay so through a new modifier and a cancelled throw.
    aim(red)
    with red.expect_navigation():
        red.get_by_role("radio", name="Grenade").check()
    bystander = red.locator("[name=caught]").first
    bystander.check()
    with red.expect_navigation():
        red.get_by_label("Agreed modifier").select_option("1")
    expect(bystander).to_be_checked()
    red.locator("[name=caught]").nth(1).check()
    press(red, "Roll")
    follow(red, "Cancel")
    expect(red.locator("[name=caught]:checked")).to_have_count(2)
    follow(red, "Back to the game")

    red.get_by_text("End the game").click()
    press(red, "Red has won")
    follow(referee, "Go to the awards")
    award = referee.get_by_role("form", name="Pavlov")
    award.get_by_role("radio", name="+1 to attack").first.check()
    award.get_by_label("I attest it").check()
    award.get_by_label("Name of the award").fill("For the bridge")
    press(referee, "Award")
    expect(red.locator("#latest")).to_contain_text("For the bridge")

    # In the next game the same 10 hits, and wounds.
    start_a_table(referee, "The mill", red, blue)
    expect(red.get_by_role("form", name="Guards")).to_contain_text("+1 to attack")
    field(blue, "Small platoon")
    field(red, "Guards")
    expect(blue.locator("#side-0")).to_contain_text("+1 to attack")
    aim(red)
    expect(red.locator(".needs strong")).to_have_text(["10+", "10+"])
    expect(red.locator("#odds")).to_contain_text("award for attack")
    press(red, "Roll")
    throw(red, "Hit test", 10)
    throw(red, "Wound test", 10)
    expect(blue.locator("#latest")).to_contain_text("+1 award for attack")
    expect(man(blue, 1, "№2")).to_have_accessible_name("№2 ВТ wounded")
