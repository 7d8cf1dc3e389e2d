"""West gets the same answer to everything in two worlds that differ in what he has not seen."""

from itertools import cycle, product

from armies.models import Army, Report
from campaign.log import read_events
from campaign.models import Event, Stronghold
from rulebook.events import Met, Scouted
from tests.support import Visitor, undone
from tests.web import routes, worlds
from tests.web.routes import Route, every_route, visits
from tests.web.transcripts import differences, fetch, transcript
from tests.web.worlds import NORTH, WEST, last_stage, world

EVERY_WAY = list(product(("en", "ru"), ("page", "fragment")))
IN_ROTATION = [
    [("ru", "page")],
    [("en", "page"), ("ru", "fragment")],
    [("en", "fragment"), ("ru", "page")],
]


def test_s1_s2_west_cannot_tell_the_two_worlds_apart(long):
    heard = []
    for other in (False, True):
        stages = zip(world(other), cycle([EVERY_WAY] if long else IN_ROTATION))
        with undone():
            heard.append({stage: transcript(war, ways) for (stage, war), ways in stages})
    for stage in heard[0]:
        assert differences(heard[0][stage], heard[1][stage]) == {}, stage


def test_a_difference_that_west_may_see_is_noticed():
    campaign = last_stage(other=True)

    def heard():
        return transcript(campaign, [("en", "fragment")], lambda west: visits(west)[:20])

    before = heard()
    assert differences(before, heard()) == {}
    Stronghold.objects.filter(name="Den").update(hidden=False)
    by_hex, by_name = differences(before, heard()).values()
    assert "Den" in by_hex
    assert "Den" in by_name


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
    assert held.filter(questioning__answer="lie", sighting__prisoner__stance__column=1).exists()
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
