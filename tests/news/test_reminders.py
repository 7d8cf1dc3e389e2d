"""Reminders of a deadline, and the warning of a late turn."""

from datetime import time, timedelta

import pytest

from campaign.locking import set_ready
from campaign.models import Campaign
from rulebook.terms import TurnPace
from sunset.notify import inbox, reminders
from sunset.turns import controls
from tests.news.support import sent
from tests.support import Visitor, act, play
from tests.web.reading import text


@pytest.fixture
def at(campaign, clock):
    """Go to so many hours before the deadline, and do the chore twice."""

    def go(hours):
        campaign.refresh_from_db()
        clock.move_to(campaign.deadline - timedelta(hours=hours))
        reminders.remind()
        assert not reminders.wanted()
        reminders.remind()

    return go


def test_a_day_before_whoever_is_not_ready_is_reminded_once(campaign, at):
    set_ready(act(campaign, 2), True)
    at(24.1)
    assert sent("west") == []
    at(24)
    [reminder] = sent("west")
    assert "Turn 1 is due at Sat, 12 Jan, 20:00, and you have not pressed “I am ready”." in reminder
    assert "Armies that need orders: “Host”." in reminder
    at(1)
    assert sent("west") == sent("east") == sent("gm") == []


def test_it_stands_in_the_inbox_until_the_turn_is_played_and_comes_again_next_week(campaign, at):
    west = Visitor(campaign, "west", "West")
    at(2)
    assert "have not pressed" in text(west.get("inbox"))
    play(campaign)
    assert "have not pressed" not in text(west.get("inbox"))
    at(2)
    assert ["Turn 2 is due at" in each.splitlines()[0] for each in sent("west")] == [False, True]


def test_at_the_daily_pace_it_comes_three_hours_before(campaign, at):
    controls.set_schedule(act(campaign), TurnPace.DAILY, 5, time(20), "UTC")
    sent("west")
    assert [at(hours) or len(sent("west")) for hours in (3.1, 3)] == [0, 1]


@pytest.mark.parametrize(("hours", "again"), [(1, 0), (48, 1)])
def test_only_a_long_extension_brings_another(campaign, at, hours, again):
    at(24)
    controls.extend(act(campaign), campaign.deadline, timedelta(hours=hours))
    assert ["extended" in each for each in sent("west")] == [True]
    at(20)
    assert len(sent("west")) == again


@pytest.mark.parametrize("state", ["paused", "ended", "setting_up"])
def test_a_campaign_that_is_not_running_has_neither(campaign, at, state):
    Campaign.objects.update(**{state: True})
    at(2)
    at(-2)
    assert sent("west") == sent("gm") == []


def test_one_that_is_no_longer_true_when_it_can_be_sent_is_dropped(campaign, at, clock):
    at(2)
    set_ready(act(campaign, 1), True)
    assert sent("west") == []
    clock.move_to(campaign.deadline)
    assert sent("east") == []


def test_the_gm_is_told_once_of_a_turn_that_nothing_has_played(campaign, at):
    at(-0.05)
    assert sent("gm") == []
    at(-0.1)
    at(-30)
    [warning] = sent("gm")
    assert "Turn 1 was due at Sat, 12 Jan, 20:00, and has not been played." in warning
    assert sent("west") == []


def test_after_an_outage_the_digest_alone_says_that_it_was_late(campaign, at):
    at(-30)
    play(campaign)
    [digest] = sent("gm")
    assert "was played late" in digest
    assert "has not been played" not in digest


def test_a_warning_is_dropped_once_the_gm_has_paused_or_extended(campaign, at):
    at(-0.1)
    controls.extend(act(campaign), campaign.deadline, timedelta(days=2))
    assert sent("gm") == []
    at(-0.1)
    controls.set_paused(act(campaign), True)
    assert sent("gm") == []


def test_word_of_a_failure_leads_to_the_clock_and_is_dropped_once_the_turn_is_played(campaign):
    inbox.send([inbox.message(campaign, None, "turn-failed", turn=1)])
    assert [each.endswith("/gm/clock/") for each in sent("gm")] == [True]
    inbox.send([inbox.message(campaign, None, "turn-failed", turn=1)])
    play(campaign)
    [digest] = sent("gm")
    assert "could not be played" not in digest
