"""One campaign's turn or battle hangs, or always fails."""

from sunset.turns.tries import MOST_DEATHS
from tests.drills.faults import clerk, war
from tests.hosting.site import Browser
from tests.services import wait_for

WAYS = ("raises", "loops", "queries", "sleeps", "dies")
EVERY_FAULT = [(kind, way) for kind in ("turn", "battle") for way in WAYS]


def test_a_hung_campaign_holds_only_one_of_the_workers(rig, undisturbed):
    hung, healthy = war.begin(rig), war.begin(rig)
    war.play(rig, [hung], ["turn"])
    rig.plan(hung, "battle", statement=3, calls=1)
    rig.ask(clerk.fall_due, hung, "battles", "turn")
    rig.frozen(hung)
    try:
        # Each step takes another sweep, and each sweep finds the hung campaign due.
        war.play(rig, [healthy])
        assert rig.ask(clerk.outcome, healthy) == undisturbed.outcomes[-1]
        assert not rig.ask(clerk.settled, hung)
    finally:
        rig.thaw(hung)
    rig.wait(clerk.settled, hung)
    assert (rig.ask(clerk.coming_turn, hung), rig.ask(clerk.alarms, hung)) == (3, [])


def test_celery_stops_it_and_tells_its_gm(rig, undisturbed, long, record_property):
    short = [("turn", "sleeps"), ("turn", "queries"), ("turn", "dies"), ("battle", "loops")]
    doomed = _doom(rig, EVERY_FAULT if long else short)
    rig.kill("worker")
    _spare_deaths(rig, doomed, long)
    _fall_due(rig, doomed)
    rig.start_worker(SUNSET_TURN_SECONDS="2" if long else "1")
    try:
        _await_alarms(rig, doomed)
    finally:
        print(output := rig.kill("worker"))
    assert "Hard time limit" in output and "which is SUNSET_TURN_SECONDS" in output
    _mend(rig, doomed)
    rig.start_worker()
    for slug, (kind, _way) in doomed.items():
        rig.wait(clerk.settled, slug)
        after, wanted = rig.ask(clerk.outcome, slug), undisturbed.outcomes[kind == "battle"]
        assert {table for table in after if after[table] != wanted[table]} == {"messages", "queued"}
        assert len(rig.ask(clerk.alarms, slug)) == 1
    record_property("kinds of fault, each told once and played once mended", len(doomed))


def test_the_embedded_clock_stops_it_and_the_site_goes_on(lone, long, record_property):
    doomed = _doom(lone, EVERY_FAULT if long else [("turn", "sleeps"), ("turn", "queries")])
    healthy = war.begin(lone)
    page, cookie = lone.ask(clerk.players, healthy)["Far"]
    _spare_deaths(lone, [*doomed, healthy], long)
    _fall_due(lone, doomed)
    lone.ask(clerk.fall_due, healthy, "turn")
    lone.start_web(SUNSET_TURN_SECONDS="2" if long else "1")

    lone.wait(clerk.settled, healthy)
    order = {"turn": 2, "stance": "defensive", "hold": ""}
    answer = Browser(Cookie=cookie).submit(lone.address + page, **order)
    assert (answer.status, answer.url) == (200, lone.address + page.split("armies/")[0])
    _await_alarms(lone, doomed)
    output = lone.running["web"].output
    assert "in spoiled" in output and "which is SUNSET_TURN_SECONDS" in output
    _mend(lone, doomed)
    for slug in doomed:
        lone.wait(clerk.settled, slug)
        assert (lone.ask(clerk.coming_turn, slug), len(lone.ask(clerk.alarms, slug))) == (2, 1)
    record_property("kinds of fault, each told once and played once mended", len(doomed))


def _doom(rig, faults):
    """By its slug, what will go wrong in each of these new campaigns."""
    doomed = {war.begin(rig): fault for fault in faults}
    for slug, (kind, way) in doomed.items():
        if kind == "battle":
            rig.ask(clerk.play, slug)
        rig.plan(slug, kind, always=way)
    return doomed


def _spare_deaths(rig, slugs, long):
    """The short form waits only for the last."""
    for slug in () if long else slugs:
        rig.ask(clerk.count_deaths, slug, MOST_DEATHS - 1)


def _fall_due(rig, doomed):
    for slug, (kind, _way) in doomed.items():
        rig.ask(clerk.fall_due, slug, kind)


def _await_alarms(rig, doomed):
    for slug, (kind, _way) in doomed.items():
        assert rig.wait(clerk.alarms, slug) == [(f"{kind}-failed", None, "gm")]
        assert rig.ask(clerk.backing_off, slug) and not rig.ask(clerk.settled, slug)
    seen = rig.ask(clerk.last_sweep)
    wait_for(lambda: rig.ask(clerk.last_sweep) > seen, "another sweep")


def _mend(rig, doomed):
    for slug in doomed:
        rig.heal(slug)
        rig.ask(clerk.end_back_off, slug)
