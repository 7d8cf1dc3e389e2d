"""What a site gets with no setting but its address."""

import runpy
from datetime import timedelta
from io import StringIO

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

import sunset.settings
from accounts.links import issue_link
from accounts.models import Link, User
from campaign import passes, seats, uploads
from campaign.models import Invitation, Pass, Upload
from campaign.seats import Offer
from rulebook.refusal import Refusal
from sunset.upkeep import chores, pruning
from tests.web.routes import every_route, site_address

NEWCOMER = {"name": "new", "password": "a long road", "language": "en", "timezone": "UTC"}


@pytest.fixture
def served_at(monkeypatch, settings):
    def serve(url):
        monkeypatch.setenv("SUNSET_URL", url)
        for name, value in runpy.run_path(sunset.settings.__file__).items():
            if name.startswith(("SECURE_", "SILENCED_", "ALLOWED_")) or name.endswith("_SECURE"):
                setattr(settings, name, value)

    return serve


def test_behind_https_the_deployment_check_is_clean_and_browsers_stay_there(served_at):
    served_at("https://sunset.example")
    said = StringIO()
    call_command("check", "--deploy", "--tag=security", "--fail-level=DEBUG", stdout=said)
    assert said.getvalue() == "System check identified no issues (1 silenced).\n"
    client = Client(headers={"host": "sunset.example"})
    assert client.get("/sign-in/").url == "https://sunset.example/sign-in/"
    kept = client.get("/sign-in/", secure=True)["Strict-Transport-Security"]
    assert kept == "max-age=31536000; includeSubDomains"
    assert client.get("/health/", headers={"host": "127.0.0.1:8000"}).status_code == 200


@pytest.mark.parametrize("url", ["", "http://192.168.1.20:8000"])
def test_plain_http_is_left_alone(served_at, url):
    served_at(url)
    page = Client(headers={"host": url.removeprefix("http://") or "localhost"}).get("/sign-in/")
    assert page.status_code == 200
    assert not page.cookies["csrftoken"]["secure"]


def test_every_kind_of_answer_allows_only_the_sites_own_files(west, client):
    own = dict.fromkeys(
        ("script-src", "style-src", "img-src", "connect-src", "form-action"), "'self'"
    )
    none = dict.fromkeys(("default-src", "base-uri", "frame-ancestors"), "'none'")
    for answer in (west.get("map"), client.get("/sign-in/"), client.get("/nowhere/")):
        policy = answer["Content-Security-Policy"].split("; ")
        assert dict(directive.split(" ", 1) for directive in policy) == own | none
        assert answer["X-Content-Type-Options"] == "nosniff"
        assert answer["Referrer-Policy"] == "same-origin"


def test_no_route_makes_an_account_without_an_invitation(campaign, gm):
    before, parts = User.objects.count(), {"slug": campaign.slug, "token": "guessed"}
    for route in every_route():
        if ":side>" not in route.pattern:
            Client().post(site_address(route, **parts), NEWCOMER | {"username": "new"})
    assert User.objects.count() == before
    Client().post(reverse("join", args=[seats.offer(campaign, Offer()).token]), NEWCOMER)
    assert User.objects.count() == before + 1


@pytest.mark.parametrize("purpose", [Link.Purpose.NEW_HOST, Link.Purpose.NEW_ACCOUNT])
def test_a_link_that_makes_an_account_lasts_a_week(purpose, client, clock):
    url = reverse("link", args=[issue_link(purpose)])
    clock.shift(timedelta(days=7, seconds=-1))
    assert client.get(url).status_code == 200
    clock.shift(1)
    assert client.post(url, NEWCOMER).status_code == 404
    assert not User.objects.exists()


def test_an_upload_lasts_a_day(campaign, clock):
    token = uploads.keep_upload(campaign, "map", "a.csv", b"a")
    assert uploads.kept_upload(campaign, "map", token).name == "a.csv"
    clock.shift(timedelta(hours=25))
    with pytest.raises(Refusal, match="upload-gone"):
        uploads.kept_upload(campaign, "map", token)


def test_a_chore_prunes_each_thing_when_it_expires_and_no_sooner(campaign, gm, west, east, clock):
    Client().post(reverse("sign-in"), {"username": "west", "password": "wrong"})
    uploads.keep_upload(campaign, "map", "a.csv", b"a")
    issue_link(Link.Purpose.NEW_ACCOUNT)
    passes.issue_pass(campaign, gm.user, west.user)
    passes.use_pass(passes.find_pass(passes.issue_pass(campaign, gm.user, east.user)))
    seats.offer(campaign, Offer())
    [prune] = [chore for chore in chores.CHORES if chore.name == "expiry"]

    def left_after(**span):
        clock.shift(timedelta(**span))
        assert chores.do(prune)
        assert not pruning.wanted()
        kinds = (AccessAttempt, Upload, Link, Pass, Invitation, Session)
        return [kind.objects.count() for kind in kinds]

    assert left_after(minutes=14) == [1, 1, 1, 2, 1, 3]
    assert left_after(minutes=2) == [0, 1, 1, 2, 1, 3]
    assert left_after(days=1) == [0, 0, 1, 2, 1, 3]
    assert left_after(days=6) == [0, 0, 0, 1, 1, 3]
    assert left_after(days=23) == [0, 0, 0, 1, 0, 3]
    assert left_after(days=370) == [0, 0, 0, 1, 0, 0]
