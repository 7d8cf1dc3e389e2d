"""A GM imports a map on a phone, correcting a tile on the way."""

from playwright.sync_api import expect

from campaign.maps import land_of
from sunset.exchange.reading import MAX_BYTES
from tests.browser.driving import PHONE, press
from tests.maps.files import tmj
from tests.support import found, scenario


def test_from_a_file_to_the_map(open_browser):
    campaign = found(scenario())
    page = open_browser("gm", phone=True)
    page.goto("/c/test/gm/import/map/")

    def send(content):
        file = {"name": "map.tmj", "mimeType": "application/json", "buffer": content}
        page.get_by_label("Map file").set_input_files(file)
        press(page, "Show the preview")

    send(b" " * (MAX_BYTES + 1))
    expect(page.get_by_role("alert")).to_contain_text("larger than the site can take")
    send(tmj(orientation="isometric"))
    expect(page.get_by_role("alert")).to_contain_text("not made of hexes")

    held = []
    page.route("**/import/map/", lambda route: held.append(route), times=1)
    send(tmj())
    expect(page.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()

    tile = page.get_by_label("#50")
    tile.focus()
    tile.select_option("desert")
    expect(page.locator("#g-desert")).to_be_attached()
    expect(page.locator(".spots .pointed")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, "Import this map")
    expect(page.get_by_text("The map is imported.")).to_be_visible()
    campaign.refresh_from_db()
    assert land_of(campaign).terrain[-1] == "desert"
