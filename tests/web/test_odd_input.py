"""Whatever is put in a form or a query, the answer is a page and never a crash."""

from copy import deepcopy
from itertools import cycle

import pytest
from django.urls import reverse

from accounts.links import issue_link
from accounts.models import Link
from campaign.passes import issue_pass
from campaign.seats import invite
from sunset.post.models import Pending
from sunset.upkeep import marks
from tests.support import everything_stored, stored_army, undone
from tests.web.reading import Page, send, text
from tests.web.routes import address, every_route
from tests.web.worlds import WILDS, with_every_page

ODD = {"nul": "a\0b", "huge and long": "9" * 3000, "missing": []}
QUERY = ("at", "to", "page", "words", "domain", "order", "observer", "only", "next", "table")
MARCH = ("waypoints", "pace", "start_day", "halt_on_sighting")


@pytest.fixture
def campaign():
    return with_every_page()


@pytest.fixture
def pages(campaign, west, gm, client):
    """Who can open each page of the site, and where it is."""
    tokens = {
        "link": issue_link(Link.Purpose.NEW_HOST),
        "join": invite(campaign.pk, WILDS).token,
        "pass": issue_pass(campaign, gm.user, west.user),
        "confirm-mail": "mailed",
    }
    mailbox = {"kind": "email", "address": "a@example.org", "expires_at": campaign.deadline}
    Pending.objects.create(user=gm.user, code="mailed", **mailbox)
    marks.note(marks.SWEEP)
    gm.user.is_host = True
    gm.user.save()
    found = []
    for route in every_route():
        if route.name in tokens:
            found.append((client, reverse(route.name, args=[tokens[route.name]])))
        elif route.name == "sign-in":
            found.append((client, reverse(route.name)))
        elif route.name == "table-join":
            found.append((client, address(route, campaign, None)))
        elif route.pattern.startswith("tables/"):
            url = address(route, campaign, None)
            # A list or a character is West's own, and a table shows its referee every form.
            found.append((gm.client if gm.client.get(url).status_code != 404 else west.client, url))
        else:
            side = "gm" if route.label.startswith("gm:") else west.side
            found.append((gm.client, address(route, campaign, side)))
    return found


def forms_of(campaign, pages):
    """Each form once, filled in well, so that one odd field gets as far as it can."""
    host = stored_army(campaign, "Host")
    good = {
        **dict.fromkeys(("name", "username", "text", "note"), "Fine"),
        "password": "a long road",
        "waypoints": "0505",
        "winner": "draw",
        "leader": campaign.key("officer", host.staff[0].serial),
    }
    seen = set()
    for client, url in pages:
        page = client.get(url, {"at": "0505"})
        for form in Page(page).forms if "html" in page["Content-Type"] else ():
            target = form.action or url
            if "csrfmiddlewaretoken" in form.names and (target, *sorted(form.names)) not in seen:
                seen.add((target, *sorted(form.names)))
                values = form.values | {name: good[name] for name in form.names & good.keys()}
                yield client, target, values, form.names - {"csrfmiddlewaretoken"}


def test_every_field_of_every_form(campaign, pages, long):
    tried, rotation = set(), cycle([ODD] if long else [[kind] for kind in ODD])
    for client, url, values, names in list(forms_of(campaign, pages)):
        cookies = deepcopy(client.cookies)
        for name, odd in [(name, odd) for name in sorted(names) for odd in next(rotation)]:
            with undone():
                response = client.post(url, values | {name: ODD[odd]})
            assert response.status_code in (200, 302, 400, 404, 409), (url, name, odd)
            assert "next=" not in response.get("Location", ""), "signed out by an earlier form"
            client.cookies = deepcopy(cookies)
            tried.add(name)
    assert tried >= {"waypoints", "seen", "winner", "leadership", "slug", "username", "text"}


@pytest.mark.parametrize("odd", ["a\0b", "9" * 300, "²"], ids=lambda odd: ascii(odd[:3]))
def test_every_query(pages, odd):
    query = dict.fromkeys((*QUERY, *MARCH), odd)
    for client, url in pages:
        assert client.get(url, query).status_code in (200, 302, 405), url


@pytest.mark.parametrize(
    ("route", "field", "odd", "why"),
    [
        ("order", "waypoints", "a\0b", "Null characters are not allowed"),
        ("order", "waypoints", "1" * 5000, "at most 1000 characters"),
        ("order", "start_day", "9" * 30, "no longer open"),
        ("order", "stance", [], "required"),
        ("order", "turn", "9" * 30, "Nothing was saved"),
        ("rename", "name", "я" * 5000, "80 characters long at most"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_the_page_says_what_is_wrong(west, route, field, odd, why):
    page, before = west.get(route, west.key("Column")), everything_stored()
    assert why in text(send(page, **{field: odd}))
    assert everything_stored() == before


@pytest.mark.parametrize("seen", ["0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00", "0001-01-01"])
def test_a_deadline_at_the_ends_of_time_extends_nothing(gm, seen):
    assert "already been moved" in text(gm.post("extend", seen=seen, by="24"))


def test_too_large_a_form_is_a_page_that_says_so(west):
    refused = west.post("rename", west.key("Host"), name="x" * 3_000_000)
    assert refused.status_code == 400
    assert "too large" in text(refused)


@pytest.mark.parametrize("path", ["turns/" + "9" * 30, "turns/99999999", "history/0", "%00"])
def test_an_odd_address_is_not_found(west, path):
    assert west.client.get(f"{west.url('map')}{path}/").status_code == 404
