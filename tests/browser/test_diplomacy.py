"""Two players on phones make an alliance, and one hands the other an army."""

from playwright.sync_api import expect

from tests.browser.driving import press
from tests.support import found, scenario, stored_army


def test_an_alliance_is_made_and_an_army_changes_sides(open_browser):
    campaign = found(scenario())
    west, east = (open_browser(name, phone=True) for name in ("west", "east"))
    west.get_by_role("link", name="Diplomacy").click()
    press(west, "Offer an alliance")
    west.get_by_role("link", name="Host").click()
    west.get_by_label("To whom").select_option(label="East")
    west.get_by_label("The whole army").check()
    west.get_by_label("Name of the new army").fill("Auxiliaries")
    press(west, "Send the offer")
    expect(west.get_by_role("button", name="Withdraw the offer")).to_have_count(2)

    east.get_by_role("link", name="Diplomacy").click()
    assert east.evaluate("document.documentElement.scrollWidth") <= 375
    for answer in ("The treaty is in force.", "It stands in 0205"):
        east.get_by_role("button", name="Accept").first.click()
        expect(east.get_by_text(answer)).to_be_visible()
    press(east, "End the treaty")
    expect(east.get_by_text("ends after turn 1")).to_be_visible()
    assert stored_army(campaign, "Auxiliaries").domain == 2
