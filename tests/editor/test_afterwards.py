"""Every page still opens once an army or a domain is gone."""

import re

import pytest

from tests.editor.support import domain_key, page_of, save
from tests.support import Visitor, play, scouts_get, stored_army
from tests.web.reading import Page, send


@pytest.fixture
def campaign(fought):
    return fought


def crawl(visitor):
    """Follow links from the map, at most twice to any kind of page. Gives the kinds reached."""
    home, waiting, tried, reached = visitor.url("map"), [visitor.url("map")], {}, set()
    while waiting:
        url = waiting.pop(0)
        alike = tried.setdefault(re.sub(r"[0-9a-f]{16}|\d+|\?.*", "", url), set())
        if url in alike or len(alike) >= 2:
            continue
        alike.add(url)
        page = visitor.client.get(url, follow=True)
        assert page.status_code == 200, url
        reached.add(page.resolver_match.url_name)
        if "html" in page["Content-Type"]:
            waiting += [link.split("#")[0] for link in Page(page).links if link.startswith(home)]
    return reached


def lose_the_domain(gm):
    send(gm.get("remove-domain", domain_key(gm.campaign, "East")), remove="")


def lose_the_armies(gm):
    send(page_of(gm, "give-army", "Foe"), give="", domain=domain_key(gm.campaign, "North"))
    send(page_of(gm, "edit-army", "Host"), remove="")


@pytest.mark.parametrize("loss", [lose_the_domain, lose_the_armies])
def test_every_page_that_is_linked_opens(campaign, gm, west, loss):
    with scouts_get("major"):
        play(campaign)
    for army, captor in (("Host", "East"), ("Foe", "West")):
        page = page_of(gm, "edit-officer", army, stored_army(campaign, army).leader)
        save(page, to=domain_key(campaign, captor))
    loss(gm)
    assert not [a for a in gm.get("map").context["scene"].armies if a.domain.name == "East"]
    assert crawl(west) >= {
        "turn",
        "history",
        "reports",
        "report",
        "battle",
        "inbox",
        "odds",
        "captives",
    }
    assert crawl(gm) >= {"turn", "history", "battle", "changes", "orders", "players", "dry-run"}
    assert Visitor(campaign, "east").client.get("/campaigns/").status_code == 200
