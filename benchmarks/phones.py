"""How long an action takes to show on the other phone."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests.services import CHROMIUM_FLAGS

ACTIONS = 40
ROUND_TRIP_MS = 150
BYTES_A_SECOND = 200_000
SLOWER = 4
BUTTONS = {"ages": "#now button.primary", "shturm": "#stage button[name=turn]"}
UNDO = "#latest .undo button"

_PULSE = "document.getElementById('pulse').dataset.pulse"


@contextmanager
def phones(chromium: str, address: str, sessions: list[str]) -> Iterator[list[Page]]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield [_phone(browser, address, session) for session in sessions]
        browser.close()


def delays(actor: Page, watcher: Page, game: str, sheet: str) -> list[float]:
    """The seconds from each tap until the watcher's page has been redrawn."""
    luck, found = random.Random(0), []
    for page in (actor, watcher):
        page.goto(sheet)
    for number in range(ACTIONS):
        button = actor.locator(UNDO if number % 2 else BUTTONS[game])
        button.scroll_into_view_if_needed()
        before = watcher.evaluate(_PULSE)
        # A new button ignores taps for a moment, and even ones would keep step with the asking.
        time.sleep(0.5 + 1.2 * luck.random())
        start = time.perf_counter()
        button.tap(no_wait_after=True)
        watcher.wait_for_function(f"before => {_PULSE} !== before", arg=before)
        found.append(time.perf_counter() - start)
        actor.wait_for_function(f"old => !{_PULSE}.startsWith(old)", arg=before.split(".")[0] + ".")
        actor.wait_for_load_state()
    return found


def _phone(browser: Browser, address: str, session: str) -> Page:
    screen = {"width": 375, "height": 667}
    context = browser.new_context(base_url=address, viewport=screen, has_touch=True, is_mobile=True)
    context.add_cookies([{"name": "sessionid", "value": session, "url": address}])
    page = context.new_page()
    tools = context.new_cdp_session(page)
    speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
    tools.send("Network.enable")
    tools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP_MS, **speeds}
    )
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    return page
