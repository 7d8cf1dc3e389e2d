"""A person's language, time zone and password."""

import pytest
from django.urls import reverse

from tests.support import Visitor
from tests.web.reading import landed_on, send, text


@pytest.fixture
def page(west):
    return west.client.get(reverse("account"))


def test_the_deadline_is_shown_in_the_readers_zone(page, west, east):
    send(page, timezone="Asia/Tokyo")
    assert "Sun, 13 Jan, 05:00" in text(west.get("map"))
    assert "Sat, 12 Jan, 20:00" in text(east.get("map"))


def test_the_chosen_language_wins_over_the_browsers(page, west):
    def language(browser):
        response = west.client.get(west.url("map"), headers={"Accept-Language": browser})
        return response["Content-Language"], "Ваши армии" in text(response)

    assert language("ru") == ("ru", True)
    send(page, language="ru")
    assert language("en") == ("ru", True)
    send(page, language="en")
    assert language("ru") == ("en", False)


def test_a_stranger_switches_the_language_before_signing_in(client):
    switched = send(client.get(reverse("sign-in")), language="ru")
    assert (landed_on(switched), switched["Content-Language"]) == ("sign-in", "ru")


def test_the_browsers_zone_is_adopted_only_by_an_account_with_none(west):
    for zone, status in (("Mars/Olympus", 409), ("Asia/Tokyo", 204), ("Europe/Berlin", 409)):
        assert west.client.post(reverse("adopt-zone"), {"timezone": zone}).status_code == status
    west.user.refresh_from_db()
    assert west.user.timezone == "Asia/Tokyo"


def test_a_new_password_signs_other_browsers_out(campaign, page, west):
    other_browser = Visitor(campaign, "west", "West")
    assert "too common" in text(send(page, password="password"))
    assert "The password is set" in text(send(page, password="a long road"))
    assert [visitor.get("map").status_code for visitor in (west, other_browser)] == [200, 302]
