"""A person's feed of deadlines, read as a calendar app would."""

from datetime import time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client
from django.urls import reverse
from icalendar import Calendar

from accounts import feeds
from accounts.people import set_preferences
from campaign import seats
from campaign.models import Campaign
from campaign.passes import issue_pass
from rulebook.terms import TurnPace
from sunset.turns import controls
from tests.clock.support import coming, sweep, utc
from tests.support import Visitor, act, found, play, scenario
from tests.web.reading import Page, send


@pytest.fixture
def west(campaign):
    visitor = Visitor(campaign, "west", "West")
    feeds.open_feed(visitor.user)
    return visitor


def fetch(visitor):
    return Client().get(reverse("calendar", args=[feeds.token_of(visitor.user)]))


def events(visitor):
    return Calendar.from_ical(fetch(visitor).content).events


def times(visitor, zone="UTC"):
    return [f"{event.start.astimezone(ZoneInfo(zone)):%m-%d %H:%M}" for event in events(visitor)]


def test_the_address_is_made_replaced_and_turned_off_on_the_account_page(gm, client, settings):
    settings.SUNSET_URL = "https://sunset.example"

    def path_on(page):
        [webcal] = [link for link in Page(page).links if link.startswith("webcal:")]
        path = webcal.removeprefix("webcal://sunset.example")
        assert f'value="https://sunset.example{path}"' in page.content.decode()
        return path

    blank = gm.client.get(reverse("account"))
    page = send(blank, open="")
    first = path_on(page)
    assert path_on(send(blank, open="")) == first
    assert client.get(first)["Content-Type"] == "text/calendar; charset=utf-8"
    assert not client.cookies
    second = path_on(send(page, replace=""))
    assert [client.get(path).status_code for path in (first, second)] == [404, 200]
    assert b"webcal:" not in send(page, close="").content
    assert client.get(second).status_code == 404


def test_neither_a_stranger_nor_a_gms_link_reaches_the_address(campaign, gm, west, client):
    token, change = feeds.token_of(west.user), reverse("calendar-address")
    assert client.post(change, {"replace": ""}).url.startswith(reverse("sign-in"))
    client.post(reverse("pass", args=[issue_pass(campaign, gm.user, west.user)]))
    page = client.get(reverse("account")).content.decode()
    assert "west" in page
    assert token not in page
    assert client.post(change, {"replace": ""}).status_code == 403
    assert feeds.token_of(west.user) == token


def test_an_extension_moves_one_event_and_a_turn_keeps_the_rest(campaign, west, go_to):
    assert times(west) == [f"{day} 20:00" for day in ("03-06", "03-13", "03-20", "03-27", "04-03")]
    uids = [event.uid for event in events(west)]
    assert len(set(uids)) == 5
    controls.extend(act(campaign), campaign.deadline, timedelta(days=1))
    assert times(west)[:2] == ["03-07 20:00", "03-13 20:00"]
    assert [event.uid for event in events(west)] == uids
    go_to("03-07 20:00")
    sweep()
    assert [event.uid for event in events(west)][:4] == uids[1:]


@pytest.mark.parametrize("upset", ["extended by a week", "played early", "an outage"])
def test_it_foretells_the_deadline_that_the_clock_then_sets(campaign, west, go_to, upset):
    if upset == "extended by a week":
        controls.extend(act(campaign), campaign.deadline, timedelta(days=7))
    elif upset == "played early":
        play(campaign)
    foretold = times(west)[1]
    go_to(coming(campaign)[1])
    if upset == "an outage":
        go_to("03-20 12:00")
        foretold = times(west)[1]
    assert sweep() == 1
    assert coming(campaign)[1] == foretold


def test_t6_deadlines_keep_the_campaigns_hour_across_clock_changes(campaign, west, go_to):
    controls.set_schedule(act(campaign), TurnPace.WEEKLY, 5, time(20), "Europe/Moscow")
    assert times(west, "Europe/Berlin")[3:] == ["03-27 18:00", "04-03 19:00"]
    go_to("10-20 12:00")
    controls.set_schedule(act(campaign), TurnPace.WEEKLY, 5, time(20), "Europe/Berlin")
    assert times(west)[1:3] == ["10-30 18:00", "11-06 19:00"]
    go_to("03-26 12:00")
    controls.set_schedule(act(campaign), TurnPace.DAILY, 5, time(2, 30), "Europe/Berlin")
    assert times(west, "Europe/Berlin")[:3] == ["03-27 02:30", "03-28 03:30", "03-29 02:30"]


def test_a_stopped_clock_leaves_a_valid_calendar_with_no_deadline(west):
    stops = {"paused": True, "ended": True, "setting_up": True}
    for column, value in {**stops, "awaiting_since": utc("03-03 12:00")}.items():
        Campaign.objects.update(**{column: value})
        assert [part.name for part in Calendar.from_ical(fetch(west).content).subcomponents] == [
            "VTIMEZONE"
        ]
        Campaign.objects.update(**{column: False if column in stops else None})
        assert len(events(west)) == 5


def test_it_has_each_campaign_once_for_as_long_as_he_sits_there(campaign, west):
    other = found(scenario(slug="other", name="Other", gm="west"))
    other.seats.create(user=west.user, domain=other.domains.get(name="East"))
    campaign.seats.filter(user=west.user).update(until=utc("03-15 00:00"))

    def names():
        return sorted(event["summary"].partition(":")[0] for event in events(west))

    assert names() == ["Other"] * 5 + ["Test"] * 2
    seats.unseat_player(campaign.pk, 1, "gm")
    assert names() == ["Other"] * 5


def test_it_is_in_its_owners_language_and_a_name_stays_text(west):
    name = r"Закат; <b>a,b</b> \n \N END:VEVENT " + "я" * 20
    Campaign.objects.update(name=name)
    set_preferences(west.user, "ru", "UTC")
    first, *others = events(west)
    visible = str(first["summary"]).replace("\N{WORD JOINER}", "")
    assert (visible, len(others)) == (f"{name}: срок хода 1", 4)
    assert "<b>" not in first["description"]
    assert max(map(len, fetch(west).content.split(b"\r\n"))) <= 75


def test_with_no_language_chosen_it_takes_that_of_the_page_that_opened_it(gm):
    gm.client.post(reverse("calendar-address"), {"open": ""}, headers={"Accept-Language": "ru"})
    assert events(gm)[0]["summary"].endswith("срок хода 1")
