"""Every page that links lead to fits a phone, in both languages."""

import re

import pytest

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.ages.samples import SAMPLES
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import demo_scenario
from tabletop.rosters import new_roster
from tests.browser.driving import PHONE
from tests.support import play
from tests.tabletop.ages.staging import contact
from tests.tabletop.shturm.honours import begun, character
from tests.tabletop.support import laid

# Links inside a sentence are exempt, as are markers that share a hex: the panel lists those too.
SMALL_TARGETS = """() => [...document.querySelectorAll(
        "a, button, select, summary, textarea, input:not([type=checkbox], [type=radio]), .tick")]
    .filter((target) => target.checkVisibility() && !target.matches(".stacked, p > a:not(.button)"))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 80))"""


def kind_of(address):
    """The same for pages that differ only in a key, a number or the troop type."""
    return re.sub(r"[0-9a-f]{16}|\d+|(?:copy=|/type/)[\w-]+", "*", address.split("#")[0])


def crawl(page):
    """How many kinds of page its links lead to, and the faults of each."""
    home = page.url
    waiting, seen, faults = [home], {kind_of(home)}, {}
    while waiting:
        assert page.goto(waiting.pop()).ok
        if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            faults[page.url] = "scrolls sideways"
        if small := page.evaluate(SMALL_TARGETS):
            faults[page.url] = small
        links = page.evaluate(
            "[...document.querySelectorAll('a:not([download])')].map(a => a.href)"
        )
        for link in links:
            elsewhere = link.endswith(".pdf") or ("/c/" in link and not link.startswith(home))
            if kind_of(link) not in seen and not elsewhere:
                seen.add(kind_of(link))
                waiting.append(link.split("#")[0])
    return len(seen), faults


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("person", ["demo-west", "demo-gm"])
def test_nothing_scrolls_sideways_and_targets_are_44_px(open_browser, person, language):
    play(import_with_accounts(demo_scenario()))
    kinds, faults = crawl(open_browser(person, phone=True, language=language))
    assert kinds > 12
    assert faults == {}


def test_the_table_games_fit_too_in_the_longer_language(open_browser):
    page = open_browser("west", phone=True, language="ru")
    laid("ages", state=codec.dump(contact()))
    begun(character())
    new_roster(account_named("west"), "ages", "Army", SAMPLES["republic"]())
    page.goto("/tables/")
    kinds, faults = crawl(page)
    assert kinds > 25
    assert faults == {}
