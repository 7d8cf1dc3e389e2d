"""A player joins a domain by its invitation, and the GM takes it back."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from tests.support import Visitor, army, domain, everything_stored, found, scenario, stored_army
from tests.web.reading import Page, landed_on, send, text, typed

NEWCOMER = {"name": "Ольга", "password": "a long road", "language": "en", "timezone": "Asia/Tokyo"}


@pytest.fixture
def campaign():
    west = domain("West", "west", army("Host", "0205", route=["0505"]))
    return found(scenario(west, domain("Free", None, army("Outlaws", "2205"))))


def seat(gm, serial, button):
    return gm.post("players", domain=gm.campaign.key("domain", serial), **{button: ""})


def invite(gm, serial=2):
    [url] = re.findall(r"/join/[\w-]+/", seat(gm, serial, "invite").content.decode())
    return url


def test_a_newcomer_makes_an_account_and_lands_on_his_map(gm, client):
    url = invite(gm)
    offer = client.get(url)
    assert "You are invited to rule: Free" in text(offer)
    assert "Outlaws" not in text(offer)
    page = send(offer, **NEWCOMER | {"language": "ru"})
    assert (landed_on(page), page["Content-Language"]) == ("map", "ru")
    assert "Outlaws" in text(page)
    assert User.objects.get(username="Ольга").timezone == "Asia/Tokyo"
    assert "Ольга Took the seat of “Free”" in text(gm.get("orders"))
    assert Client().get(url).status_code == 404


def test_an_existing_account_signs_in_on_the_way_and_sits_in_two_campaigns(gm, client):
    found(scenario(slug="second", name="Second war"))
    east = User.objects.get(username="east")
    east.set_password("a long road")
    east.save()
    [sign_in] = [link for link in Page(client.get(invite(gm))).links if "next=" in link]
    offer = send(client.get(sign_in), username="East", password="a long road")
    assert "Join as east" in text(offer)
    assert "Outlaws" in text(client.post(offer.request["PATH_INFO"], follow=True))
    seats = client.get("/", follow=True).context["seats"]
    assert [(s.campaign, s.domain.name) for s in seats] == [
        ("Second war", "East"),
        ("Test", "Free"),
    ]


def test_a_taken_name_leaves_the_link_unused_and_keeps_the_form(gm, client):
    offer = client.get(invite(gm))
    before = everything_stored()
    refused = send(offer, **NEWCOMER | {"name": "WEST"})
    assert "The name “WEST” is taken" in text(refused)
    assert typed(refused, "timezone") == "Asia/Tokyo"
    assert everything_stored() == before
    assert landed_on(send(refused, name="Ольга")) == "map"


def test_somebody_with_a_seat_cannot_take_a_second_in_the_campaign(gm, west):
    url = invite(gm)
    before = everything_stored()
    for visitor in (west, gm):
        assert "already have a seat" in text(visitor.client.post(url))
    assert everything_stored() == before


@pytest.mark.parametrize("end", ["withdraw", "invite", "expire"])
def test_an_invitation_withdrawn_replaced_or_expired_is_dead(gm, client, clock, end):
    offer = client.get(invite(gm))
    if end == "expire":
        clock.shift(timedelta(days=30))
    else:
        seat(gm, 2, end)
    assert "This link does not work" in text(send(offer, **NEWCOMER))
    assert not User.objects.filter(username="Ольга").exists()


def test_a_domain_with_a_player_gets_no_invitation(gm):
    page = seat(gm, 1, "invite")
    assert "“West” already has a player" in text(page)
    assert "/join/" not in page.content.decode()


def test_s3_a_removed_player_loses_access_at_once_and_the_orders_stand(campaign, gm, west):
    open_page = west.get("order", west.key("Host"))
    send(west.get("hex", at="0505"), text="My own thoughts")
    send(gm.get("players"), unseat="")
    assert send(open_page, hold="").status_code == 404
    assert [west.get(route).status_code for route in ("map", "inbox")] == [404, 404]
    assert "You are in no campaign" in text(west.client.get(reverse("campaigns")))
    assert stored_army(campaign, "Host").order.route
    heir = Visitor(campaign, "heir", "West").client.post(invite(gm, 1), follow=True)
    assert "Marching to 0505" in text(heir)
    assert "My own thoughts" not in text(heir)
