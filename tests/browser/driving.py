"""Using the pages as a person does: by pointing at what is on the screen."""

from playwright.sync_api import expect

from rulebook.hexes import Hex
from sunset.web.drawing.shapes import centre

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=15_000)


def point_of(page, name):
    """Where on the screen the middle of a hex is drawn."""
    x, y = centre(Hex(int(name[:2]), int(name[2:])))
    return page.evaluate(
        """([x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(chart.getScreenCTM());
            return [point.x, point.y];
        }""",
        [x, y],
    )


def drag_into_view(page, name):
    """Drag the map until the hex is clear of its edges and of the zoom buttons."""
    for _ in range(40):
        box, (x, y) = page.locator("#map").bounding_box(), point_of(page, name)
        middle_x, middle_y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        reach_x, reach_y = box["width"] / 2 - 60, box["height"] / 2 - 20
        if abs(x - middle_x) < reach_x and abs(y - middle_y) < reach_y:
            return
        page.mouse.move(middle_x, middle_y)
        page.mouse.down()
        page.mouse.move(
            middle_x - max(-reach_x, min(reach_x, x - middle_x)),
            middle_y - max(-reach_y, min(reach_y, y - middle_y)),
            steps=3,
        )
        page.wait_for_timeout(120)  # A finger that stops before it lifts leaves no drift.
        page.mouse.up()
    raise AssertionError(f"hex {name} cannot be dragged into view")


def tap_hex(page, name):
    drag_into_view(page, name)
    pointer = page.touchscreen.tap if page.viewport_size == PHONE else page.mouse.click
    pointer(*point_of(page, name))


def tap_army(page, name):
    page.locator(f'#map a.counter[title^="{name}"]').click()
    expect(page.locator("#order h1")).to_contain_text(name)


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def follow(page, label):
    page.get_by_role("link", name=label).first.click()
