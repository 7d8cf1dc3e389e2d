"""When the sweep plays a turn, and when the next one falls due."""

from datetime import time, timedelta

import pytest

from accounts.people import set_preferences
from rulebook.hexes import Hex
from rulebook.terms import TurnPace
from sunset.turns import controls
from sunset.turns.play import run_turn
from tests.clock.support import coming, sweep, told, utc
from tests.support import Visitor, act, found, play, scenario, stored_army

pytestmark = pytest.mark.django_db

SUNDAY = 6


def test_a_turn_is_played_at_its_deadline_and_not_before(campaign, go_to):
    go_to("03-06 19:59:59")
    assert sweep() == 0
    go_to("03-06 20:00")
    assert (sweep(), sweep()) == (1, 0)
    assert coming(campaign) == (2, "03-13 20:00")
    assert told(campaign, "turn-late") == []


def test_t4_orders_are_played_though_the_player_never_said_ready(campaign, go_to):
    west = Visitor(campaign, "west", "West")
    west.post("order", west.key("Host"), waypoints="0405", pace="normal", stance="defensive")
    go_to("03-06 20:00")
    assert sweep() == 1
    assert campaign.domains.get(name="West").ready_turn == 0
    assert stored_army(campaign, "Host").hex == Hex(4, 5)


def test_t4_everybody_being_ready_does_not_hurry_the_turn(campaign):
    for name in ("West", "East"):
        Visitor(campaign, name.lower(), name).post("ready", ready="")
    assert {each.ready_turn for each in campaign.domains.all()} == {1}
    assert sweep() == 0


def test_t5_three_missed_saturdays_play_one_turn_and_the_gm_is_told(campaign, gm, go_to):
    go_to("03-23 09:00")
    assert (sweep(), sweep()) == (1, 0)
    assert coming(campaign) == (2, "03-27 20:00")
    assert told(campaign, "turn-late") == ["GM"]
    inbox = gm.get("inbox").text
    assert "Turn 1 was due at Sat, 6 Mar, 20:00, and was played late." in inbox
    assert "2 more deadlines passed meanwhile. Only one turn was played." in inbox


@pytest.mark.parametrize(
    ("back", "deadline"),
    [
        ("03-26 20:00", "03-27 20:00"),
        ("03-26 20:01", "04-03 20:00"),
        ("03-27 19:59", "04-03 20:00"),
    ],
)
def test_t5_after_an_outage_the_players_get_at_least_a_day(campaign, go_to, back, deadline):
    go_to(back)
    assert sweep() == 1
    assert coming(campaign) == (2, deadline)


@pytest.mark.parametrize(
    ("start", "readings"),
    [
        ("03-24", {"03-27": "Sat, 27 Mar, 18:00", "04-03": "Sat, 3 Apr, 19:00"}),
        ("10-27", {"10-30": "Sat, 30 Oct, 19:00", "11-06": "Sat, 6 Nov, 18:00"}),
    ],
)
def test_t6_a_moscow_deadline_stays_put_and_reads_right_in_berlin(go_to, start, readings):
    go_to(f"{start} 12:00")
    campaign = found(scenario(timezone="Europe/Moscow"))
    west = Visitor(campaign, "west", "West")
    set_preferences(west.user, "en", "Europe/Berlin")
    for turn, (saturday, in_berlin) in enumerate(readings.items(), start=1):
        assert coming(campaign) == (turn, f"{saturday} 17:00")
        assert f">{in_berlin}</time>" in west.get("map").text
        go_to(f"{saturday} 17:00")
        assert (sweep(), sweep()) == (1, 0)


@pytest.mark.parametrize("pace", TurnPace)
@pytest.mark.parametrize(
    ("eve", "fires", "following"),
    [
        ("03-27", "03-28 01:30", {"weekly": "04-04 00:30", "daily": "03-29 00:30"}),
        ("10-30", "10-31 00:30", {"weekly": "11-07 01:30", "daily": "11-01 01:30"}),
    ],
    ids=["skipped", "repeated"],
)
def test_t6_a_deadline_in_a_changed_hour_fires_once(campaign, go_to, pace, eve, fires, following):
    go_to(f"{eve} {'00:00' if pace is TurnPace.WEEKLY else '12:00'}")
    controls.set_schedule(act(campaign), pace, SUNDAY, time(2, 30), "Europe/Berlin")
    fired = []
    for quarter in range(24):
        now = f"{utc(f'{eve} 22:00') + timedelta(minutes=15 * quarter):%m-%d %H:%M}"
        go_to(now)
        fired += [now] * sweep()
    assert fired == [fires]
    assert coming(campaign) == (2, following[pace])


def test_early_turns_use_up_the_coming_slot_and_only_that_one(campaign, go_to):
    for turn in (2, 3, 4):
        play(campaign)
        assert coming(campaign) == (turn, "03-13 20:00")
    go_to("03-06 20:00")
    assert sweep() == 0
    go_to("03-08 12:00")
    play(campaign)
    assert coming(campaign) == (5, "03-20 20:00")


def test_an_early_turn_uses_up_the_slot_that_is_shown_not_one_too_near_to_be_offered(go_to):
    go_to("03-06 10:00")
    campaign = found(scenario())
    assert coming(campaign) == (1, "03-13 20:00")
    for turn in (2, 3):
        play(campaign)
        assert coming(campaign) == (turn, "03-20 20:00")


def test_a_kept_deadline_plays_the_next_turn(campaign, go_to):
    run_turn(campaign.pk, 1, keep_deadline=True)
    assert coming(campaign) == (2, "03-06 20:00")
    go_to("03-06 20:00")
    assert sweep() == 1


def test_a_deadline_that_has_passed_cannot_be_kept(campaign, go_to):
    go_to("03-06 20:00")
    run_turn(campaign.pk, 1, keep_deadline=True)
    assert coming(campaign) == (2, "03-13 20:00")


def test_the_daily_pace_plays_a_day_each_day(go_to):
    campaign = found(scenario(pace="daily"))
    for day in (3, 4, 5):
        assert coming(campaign) == (day - 2, f"03-0{day} 20:00")
        go_to(f"03-0{day} 20:00")
        assert (sweep(), sweep()) == (1, 0)
    assert list(campaign.turns.order_by("number").values_list("first_day", "last_day")) == [
        (1, 1),
        (2, 2),
        (3, 3),
    ]


@pytest.mark.parametrize(("back", "deadline"), [("19:00", "03-09"), ("19:01", "03-10")])
def test_t5_at_the_daily_pace_the_players_get_at_least_an_hour(go_to, back, deadline):
    campaign = found(scenario(pace="daily"))
    go_to(f"03-09 {back}")
    assert (sweep(), sweep()) == (1, 0)
    assert coming(campaign) == (2, f"{deadline} 20:00")
