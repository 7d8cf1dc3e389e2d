"""Nobody gets through a side that is not his, by any route or method."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.support import Visitor, everything_stored, found, scenario, undone
from tests.web.routes import GM_ONLY, HOST_ONLY, address, every_route
from tests.web.worlds import world

TEMPTING = {
    **dict.fromkeys(("ready", "hold", "pause", "unseat"), ""),
    "waive": "1",
    "pace": "normal",
    "stance": "evasive",
    "name": "Mine",
    "text": "Mine",
}


@pytest.fixture
def campaign():
    return next(war for stage, war in world(other=False) if stage == "with battles open")


def addresses(campaign, west):
    """Every route of the GM's side and of West's."""
    for route in every_route():
        for side, kinds in (("gm", ("gm", "side")), (west.side, ("key", "side"))):
            if any(f"<{kind}:side>" in route.pattern for kind in kinds):
                yield route, side, address(route, campaign, side)


def statuses(client, url, west):
    fields = {**TEMPTING, "turn": west.campaign.turn, "domain": west.side}
    return client.get(url).status_code, client.post(url, fields).status_code


@pytest.mark.parametrize("who", ["stranger", "east", "another gm", "host"])
def test_the_gms_routes_and_another_domains_are_refused(campaign, west, who):
    found(scenario(slug="another", gm="another gm"))
    outsider = Visitor(campaign, who)
    outsider.user.is_host = who == "host"
    outsider.user.save()
    before = everything_stored()
    for _route, _side, url in addresses(campaign, west):
        nowhere = url.replace("/c/test/", "/c/nowhere/")
        refused = statuses(outsider.client, url, west)
        assert refused in ((404, 404), (405, 404), (404, 405)), url
        if 405 in refused:
            assert refused == statuses(outsider.client, nowhere, west)
    assert everything_stored() == before


def test_a_player_is_refused_the_gms_routes_even_for_his_own_domain(campaign, west):
    before, tried = everything_stored(), set()
    for route, side, url in addresses(campaign, west):
        if side == "gm" or route.label in GM_ONLY:
            tried.add(route.label)
            assert statuses(west.client, url, west) in ((404, 404), (405, 404)), url
    assert tried >= GM_ONLY
    assert everything_stored() == before


def test_the_gm_gets_through_at_those_same_addresses(campaign, west, gm):
    for route, _side, url in addresses(campaign, west):
        with undone():
            response = gm.client.get(url, {"at": "0303"})
            if response.status_code == 405:
                response = gm.client.post(url, follow=True)
        assert response.status_code == 200, route


def test_somebody_signed_out_is_sent_to_sign_in(campaign, west):
    before, client = everything_stored(), Client()
    for _route, _side, url in addresses(campaign, west):
        for response in (client.get(url), client.post(url, TEMPTING)):
            assert response.status_code == 405 or response.url.startswith(reverse("sign-in")), url
    assert client.get(west.url("map"), headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert everything_stored() == before


def test_the_hosts_routes_are_refused_to_a_player_and_a_gm(campaign, west, gm):
    found(scenario(slug="vacant", gm=None))
    urls = {
        "invite-gm": reverse("invite-gm"),
        "take-gm-seat": reverse("take-gm-seat", args=["vacant"]),
        "site-status": reverse("site-status"),
    }
    assert urls.keys() == HOST_ONLY
    before = everything_stored()
    for visitor in (west, gm):
        assert {visitor.client.post(url).status_code for url in urls.values()} == {404}
    assert everything_stored() == before


def test_a_form_from_another_site_is_refused(west):
    client = Client(enforce_csrf_checks=True)
    client.cookies = west.client.cookies
    before = everything_stored()
    assert client.post(west.url("ready"), {"ready": "", "turn": 2}).status_code == 403
    assert everything_stored() == before
