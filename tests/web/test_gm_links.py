"""A GM's sign-in link opens his campaign, and nothing else of the player's."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.links import issue_link
from accounts.models import Link, User
from accounts.people import set_password
from campaign.seats import invite
from sunset.web.sessions import OPEN_WHEN_CONFINED
from tests.support import Visitor, domain, everything_stored, found, scenario
from tests.tabletop.support import laid
from tests.web.reading import landed_on, send, text
from tests.web.routes import every_route, site_address
from tests.web.seating import come_in, link_for, press, seated


@pytest.fixture
def other():
    """West's player also runs this one."""
    sides = domain("Far", "east"), domain("Vacant", None)
    return found(scenario(*sides, slug="other", name="Another war", gm="west"))


@pytest.fixture
def url(gm):
    return link_for(gm, "West", "west")


def signed_out(client):
    return landed_on(client.get("/", follow=True)) == "sign-in"


def test_it_is_shown_once_works_once_and_is_told_and_logged(gm, west, url):
    assert "/pass/" not in gm.get("players").content.decode()
    assert url.split("/")[2] not in repr(everything_stored())
    assert "opens only that campaign" in text(Client().get(url))
    assert come_in(url).post(west.url("ready"), {"turn": 1, "ready": ""}).status_code == 302
    assert Client().post(url).status_code == 404
    assert "gm, as GM, made a sign-in link for west" in text(west.get("inbox"))
    log = text(gm.get("orders"))
    assert "A sign-in link made for west" in log
    assert "west Signed in by a GM's link" in log


def test_it_opens_no_other_campaign_and_does_not_name_one(other, west, url):
    client = come_in(url)
    for address in ("/c/other/", "/c/other/gm/", "/c/other/gm/players/", "/c/other/watch/"):
        assert west.client.get(address, follow=True).status_code == 200
        refused, nowhere = client.get(address), client.get(address.replace("other", "none"))
        assert (refused.status_code, text(refused)) == (404, text(nowhere))
    link_for(Visitor(other, "west"), "Far", "east")
    for name in ("home", "campaigns", "account"):
        assert "Another war" not in text(client.get(reverse(name), follow=True))


def test_every_route_outside_the_campaign_is_closed_unless_listed_even_to_the_host(other, url):
    User.objects.filter(username="west").update(is_host=True)
    found(scenario(slug="vacant", name="Nobody's war", gm=None))
    parts = {"slug": "vacant", "token": invite(other.pk, 2).token, "table": laid("ages").key}
    client = come_in(url)
    before, closed = everything_stored(), set()
    for route in every_route():
        if ":side>" not in route.pattern and route.name not in OPEN_WHEN_CONFINED:
            address = site_address(route, **parts)
            for answer in (client.get(address), client.post(address, {"demo": ""})):
                assert answer.status_code == 403
                assert "sunset sign_in_link" in text(answer)
            closed.add(route.name)
    assert closed >= {"join", "new-campaign", "invite-gm", "take-gm-seat"}
    assert everything_stored() == before
    assert "For the host" not in text(client.get(reverse("campaigns")))


def test_it_sets_no_password_and_says_what_to_do(url):
    client = come_in(url)
    before = everything_stored()
    assert "sunset sign_in_link" in text(client.get(reverse("account")))
    for fields in ({"password": "a long road"}, {"end-links": ""}):
        assert client.post(reverse("account"), fields).status_code == 403
    assert everything_stored() == before


def test_it_neither_reads_nor_overwrites_private_notes(west, url):
    send(west.get("hex", at="0505"), text="My own thoughts")
    client, place = come_in(url), west.url("hex") + "?at=0505"
    before = everything_stored()
    for page in (client.get(west.url("map")), client.get(place), client.post(place, {"text": ""})):
        assert "My own thoughts" not in page.content.decode()
    assert everything_stored() == before


@pytest.mark.parametrize("way", ["password", "the host's link"])
def test_the_whole_account_comes_back_in_the_same_browser(other, west, url, way):
    set_password(west.user, "a long road")
    client = come_in(url)
    if way == "password":
        send(client.get(reverse("sign-in")), username="west", password="a long road")
    else:
        client.post(reverse("link", args=[issue_link(Link.Purpose.SIGN_IN, west.user)]))
    assert client.get("/c/other/gm/").status_code == 200
    assert "is set" in text(send(client.get(reverse("account")), password="a longer road"))


def test_it_takes_nothing_from_a_browser_that_has_the_whole_account(other, west, url):
    west.client.post(url)
    assert west.client.get("/c/other/gm/").status_code == 200


def test_a_second_link_moves_a_confined_browser_and_does_not_free_it(other, gm, west):
    client = come_in(link_for(gm, "East", "east"))
    client.post(link_for(Visitor(other, "west"), "Far", "east"))
    assert [client.get(f"/c/{slug}/").status_code for slug in ("test", "other")] == [404, 302]


@pytest.mark.parametrize("end", ["unseated", "by the gm", "by the player", "its maker is removed"])
def test_links_and_their_sessions_end_for_good(gm, west, url, end):
    client, unused = come_in(url), link_for(gm, "West", "west")
    if end == "unseated":
        press(gm, "West", "unseat", "west")
        seated(gm, "west", "West")
    elif end == "by the gm":
        press(gm, "West", "end-links", "west")
    elif end == "by the player":
        send(west.client.get(reverse("account")), **{"end-links": ""})
    else:
        press(seated(gm, "second", "gms"), "gms", "unseat", "gm")
    assert signed_out(client)
    assert Client().post(unused).status_code == 404
    assert west.get("map").status_code == 200


def test_a_stand_ins_link_ends_with_his_seat(gm, clock):
    seated(gm, "friend", "West", "stand-in", until="2030-01-07")
    client, unused = come_in(link_for(gm, "West", "friend")), link_for(gm, "West", "friend")
    clock.shift(timedelta(days=1))
    assert Client().post(unused).status_code == 404
    seated(gm, "friend", "West", "share")
    assert signed_out(client)


def test_an_unused_link_ends_in_a_week_or_with_the_next_and_a_session_lasts(gm, url, clock):
    client = come_in(link_for(gm, "West", "west"))
    assert Client().get(url).status_code == 404
    unused = link_for(gm, "West", "west")
    clock.shift(timedelta(days=7))
    assert Client().get(unused).status_code == 404
    assert not signed_out(client)


def test_a_link_for_another_gm_runs_this_campaign_but_makes_no_links(other, gm):
    second = seated(gm, "second", "gms")
    second.client = come_in(link_for(gm, "gms", "second"))
    assert "made a sign-in link for second" in text(second.get("inbox"))
    before = everything_stored()
    assert "Only a GM who signed in with" in text(press(second, "West", "link", "west"))
    assert "signed in already" in text(press(gm, "gms", "link", "gm"))
    assert everything_stored() == before
