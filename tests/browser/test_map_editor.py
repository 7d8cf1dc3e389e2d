"""The map editor, by mouse, by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from campaign.maps import labels_of, land_of, owners_of
from campaign.models import Underlay
from campaign.notes import gm_notes
from rulebook.hexes import Hex
from sunset.desk.strongholds import Hold, load_holds
from sunset.web.drawing.shapes import centre, extent
from tests.browser.driving import press
from tests.map_editor.support import picture
from tests.support import found, play, scenario

EDITOR = "/c/test/gm/map-editor/"


@pytest.fixture
def campaign(transactional_db):
    return found(scenario())


def on_screen(page, x, y):
    """A point of the drawing, while the whole of the 24 by 12 map is shown."""
    box, size = page.locator("#board").bounding_box(), extent(24, 12)
    scale = min(box["width"] / (size.x + 30), box["height"] / (size.y + 30))
    middle_x, middle_y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return middle_x + (x - size.x / 2) * scale, middle_y + (y - size.y / 2) * scale


def at(page, column, row):
    return on_screen(page, *centre(Hex(column, row)))


def take(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).check()


def drag(page, start, end):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=3)
    page.mouse.up()


def answer(page, **fields):
    dialog = page.locator("dialog[open]")
    for label, value in fields.items():
        dialog.get_by_label(label).fill(value)
    dialog.get_by_role("button", name="Done").click()
    expect(dialog).to_have_count(0)


def save(page, campaign):
    press(page, "Save")
    expect(page.locator("#save")).to_have_text("Saved")
    campaign.refresh_from_db()
    return land_of(campaign)


def painted(land, terrain):
    return {place for place in land.hexes() if land.terrain_at(place) == terrain}


def test_paint_a_road_undo_a_picture_and_save(campaign, open_browser):
    page = open_browser("gm")
    page.get_by_role("link", name="Edit the map").click()
    take(page, "Terrain", "Forest")
    drag(page, (5, 2), (5, 6))
    take(page, "Water", "Medium brush")
    page.mouse.click(*at(page, 2, 5))
    take(page, "Desert", "Fill")
    page.mouse.click(*at(page, 12, 9))
    expect(page.locator("#readout")).to_have_text("1209 · Desert")
    for step in ("Undo", "Undo", "Redo"):
        press(page, step)
    take(page, "Road")
    drag(page, (9, 2), (9, 8))
    take(page, "Erase")
    page.mouse.click(*at(page, 9, 5))
    take(page, "Stronghold")
    page.mouse.click(*at(page, 2, 5))
    expect(page.locator("#told")).to_contain_text("cannot stand in water")
    page.mouse.click(*at(page, 14, 3))
    expect(page.locator("#told")).to_be_hidden()
    page.get_by_label("Hidden from all but its owner").check()
    answer(page, Name="<b>Ёжик ⚔️", Value="500")

    # The picture first covers the grid exactly, and its hexes turn out to be half the size.
    take(page, "Picture")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture(size=extent(24, 12))}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("#picture-layer")).to_have_js_property("naturalWidth", 730)
    press(page, "Align by two hexes")
    for place, name in ((Hex(5, 3), "503"), (Hex(23, 11), "23.11")):
        page.mouse.click(*on_screen(page, centre(place).x / 2 + 50, centre(place).y / 2 + 40))
        answer(page, **{"Which hex": name})

    play(campaign)
    land = save(page, campaign)
    expect(page.locator("#told")).to_contain_text("Armies moved to the nearest land: Host")
    assert painted(land, "forest") == {Hex(5, row) for row in range(2, 7)}
    assert painted(land, "water") == {Hex(2, 5), *Hex(2, 5).neighbours()}
    assert painted(land, "desert") == set()
    assert land.roads == (((9, 2), (9, 3), (9, 4)), ((9, 6), (9, 7), (9, 8)))
    assert load_holds(campaign) == [Hold(Hex(14, 3), "<b>Ёжик ⚔️", 1, 500, hidden=True)]
    placed = Underlay.objects.values_list("left", "top", "width", "height").get()
    assert placed == pytest.approx((-100, -80, 1460, 850), abs=8)


def test_keyboard_work_outlives_a_reload_and_another_gms_save(campaign, open_browser):
    mine, theirs, warnings = open_browser("gm"), open_browser("gm"), []
    mine.on("dialog", lambda dialog: warnings.append(dialog.type))
    for page in (mine, theirs):
        page.goto(EDITOR)
    mine.mouse.click(*at(mine, 3, 3))
    for key in ("3", "Enter", "5", "Shift+ArrowDown", "Shift+ArrowDown", "Control+z", "8", "Enter"):
        mine.keyboard.press(key)
    answer(mine, **{"GMs' note": "Tin"})
    mine.reload()
    assert warnings == ["beforeunload"]
    press(mine, "Bring them back")

    take(theirs, "Map")
    press(theirs, "Change the size…")
    answer(theirs, Columns="26")
    save(theirs, campaign)
    press(mine, "Save")
    press(mine, "Add my changes to the new map")
    land = save(mine, campaign)
    assert (land.columns, land.rivers) == (26, (((3, 3), (3, 4)),))
    assert owners_of(campaign.live_domains) == {Hex(3, 3): 1}
    assert gm_notes(campaign) == {Hex(3, 5): "Tin"}


def test_on_a_phone_a_finger_draws_and_two_fingers_only_zoom(campaign, open_browser):
    page = open_browser("gm", phone=True)
    page.goto(EDITOR)
    take(page, "Road")
    for place in ((3, 3), (3, 5), (3, 5), (20, 10)):
        page.touchscreen.tap(*at(page, *place))
    take(page, "Label")
    page.touchscreen.tap(*at(page, 12, 6))
    answer(page, **{"name that everybody sees": "Брод"})
    take(page, "Terrain", "Swamp")
    (x, y), screen = at(page, 12, 6), page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 20), ("touchMove", 50), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": x + side * gap, "y": y} for side in (-1, 1) if gap]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.touchscreen.tap(*at(page, 20, 6))
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    land = save(page, campaign)
    assert land.roads == (((3, 3), (3, 4), (3, 5)),)
    assert [label.text for label in labels_of(campaign)] == ["Брод"]
    assert painted(land, "swamp") == {Hex(14, 6)}


def test_a_label_is_not_written_over_its_neighbour(transactional_db, open_browser):
    names = {"1105": "Upper Wolf Ford", "1305": "Lower Wolf Ford"}
    found(scenario(map={"columns": 24, "rows": 12, "terrain": "grassland", "labels": names}))
    page = open_browser("gm")
    page.add_init_script("""
        const pen = CanvasRenderingContext2D.prototype, fill = pen.fillText;
        window.written = new Set();
        pen.fillText = function (...words) { written.add(words[0]); fill.apply(this, words); };
    """)
    page.goto(EDITOR)
    page.wait_for_function("() => written.has('…')")
    assert page.evaluate("[...written].filter((text) => text.includes('Ford'))") == [names["1105"]]
