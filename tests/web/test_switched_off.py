"""With the treasury and supply off, no page of a war without a siege speaks of them."""

import re
from itertools import product
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import resolve

from accounts.people import set_preferences
from battles.store import key_of, open_battles
from campaign.shelves import ESTATES
from rulebook.realm.estates import Estate
from rulebook.realm.switches import Switches
from sunset.desk.switches import set_switches
from tests.support import (
    Visitor,
    act,
    army,
    division,
    domain,
    fight_out,
    found,
    play,
    scenario,
    scouts_get,
)
from tests.web.reading import Page, send, typed

WEST, GM = ("west", "West"), ("gm", None)
TRACES = {
    "treasury": r"treasur(?:y|ies)|казн[аеуыо]",
    "ledger": r"ledger|книг\w+ учёта",
    "payday": r"payday|unpaid|д\w+ выплат",
    "recruits": r"recruit|новобран",
    "supply": r"suppl(?:y|ie)|снабж|припас",
    "hunger": r"hung(?:er|ry)|голод",
    "foraging": r"forag|requisition|фуражир|реквиз",
    "loyalty": r"loyal|calamit|верност|бедстви",
}
SWITCHBOARD = re.compile("Treasury and supply|Казна и снабжение")
"""The GM's link to the page on which he turns them on."""


def war(on):
    """A battle, a march out of supply, and a payday with no gold."""
    home = [{"name": "Tower", "hex": "0101"}]
    host = army("Host", "2005", division(count=9), stance="offensive", foraging="loot")
    west = domain("West", "west", host, gold=10, hexes=["0101"], strongholds=home)
    east = domain("East", "east", army("Prey", "2005"), army("Far", "2412"))
    campaign = found(scenario(west, east, options={"treasury": on, "supply": on}))
    ESTATES.store(campaign, [Estate(1, 5)])
    with scouts_get("major"):
        play(campaign)
        fight_out(campaign, key_of(campaign, open_battles(campaign)[0]))
        for _week in range(3):
            play(campaign)
    return campaign


def crawl(visitor):
    """The text of one page of each route that his links lead to, and of every turn's report."""
    root = visitor.url("map")
    queue, seen = [visitor.url("turn", number) for number in (1, 4)] + [root], set()
    for address in queue:
        answer = visitor.client.get(address, follow=True)
        assert answer.status_code == 200, address
        if not answer["Content-Type"].startswith("text/html"):
            continue
        page, route = Page(answer), answer.resolver_match.url_name
        yield route, page.text
        for link in (urljoin(address, link) for link in page.links):
            if link.startswith(root) and (to := resolve(urlsplit(link).path).url_name) not in seen:
                seen.add(to)
                queue.append(link)


def traces(campaign, username, domain_name, language):
    """For each page, its route and a sample of each kind of trace on it."""
    visitor = Visitor(campaign, username, domain_name)
    set_preferences(visitor.user, language, "UTC")
    for route, words in crawl(visitor):
        words = "" if route == "switches" else SWITCHBOARD.sub("", words)
        hits = {kind: re.search(rf"\b(?:{trace})", words, re.I) for kind, trace in TRACES.items()}
        yield route, {kind: words[max(0, h.start() - 60) :][:150] for kind, h in hits.items() if h}


@pytest.fixture
def languages(long):
    return ("en", "ru") if long else ("en",)


def test_with_both_off_no_page_has_a_trace(languages):
    campaign, read = war(on=False), set()
    for who, language in product((WEST, GM), languages):
        pages = list(traces(campaign, *who, language))
        assert [(route, seen) for route, seen in pages if seen] == []
        read.update(route for route, _seen in pages)
    assert read >= {"realm", "rules", "sheet", "order", "battle", "captives", "turn", "inbox"}
    assert read >= {"desk", "edit-army", "edit-unit", "edit-domain", "house-rules", "troop-type"}


def test_with_both_on_the_same_crawl_finds_every_word():
    campaign = war(on=True)
    for language in ("en", "ru"):
        unseen = set(TRACES)
        for _route, seen in traces(campaign, *WEST, language):
            if not (unseen := unseen - seen.keys()):
                break
        assert unseen == set(), language


def test_a_troop_type_keeps_its_supplies_while_they_are_not_shown(campaign, gm):
    horse = "human-light-cavalry"
    send(gm.get("new-troop-type", copy=horse), **{"troops.new.name": "Hussars"})
    send(gm.get("troop-type", horse), **{f"troops.{horse}.xp": 77})
    campaign.refresh_from_db()
    troops = {troop.name: troop for troop in campaign.rules.troops.values()}
    changed = campaign.rules.troops[horse]
    assert (troops["Hussars"].company_supply_gp, changed.company_supply_gp) == (240, 240)
    assert changed.xp == 77
    set_switches(act(campaign), Switches(supply=True))
    assert typed(gm.get("troop-type", horse), f"troops.{horse}.company_supply_gp") == "240"
