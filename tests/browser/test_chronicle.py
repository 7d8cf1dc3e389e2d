"""Letters, a note with an order, and the replay of an opened campaign, on a phone."""

from playwright.sync_api import expect

from tests.browser.driving import follow, press, tap_army, tap_hex
from tests.support import army, domain, found, play, scenario, stored_army


def test_a_note_a_letter_the_end_and_the_replay(open_browser):
    west = domain("West", "west", army("Host", "0205"))
    east = domain("East", "east", army("Дружина", "2202", route=["2212", "2201", "2212", "2201"]))
    campaign = found(scenario(west, east))
    player, gm = open_browser("west", phone=True), open_browser("gm")

    tap_army(player, "Host")
    tap_hex(player, "0305")
    player.get_by_text("Pace, start, stance and note").click()
    player.get_by_text("A note to the GM").click()
    player.get_by_label("A note to the GM").fill("We forage as we go")
    expect(player.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
    press(player, "Confirm")
    expect(player.locator(".notice.success")).to_be_visible()
    assert stored_army(campaign, "Host").order.note == "We forage as we go"

    player.goto(f"{player.url}letters/")
    follow(player, "Game master")
    player.get_by_label("Your letter").fill("Is it over?")
    for _turn in range(3):
        play(campaign)
    press(player, "Send the letter")
    expect(player.locator("#new")).to_contain_text("Is it over?")

    gm.goto("/c/test/gm/ending/")
    press(gm, "End the campaign")
    press(gm, "Open it all")
    expect(gm.get_by_text("It is all open")).to_be_visible()

    player.reload()
    follow(player, "Replay")
    heading, enemy = player.locator("#told h1"), player.locator('.counter[title^="Дружина"]')
    expect(heading).to_contain_text("Turn 1")
    first = enemy.get_attribute("data-at")
    press(player, "Next turn")
    expect(heading).to_contain_text("Turn 2")
    expect(enemy).not_to_have_attribute("data-at", first)
    player.get_by_role("slider").fill("1")
    expect(enemy).to_have_attribute("data-at", first)
    press(player, "Play")
    expect(heading).to_contain_text("Turn 3")
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    expect(player.locator("#chart")).to_have_count(1)
