"""Every route is tried by everybody who has no business there. He reads and changes nothing."""

from unittest.mock import patch

import pytest
from django.test import Client

from armies.models import Army
from armies.store import load_armies
from sunset.knowledge.viewer import Viewer
from sunset.post import telegram, transports
from sunset.post.outcomes import Outcome
from tests.drills.databases import connected_to
from tests.drills.trespass.attempts import RARE_METHODS, Attempts
from tests.drills.trespass.doors import ADMITS, uncovered
from tests.drills.trespass.scene import Intruder, Scene, as_it_was
from tests.drills.trespass.stored import writes
from tests.support import Visitor, everything_stored, found, scenario
from tests.web.conftest import clock  # noqa: F401
from tests.web.routes import GM_ONLY, Route, every_route

STORE_NOTHING = {"odds", "sign-in", "sign-out", "set-language", "adopt-zone"}
"""Forms that change nothing of a game or an account, even for West."""


@pytest.fixture
def scene(long, request, monkeypatch):
    """A channel's test button reaches no service."""
    monkeypatch.setattr(transports, "send", lambda *_: Outcome())
    monkeypatch.setattr(telegram, "bot_name", lambda: "a_bot")
    if long:
        with connected_to(request.getfixturevalue("postgres_url")):
            yield Scene()
    else:
        yield Scene()


def test_every_route_is_tried_by_every_intruder(scene, long, record_property):
    assert {door.route for door in scene.doors} == set(every_route())
    scene.open_doors()
    attempts, sided = Attempts(scene, long), [door for door in scene.doors if door.side]
    for who in scene.intruders:
        attempts.at_the_front(who, sided)
        attempts.outside_the_sides(who)
        attempts.from_home(who)
    the_gms = [door for door in sided if door.side == "gm" or door.route.label in GM_ONLY]
    assert {door.route.label for door in the_gms} >= GM_ONLY
    attempts.at_the_front(Intruder("West himself", scene.west.client, member=True), the_gms)
    assert not attempts.faults, "\n".join(attempts.faults)
    assert attempts.made.keys() == {"GET", "POST", *RARE_METHODS}
    assert_holes_are_noticed(scene)
    record_property("routes", len(set(every_route())))
    record_property("intruders", len(scene.intruders) + 1)
    record_property("requests", attempts.made.total())
    if long:
        with_forms = [door for door in scene.doors if door.forms]
        record_property("forms", sum(len(door.forms) for door in with_forms))
        working = {door.route.label for door in with_forms if works_for_its_owner(scene, door)}
        idle = {door.route.label for door in with_forms} - working - STORE_NOTHING
        assert idle == set(), "Say in `trespass.filling` what makes these forms valid."


def assert_holes_are_noticed(scene):
    """With the checks of whose army it is taken out of the site."""
    attempts = Attempts(scene, long=False)
    with (
        patch("armies.organisation.rename_army", lambda *_: Army.objects.update(name="Mine")),
        patch.object(Viewer, "armies", load_armies(scene.campaign)),
    ):
        for who in scene.intruders:
            if who.name == "another player":
                attempts.from_home(who, only=("split", "rename"))
    noticed = " ".join(attempts.faults)
    for hole in ("told", "changed ['armies_army']", "answered 200"):
        assert hole in noticed


def works_for_its_owner(scene, door):
    """Whether some form would have changed something, had the intruder got it in."""
    client = scene.owner_of(door)
    for form in door.forms:
        with as_it_was(client), writes() as written:
            answer = client.post(form.url, form.fields)
        if written and answer.status_code in (200, 302):
            return True
    return False


def test_a_new_route_outside_the_sides_must_say_whom_it_admits():
    assert uncovered(every_route()) == [], "Name them in a topic's ADMITS."
    assert ADMITS.keys() <= {route.name for route in every_route()}
    new = [Route("new", "new/"), Route("health", "health/<slug:slug>/")]
    assert uncovered(new) == ["new", "health"]


def test_a_fragment_asked_for_after_signing_out_reloads_the_page():
    answer = Client().get("/c/test/gm/", headers={"HX-Request": "true"})
    assert answer["HX-Refresh"] == "true"


def test_a_form_from_another_site_is_refused():
    west, client = Visitor(found(scenario()), "west", "West"), Client(enforce_csrf_checks=True)
    client.cookies = west.client.cookies
    before = everything_stored()
    assert client.post(west.url("ready"), {"ready": "", "turn": 1}).status_code == 403
    assert everything_stored() == before
