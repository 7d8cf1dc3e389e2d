"""What the monitor and the GM are told when nothing plays the turn."""

from unittest.mock import patch

import pytest
from django.db import OperationalError
from django.urls import reverse

from campaign.models import Campaign
from sunset.turns import clock
from sunset.upkeep import marks
from sunset.upkeep.lateness import late_campaigns
from tests.clock.support import sweep, utc
from tests.support import Visitor
from tests.web.reading import text


def test_the_clocks_health_follows_the_sweep_and_the_sites_does_not(db, client, go_to):
    def answers():
        assert client.get("/health/").status_code == 200
        answer = client.get("/health/clock/")
        assert "no-store" in answer["Cache-Control"]
        return answer.status_code, answer.content

    stopped = (503, b"the clock has stopped\n")
    assert answers() == stopped
    sweep()
    go_to("03-03 12:05")
    assert answers() == (200, b"ok\n")
    go_to("03-03 12:06")
    assert answers() == stopped
    sweep()
    assert client.head("/health/clock/").status_code == 200


def test_a_clock_that_sweeps_seldom_is_given_longer(campaign, client, go_to, settings):
    settings.SWEEP_SECONDS = 3600
    go_to("03-06 19:30")
    sweep()
    go_to("03-06 21:00")
    assert client.get(reverse("clock-health")).status_code == 200
    assert not late_campaigns()


def test_the_clocks_health_fails_without_the_database(client):
    with patch.object(marks, "last", side_effect=OperationalError("password for sunset")):
        answer = client.get(reverse("clock-health"))
    assert (answer.status_code, answer.content) == (503, b"no database\n")


def test_the_gm_is_warned_with_no_clock_running_and_plays_the_turn_himself(campaign, gm, go_to):
    go_to("03-06 20:04")
    assert "is late" not in text(gm.get("desk"))
    go_to("03-06 20:05")
    assert list(late_campaigns()) == [campaign]
    assert "Turn 1 is late. What to do" in text(gm.get("desk"))
    assert "Play the turn yourself" in text(gm.get("clock"))
    assert "is late" not in text(Visitor(campaign, "west", "West").get("armies"))
    gm.post("run")
    assert "is late" not in text(gm.get("desk"))


@pytest.mark.parametrize(
    "state",
    [
        {"paused": True},
        {"ended": True},
        {"setting_up": True},
        {"awaiting_since": utc("03-06 20:00")},
    ],
)
def test_a_turn_that_waits_on_purpose_is_not_late(gm, go_to, state):
    Campaign.objects.update(failures=1, **state)
    go_to("03-08 12:00")
    assert not late_campaigns()
    assert "What to do" not in text(gm.get("desk"))


def test_a_failed_turn_is_shown_at_once_until_it_is_put_off(campaign, gm, go_to):
    go_to("03-06 20:00")
    with patch.object(clock, "play_locked", side_effect=RuntimeError):
        clock.sweep()
    assert "Turn 1 has failed. What to do" in text(gm.get("desk"))
    assert "pause the campaign and tell the site's host" in text(gm.get("clock"))
    gm.post("extend", seen=campaign.deadline.isoformat(), by="24")
    assert "has failed" not in text(gm.get("desk"))
