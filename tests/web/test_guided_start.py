"""From "New campaign" to the first deadline, with no file."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.models import Campaign
from sunset.desk.domains import found_domain
from sunset.exchange import founding
from sunset.exchange.scenario import SLUG, demo_scenario
from sunset.exchange.slugs import free_slug
from sunset.turns.clock import due_turns
from tests.support import Visitor, everything_stored, play, undone
from tests.web.reading import Page, landed_on, send, text, typed
from tests.web.routes import every_route
from tests.web.seating import seated

ANSWERS = {
    "name": "Закатные земли",
    "weekday": "4",
    "time": "21:30",
    "zone": "Europe/Moscow",
    "preset": "acks",
    "scale": "company",
    "week": "17",
}


@pytest.fixture
def page():
    return Visitor(None, "gm").client.get(reverse("new-campaign"))


@pytest.fixture
def campaign(page):
    assert landed_on(send(page, **ANSWERS)) == "setup"
    return Campaign.objects.get()


def next_step(gm):
    return gm.get("setup").context["progress"].next


def test_the_form_founds_a_blank_campaign_whose_clock_stands(campaign, gm, clock):
    stored = campaign.slug, campaign.preset, campaign.scale, campaign.turn, campaign.first_week
    assert stored == ("zakatnye-zemli", "acks", "company", 17, 17)
    assert next_step(gm) == "map"
    assert "Friday, 21:30 (Europe/Moscow)" in text(gm.get("setup"))
    assert landed_on(gm.client.get("/", follow=True)) == "setup"
    clock.shift(timedelta(days=30))
    assert due_turns() == []


def test_every_page_of_the_gm_opens_and_leads_back_to_the_steps(gm):
    opened = 0
    for route in every_route():
        if re.fullmatch(r"c/<slug:slug>/<(gm|side):side>/[^<]*", route.pattern):
            with undone():
                answer = gm.client.get(gm.url(route.name), follow=True)
            assert answer.status_code in (200, 404, 405), route
            if answer.status_code == 200 and b'class="status"' in answer.content:
                assert gm.url("setup") in Page(answer).links, route
                opened += 1
    assert opened > 10


def test_every_step_leads_somewhere(campaign, gm):
    found_domain(campaign, "gm", "West")
    links = Page(gm.get("setup")).links
    steps = ("import-map", "map-editor", "domains", "import-roster", "raise-army", "players")
    assert set(map(gm.url, steps)) <= set(links)
    assert {gm.client.get(link).status_code for link in links if link.startswith("/c/")} == {200}


def test_begin_needs_a_domain_then_sets_the_first_deadline_once(campaign, gm, clock):
    assert "at least one domain" in text(gm.post("setup", begin=""))
    found_domain(campaign, "gm", "West")
    west = seated(gm, "west", "West")
    assert "The clock has not started" in text(west.get("map"))
    assert "Players who have joined: 1" in text(gm.get("setup"))
    clock.shift(timedelta(days=14))
    assert "Turn 17 is due" in text(send(gm.get("setup"), begin=""))
    campaign.refresh_from_db()
    assert campaign.deadline == datetime(2030, 1, 25, 18, 30, tzinfo=UTC)
    assert "The campaign has begun" in text(west.get("inbox"))
    clock.shift(timedelta(days=5))
    before = everything_stored()
    gm.post("setup", begin="")
    assert everything_stored() == before
    assert due_turns() == [(campaign.pk, 17)]
    assert play(campaign).turn.number == 17


def test_no_turn_is_run_before_it_begins(campaign, gm):
    before = everything_stored()
    assert "start the clock in the guided start" in text(gm.post("run"))
    assert everything_stored() == before


def test_the_name_changes_at_any_time_and_the_deadline_until_it_begins(campaign, gm):
    early = gm.get("campaign-name")
    assert "Monday, 21:30" in text(send(early, weekday="0"))
    found_domain(campaign, "gm", "West")
    gm.post("setup", begin="")
    assert "now set on the Clock page" in text(send(early, weekday="2"))
    name = "<b>=1+1 «Ёжик ⚔️»"
    assert name in text(send(gm.get("campaign-name"), name=name))
    assert f"“Закатные земли” renamed “{name}”" in text(gm.get("orders"))
    assert Campaign.objects.get().slug == "zakatnye-zemli"


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ({"name": "x" * 81}, "80 characters"),
        ({"name": "a\0"}, "Null characters"),
        ({"name": " "}, "required"),
        ({"week": "0"}, "greater than or equal to 1"),
        ({"week": "9" * 30}, "less than or equal"),
        ({"time": "25:00"}, "valid time"),
        ({"zone": "../etc"}, "valid choice"),
        ({"scale": "horde"}, "no longer open"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_is_kept(page, fault, why):
    refused = send(page, **ANSWERS | fault)
    assert why in text(refused)
    assert typed(refused, "weekday") == "4"
    assert not Campaign.objects.exists()


def test_sent_twice_it_founds_one_and_there_is_a_limit(page, campaign, clock, monkeypatch):
    assert send(page, **ANSWERS).context["frame"].slug == campaign.slug
    clock.shift(timedelta(minutes=1))
    assert send(page, **ANSWERS).context["frame"].slug == "zakatnye-zemli-2"
    monkeypatch.setattr(founding, "MAX_CAMPAIGNS_RUN", 2)
    assert "as many campaigns as one account may" in text(send(page, name="Third"))


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Дружина Ёжика ⚔️", "druzhina-ezhika"),
        ("Съезд щитов, 2", "sezd-shchitov-2"),
        ("Éire's War", "eires-war"),
        ("⚔️", "campaign"),
    ],
)
def test_the_address_is_made_from_the_name(name, slug):
    assert free_slug(name) == slug


def test_it_never_takes_the_demos_address():
    assert free_slug(demo_scenario().slug) == f"{demo_scenario().slug}-2"


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.text(max_size=80))
def test_any_name_gives_a_good_address(name):
    assert SLUG.fullmatch(free_slug(name))


def test_only_other_pages_lead_back_to_the_steps(campaign, gm):
    assert "Back to the steps" in text(gm.get("import-map"))
    assert "Back to the steps" not in text(gm.get("setup"))
