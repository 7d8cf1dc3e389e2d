"""From an empty site to a meeting that the GM reads, all through the pages."""

import json

from playwright.sync_api import expect

from tests.browser.driving import follow, press, tap_army, tap_hex
from tests.support import army, division, domain, scenario

BIG = division("Spears", count=24)
WAR = scenario(
    domain("Aldmark", "west", army("First Host", "0204", BIG, stance="offensive")),
    domain("Велигор", "east", army("Дружина", "0804", BIG, stance="offensive")),
    map={"columns": 10, "rows": 8, "terrain": "grassland"},
)


def join(page, link, name, language, zone):
    page.goto(link)
    page.locator("[name=name]").fill(name)
    page.locator("[name=password]").fill("a long way to the ford")
    page.locator(f"main [name=language][value={language}]").check()
    expect(page.locator("select[name=timezone]")).to_have_value(zone)
    page.locator("main button.primary").click()
    expect(page.locator("#map .counter")).to_have_count(1)


def test_two_players_join_and_march_and_the_gm_reads_their_meeting(open_browser):
    gm = open_browser("gm")
    follow(gm, "Start a campaign")
    upload = {"name": "war.json", "mimeType": "text/plain", "buffer": json.dumps(WAR).encode()}
    gm.get_by_label("Scenario or archive file").set_input_files(upload)
    press(gm, "Create the campaign")
    expect(gm.locator("input[readonly]")).to_have_count(2)
    links = [box.input_value() for box in gm.locator("input[readonly]").all()]

    west = open_browser(zone="Europe/Berlin")
    join(west, links[0], "Anna", "en", "Europe/Berlin")
    expect(west.locator(".status")).to_contain_text("Need orders")
    tap_army(west, "First Host")
    tap_hex(west, "0504")
    expect(west.locator("#preview")).to_contain_text("Arrives: Sunday, week 1")
    expect(west.locator("#draft .arrow")).to_be_visible()
    press(west, "Confirm")
    expect(west.locator("#panel")).to_contain_text("Marching to 0504")
    press(west, "I am ready")
    expect(west.locator(".status")).to_contain_text("Ready")

    east = open_browser(phone=True, zone="Europe/Moscow")
    join(east, links[1], "Борис", "ru", "Europe/Moscow")
    expect(east.locator("html")).to_have_attribute("lang", "ru")
    tap_army(east, "Дружина")
    tap_hex(east, "0504")
    expect(east.locator("#preview")).to_contain_text("Воскресенье", ignore_case=True)
    east.locator("#order button.primary").click()
    expect(east.locator("#panel .rows").first).to_contain_text("0504")

    follow(gm, "Orders")
    expect(gm.locator("section", has_text="Anna")).to_contain_text("✓ ready")
    expect(gm.locator("section", has_text="Борис")).to_contain_text("not ready")
    follow(gm, "Clock")
    press(gm, "Play turn 1")
    meeting = gm.locator("#meetings + ul > li")
    expect(meeting).to_have_count(1)
    for told in ("0504", "First Host", "Дружина", "offensive", "Starts on the field", "ware"):
        expect(meeting).to_contain_text(told)

    for page, own, other in ((west, "First Host", "Дружина"), (east, "Дружина", "First Host")):
        page.reload()
        expect(page.locator(".tabs .count")).to_have_text("1")
        page.locator(".tabs a[href$='/inbox/']").click()
        page.locator("main .letter a").first.click()
        expect(page.locator("main")).to_contain_text(own)
        expect(page.locator("main")).to_contain_text("0504")
        assert other not in page.content()
    expect(west.locator("main")).to_contain_text("met troops of “Велигор”")
    expect(east.locator("main")).to_contain_text("Aldmark")
