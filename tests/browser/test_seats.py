"""On a phone, a GM starts a campaign, seats a player, lets him back in and replaces him."""

from playwright.sync_api import expect

from campaign.models import Campaign
from sunset.desk.domains import found_domain
from tests.browser.driving import PHONE, follow, press


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def tap_twice(page, name):
    """The second tap comes while the first is still on its way."""
    twice = """button => {
        const sent = [];
        addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
        button.click();
        button.click();
        return sent;
    }"""
    with page.expect_navigation():
        assert page.get_by_role("button", name=name).evaluate(twice) == [True, False]


def test_from_a_new_campaign_to_a_replaced_player(open_browser):
    gm = open_browser("gm", phone=True, zone="Europe/Moscow")
    follow(gm, "Start a campaign")
    gm.get_by_label("The campaign's name").fill("Закатные земли")
    press(gm, "Go on to the map →")
    expect(gm.locator("[aria-current=step]")).to_contain_text("The map is blank")
    assert fits(gm)
    found_domain(Campaign.objects.get(), "gm", "Запад")
    follow(gm, "Invite the players")
    press(gm, "Invite a player")

    player = open_browser(phone=True)
    player.goto(gm.get_by_label("Link", exact=True).input_value())
    player.get_by_label("Your name").fill("Ольга")
    player.get_by_label("Password").fill("a long road")
    tap_twice(player, "Join the campaign")
    expect(player.locator(".status")).to_contain_text("The clock has not started")
    follow(gm, "Back to the steps")
    press(gm, "Begin")
    expect(gm.locator(".status")).to_contain_text("Sat")

    gm.goto("/c/zakatnye-zemli/gm/players/")
    ink = gm.locator(".tabs a").first.evaluate("tab => getComputedStyle(tab).color")
    expect(gm.locator(".tabs summary")).to_have_css("color", ink)
    gm.locator("summary", has_text="Ольга").click()
    press(gm, "Make a sign-in link")
    locked_out = open_browser(phone=True)
    locked_out.goto(gm.get_by_label("Link", exact=True).input_value())
    press(locked_out, "Sign in as Ольга")
    expect(locked_out.get_by_text("You came in by a GM's link")).to_be_visible()
    assert fits(gm)

    gm.get_by_label("Cleared").check()
    press(gm, "Replace the player")
    expect(gm.get_by_role("button", name="Withdraw the invitation")).to_be_visible()
    for page, heading in ((player, "Nothing here"), (locked_out, "Sign in")):
        page.reload()
        expect(page.locator("h1")).to_have_text(heading)
