"""A hero's foray inside a battle, from the stake to its losses in the report."""

import re

from playwright.sync_api import expect

from tests.battles.forays import heroic_war
from tests.browser.driving import follow, press


def test_a_foray_is_played_and_its_losses_are_in_the_report(live_server, open_browser):
    heroic_war()
    west, east = open_browser("west", phone=True), open_browser("east")
    gm = open_browser("gm")
    follow(east, "1 battle")
    press(east, "Deploy")
    follow(west, "1 battle")
    west.locator("select[name^=stake-]").select_option("4")
    press(west, "Deploy")

    expect(west.locator(".arena")).to_contain_text("Aldric")
    expect(west.locator(".arena")).to_contain_text("30")
    expect(west.locator(".bout-choice")).to_contain_text("Held: 1 against 30")
    expect(west.locator(".bout-news")).not_to_contain_text("Since your last turn")
    assert west.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(east.locator("main")).to_contain_text("foray")
    assert "Aldric" not in east.content()

    west.locator(".bout-choice button", has_text="Dawn").first.click()
    expect(west.locator(".bout-field h2")).to_contain_text("Round 2")
    expect(west.locator(".bout-news")).to_contain_text("Since your last turn")
    expect(west.locator(".bout-news")).to_contain_text("Aldric")
    press(west, "To the tactic")
    follow(west, "Back to the battle")

    follow(gm, "Battles")
    follow(gm, "Pitched battle")
    press(gm, "Finish by the plans")
    press(gm, "Publish")
    for page in (west, east):  # Each updates itself.
        losses = re.compile(r"Lost in the foray: 2 BR of 2\.\s+Hits taken: 2\.")
        expect(page.locator("main")).to_contain_text(losses)
    assert "Aldric" not in east.content()
