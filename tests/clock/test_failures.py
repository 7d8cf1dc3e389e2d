"""A turn that fails."""

import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from django.apps import apps
from django.core import serializers
from django.db import OperationalError
from django.utils import timezone

from battles.models import Battle
from sunset.exchange.turn_json import turn_json
from sunset.notify import inbox
from sunset.turns import clock, embedded, tries
from sunset.turns import play as playing
from tests.clock.support import coming, sweep, told
from tests.support import army, domain, found, play, scenario

WAR = (
    domain("West", "west", army("Host", "0505", route=["0705"], stance="offensive")),
    domain("East", "east", army("Дружина", "0705", stance="offensive"), army("Дозор", "0706")),
)


@pytest.fixture
def campaign(db, go_to):
    return found(scenario(*WAR))


@pytest.fixture
def broken(campaign, monkeypatch):
    """The ids of campaigns whose turn fails at its last step, with everything else written."""
    ids, send = {campaign.pk}, inbox.send

    def send_and_fail(messages):
        messages = list(messages)
        send(messages)
        if any(each.code == "turn-played" and each.campaign_id in ids for each in messages):
            raise RuntimeError("the ink ran dry")

    monkeypatch.setattr(inbox, "send", send_and_fail)
    return ids


def game_rows():
    models = [
        m for m in apps.get_models() if m._meta.app_label in ("armies", "battles", "campaign")
    ]
    rows = (row for model in models for row in model.objects.order_by("pk"))
    stored = serializers.serialize("python", rows)
    for row in stored:
        for name in ("failures", "retry_at"):
            row["fields"].pop(name, None)
    return stored


def test_it_is_rolled_back_whole_and_its_cause_is_logged(campaign, broken, go_to, caplog):
    before = game_rows()
    go_to("03-06 20:00")
    assert clock.sweep() == ([], 1)
    assert game_rows() == before
    assert told(campaign, "turn-played") == []
    assert "the ink ran dry" in caplog.text


def test_it_backs_off_up_to_an_hour_and_tells_the_gm_once(campaign, gm, broken, go_to):
    go_to("03-06 20:00")
    waits = []
    for _ in range(8):
        assert clock.sweep() == ([], 1)
        campaign.refresh_from_db()
        waits.append((campaign.retry_at - timezone.now()) / timedelta(minutes=1))
        go_to(f"{campaign.retry_at - timedelta(seconds=1):%m-%d %X}")
        assert clock.sweep() == ([], 0)
        go_to(f"{campaign.retry_at:%m-%d %X}")
    assert waits == [1, 2, 4, 8, 16, 32, 60, 60]
    assert told(campaign, "turn-failed") == ["GM"]
    assert "Turn 1 could not be played" in gm.get("inbox").text
    assert "The next try: Sat, 6 Mar, 23:03." in gm.get("clock").text

    broken.clear()
    assert sweep() == 1
    assert coming(campaign) == (2, "03-13 20:00")
    assert (campaign.failures, campaign.retry_at) == (0, None)


def test_it_does_not_stop_other_campaigns_and_its_retry_does_not_reroll(campaign, broken, go_to):
    twin = found(scenario(*WAR, slug="twin"))
    go_to("03-06 20:00")
    [played], failed = clock.sweep()
    assert (played.turn.campaign, failed) == (twin, 1)
    broken.clear()
    assert turn_json(play(campaign)) == turn_json(played)
    assert turn_json(played)["scouting"]


def test_the_gms_button_says_that_it_failed(campaign, gm, broken):
    before = game_rows()
    assert "The turn failed, and nothing was changed." in gm.post("run").text
    assert game_rows() == before


def test_the_gms_button_is_stopped_at_the_time_limit(campaign, gm, monkeypatch, settings, caplog):
    def endless(*_args):
        while True:
            pass

    before, settings.TURN_SECONDS = game_rows(), 0.5
    monkeypatch.setattr(playing, "play_turn", endless)
    assert "The turn failed, and nothing was changed." in gm.post("run").text
    assert "SUNSET_TURN_SECONDS" in caplog.text
    assert game_rows() == before


def test_two_deaths_are_accidents_and_a_third_is_a_failure(campaign, go_to, monkeypatch):
    def die(times):
        with monkeypatch.context() as patched:
            patched.setattr(clock, "play_locked", lambda _campaign: sys.exit())
            for _ in range(times):
                with pytest.raises(SystemExit):
                    clock.sweep()

    go_to("03-06 20:00")
    die(tries.MOST_DEATHS - 1)
    assert (sweep(), told(campaign, "turn-failed")) == (1, [])
    go_to("03-13 20:00")
    Battle.objects.update(held=True)
    die(tries.MOST_DEATHS)
    assert (clock.sweep(), told(campaign, "turn-failed")) == (([], 1), ["GM"])
    assert clock.agenda() == []
    go_to("03-13 20:01")
    die(1)
    assert (clock.sweep(), told(campaign, "turn-failed")) == (([], 1), ["GM"])
    go_to("03-13 20:03")
    assert sweep() == 1


def test_the_embedded_clock_outlives_a_sweep_that_fails(db, monkeypatch, settings):
    settings.SWEEP_SECONDS, stop, sweeps = 0, Event(), []

    def fail_twice():
        sweeps.append("sweep")
        if len(sweeps) <= 2:
            raise OperationalError("the database is away")
        stop.set()
        return True

    monkeypatch.setattr(embedded, "sweep", fail_twice)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(embedded.keep_time, stop).result()
    assert len(sweeps) == 3
