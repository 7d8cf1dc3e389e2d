"""Starting a campaign in the browser."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from accounts.models import User
from campaign.models import Campaign, Invitation
from sunset.exchange import founding
from tests.support import Visitor, army, domain, everything_stored, play, scenario
from tests.web.reading import landed_on, send, text, typed


@pytest.fixture
def page(campaign):
    return Visitor(campaign, "founder").client.get(reverse("new-campaign"))


def upload(page, document, **fields):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return send(page, file=SimpleUploadedFile("war.json", content), **fields)


def test_an_upload_attaches_no_account_and_invites_to_each_players_domain(page):
    accounts = User.objects.count()
    sides = domain("Old", "west"), domain("New", "nobody yet"), domain("Wilds", None)
    assert landed_on(upload(page, scenario(*sides, slug="mine", gm="east"))) == "players"
    mine = Campaign.objects.get(slug="mine")
    assert list(mine.seats.values_list("user__username", "is_gm")) == [("founder", True)]
    assert {invitation.domain.name for invitation in Invitation.objects.all()} == {"Old", "New"}
    assert User.objects.count() == accounts


def test_a_taken_slug_is_refused_and_another_can_be_typed(page):
    before = everything_stored()
    assert "The slug “test” is taken" in text(upload(page, scenario()))
    assert everything_stored() == before
    upload(page, scenario(), slug="second")
    assert Campaign.objects.filter(slug="second").exists()


@pytest.mark.parametrize(
    ("document", "why"),
    [
        (scenario(domain("A", None, army("B", "9999"))), "domains[0].armies[0].hex: Hex 9999"),
        (scenario(domain("A", None, army("B", "\ud800\0"))), "is not the name of a hex"),
        (scenario(name="\0"), "name: A name cannot hold"),
        (scenario(**{"<b>\udfff": 1}), "<b>?: There is no such key"),
        (b"", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    ],
    ids=["off the map", "half a letter", "nul", "markup", "empty", "picture"],
)
def test_a_faulty_file_says_why_keeps_the_slug_and_stores_nothing(page, document, why):
    before = everything_stored()
    refused = upload(page, document, slug="mine")
    assert why in text(refused)
    assert typed(refused, "slug") == "mine"
    assert everything_stored() == before


def test_one_account_runs_only_so_many_campaigns(page, monkeypatch):
    monkeypatch.setattr(founding, "MAX_CAMPAIGNS_RUN", 1)
    upload(page, scenario(slug="first"))
    assert "as many campaigns as one account may" in text(upload(page, scenario(slug="second")))
    assert not Campaign.objects.filter(slug="second").exists()


def test_the_demo_starts_from_the_browser_as_often_as_wanted(page):
    accounts = User.objects.count()
    first, second = (send(page, demo="").context["frame"].slug for _time in range(2))
    assert first != second
    assert User.objects.count() == accounts
    demo = Campaign.objects.get(slug=first)
    assert Invitation.objects.filter(domain__campaign=demo).exists()
    assert play(demo).outcome.new_reports


def test_the_example_that_the_page_offers_can_be_uploaded(page):
    example = page.client.get(reverse("demo-scenario")).content
    assert landed_on(upload(page, example)) == "players"
