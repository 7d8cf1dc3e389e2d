"""One-time links: to sign in, and to create the host's or a GM's account."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.links import issue_link
from accounts.models import Link, User
from accounts.people import account_named, create_account
from tests.support import Visitor, everything_stored, found, scenario
from tests.web.reading import landed_on, send, text

NEWCOMER = {"name": "Ольга", "password": "a long road", "language": "en", "timezone": "Asia/Tokyo"}


def link(purpose, user=None):
    return reverse("link", args=[issue_link(purpose, user)])


@pytest.fixture
def url(campaign):
    return link(Link.Purpose.SIGN_IN, account_named("west"))


def test_looking_at_a_link_uses_nothing_up(url, client):
    before = everything_stored()
    assert client.head(url).status_code == 200
    assert "Sign in as west" in text(client.get(url))
    assert everything_stored() == before
    assert landed_on(client.get("/", follow=True)) == "sign-in"


def test_a_link_signs_in_once(url, client):
    page = client.post(url, follow=True)
    assert (landed_on(page), page.context["frame"].domain.name) == ("map", "West")
    second = Client()
    assert "This link does not work" in text(second.post(url))
    assert landed_on(second.get("/", follow=True)) == "sign-in"


def test_a_link_lasts_a_week(url, client, clock):
    clock.shift(timedelta(days=7, seconds=-1))
    assert client.get(url).status_code == 200
    clock.shift(1)
    assert client.post(url).status_code == 404


def test_a_link_replaces_whoever_was_signed_in(url, east):
    assert east.client.post(url, follow=True).context["frame"].domain.name == "West"


def test_the_database_does_not_hold_the_token(url):
    assert url.split("/")[2] not in repr(everything_stored())


def test_one_host_link_makes_the_host_and_ends_the_others(client):
    first, second = link(Link.Purpose.NEW_HOST), link(Link.Purpose.NEW_HOST)
    assert "For the host" in text(send(client.get(first), **NEWCOMER))
    host = User.objects.get()
    assert (host.username, host.is_host, host.timezone) == ("Ольга", True, "Asia/Tokyo")
    assert host.check_password("a long road")
    assert [Client().get(url).status_code for url in (first, second)] == [404, 404]


@pytest.mark.parametrize(
    ("fault", "why"), [({"name": "ольга"}, "is taken"), ({"password": "short"}, "too short")]
)
def test_a_refused_account_leaves_the_link_unused(client, fault, why):
    create_account("Ольга", None)
    url = link(Link.Purpose.NEW_ACCOUNT)
    before = everything_stored()
    assert why in text(send(client.get(url), **NEWCOMER | {"name": "Игорь"} | fault))
    assert everything_stored() == before


def test_the_host_invites_a_gm_who_is_not_a_host(campaign, client):
    create_account("host", None, is_host=True)
    page = Visitor(campaign, "host").client.post(reverse("invite-gm"))
    [url] = re.findall(r"/link/[\w-]+/", page.content.decode())
    assert "Start a campaign" in text(send(client.get(url), **NEWCOMER))
    assert not User.objects.get(username="Ольга").is_host


def test_the_host_takes_a_gms_seat_only_if_it_is_empty(campaign):
    vacant = found(scenario(slug="vacant", gm=None))
    create_account("host", None, is_host=True)
    client = Visitor(vacant, "host").client
    taken = client.post(reverse("take-gm-seat", args=["vacant"]), follow=True)
    assert "The true map" in text(taken)
    refused = client.post(reverse("take-gm-seat", args=["test"]), follow=True)
    assert "already has a GM" in text(refused)
