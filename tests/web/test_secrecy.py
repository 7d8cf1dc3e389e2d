"""West gets the same answer to everything in two worlds that differ in what he has not seen."""

import re
from difflib import unified_diff
from itertools import product

from accounts.people import set_preferences
from armies.models import Army, Report
from campaign.log import read_events
from campaign.models import Event, Stronghold
from rulebook.events import Met, Scouted
from tests.support import Visitor, undone
from tests.web import routes, worlds
from tests.web.routes import Route, every_route, visits
from tests.web.worlds import NORTH, WEST, last_stage, world

EVERY_WAY = list(product(("en", "ru"), ("page", "fragment")))
_CSRF = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+')


def fetch(west, visit, shape="page"):
    """The answer, and the page that a form leads to. No visit leaves a trace for the next."""
    client, headers = west.client, {"HX-Request": "true"} if shape == "fragment" else {}
    client.cookies["csrftoken"] = "x" * 32
    client.cookies.pop("messages", None)
    with undone():
        answers = [visit.make(client, headers=headers)]
        if visit.fields is not None and answers[0].status_code == 302:
            answers.append(client.get(answers[0].url, headers=headers))
    return answers


def transcript(campaign, ways, pick=visits):
    west, heard = Visitor(campaign, "west", "West"), {}
    asked = pick(west)
    for language, shape in ways:
        set_preferences(west.user, language, west.user.timezone)
        for visit in asked:
            answers = fetch(west, visit, shape)
            assert {answer["Content-Language"] for answer in answers} == {language}
            heard[language, shape, repr(visit)] = "\n".join(map(_whole, answers))
    return heard


def _whole(response):
    head = f"{response.status_code}\n{response.serialize_headers().decode()}\n{response.cookies}"
    return f"{head}\n{_CSRF.sub('', response.content.decode())}"


def differences(first, second):
    found = {}
    for request in sorted(first.keys() | second.keys()):
        ours, theirs = (heard.get(request, "").splitlines() for heard in (first, second))
        if ours != theirs:
            found[request] = "\n".join(unified_diff(ours, theirs, n=0))[:2000]
    return found


def test_s1_s2_west_cannot_tell_the_two_worlds_apart():
    heard = []
    for other in (False, True):
        with undone():
            heard.append({stage: transcript(war, EVERY_WAY) for stage, war in world(other)})
    for stage in heard[0]:
        assert differences(heard[0][stage], heard[1][stage]) == {}, stage


def test_a_difference_that_west_may_see_is_noticed():
    campaign = last_stage(other=True)

    def heard():
        return transcript(campaign, [("en", "fragment")], lambda west: visits(west)[:20])

    before = heard()
    assert differences(before, heard()) == {}
    Stronghold.objects.filter(name="Den").update(hidden=False)
    [noticed] = differences(before, heard()).values()
    assert "Den" in noticed


def test_the_other_world_holds_the_secrets_that_it_is_meant_to():
    campaign = last_stage(other=True)
    events = read_events(Event.objects.filter(turn__campaign=campaign))
    meetings = [event.meeting for event in events if isinstance(event, Met)]
    sides = [{side.domain: side for side in meeting.sides} for meeting in meetings]
    assert any(met.is_battle and met.hex == worlds.FAR_FIELD for met in meetings)
    assert any(met.keys() == {WEST, NORTH} and not met[WEST].aware for met in sides)
    missed = [e for e in events if isinstance(e, Scouted) and e.observer.domain == WEST]
    assert any(e.kind == "weekly" and e.target.domain == NORTH for e in missed)
    held = Report.objects.filter(reader__campaign=campaign, reader__serial=WEST)
    assert set(held.values_list("true", flat=True)) == {True, False}
    assert Army.objects.filter(campaign=campaign, domain__serial=NORTH).count() == 3


def test_every_route_is_visited_or_declared_not_for_players():
    west = Visitor(last_stage(other=False), "west", "West")
    answered = [fetch(west, visit, "fragment")[0] for visit in visits(west)]
    visited = {
        Route(answer.resolver_match.url_name, answer.resolver_match.route).label
        for answer in answered
        if answer.status_code not in (404, 405)
    }
    declared = routes.GM_ONLY | routes.HOST_ONLY | routes.PUBLIC
    assert {route.label for route in every_route()} - declared == visited
    assert declared <= {route.label for route in every_route()}
