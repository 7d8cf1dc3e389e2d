"""The GM's clock page and its buttons."""

import re

import pytest

from accounts.people import set_preferences
from sunset.turns import clock
from tests.clock.support import coming, sweep, told, utc
from tests.support import Visitor, found, scenario

PLAYERS = ["East", "West"]
SCHEDULE = {"pace": "weekly", "weekday": "5", "time": "20:00", "zone": "UTC"}


def deadline_on_page(gm):
    return re.search(r'name="seen" value="([^"]+)"', gm.get("clock").text)[1]


def test_t7_a_second_click_does_not_extend_again(campaign, gm, go_to):
    set_preferences(gm.user, "en", "Asia/Kathmandu")
    seen = deadline_on_page(gm)
    assert "The deadline is extended" in gm.post("extend", seen=seen, by="24").text
    assert "it was not extended again" in gm.post("extend", seen=seen, by="24").text
    assert coming(campaign) == (1, "03-07 20:00")
    assert told(campaign, "extended") == PLAYERS
    go_to("03-06 20:00")
    assert sweep() == 0
    go_to("03-07 20:00")
    assert sweep() == 1
    assert coming(campaign) == (2, "03-13 20:00")


def test_a_fresh_page_can_extend_once_more(campaign, gm):
    for hours in ("24", "3"):
        gm.post("extend", seen=deadline_on_page(gm), by=hours)
    assert coming(campaign) == (1, "03-07 23:00")


def test_an_extension_stops_a_task_already_queued(campaign, gm, go_to):
    go_to("03-06 20:05")
    [task] = clock.due_turns()
    gm.post("extend", seen=deadline_on_page(gm), by="1")
    assert clock.play_if_due(*task) is None
    assert coming(campaign) == (1, "03-06 21:05")


def test_t6_a_days_extension_over_a_clock_change_keeps_the_hour(db, go_to):
    go_to("03-24 12:00")
    campaign = found(scenario(timezone="Europe/Berlin"))
    gm = Visitor(campaign, "gm")
    assert coming(campaign) == (1, "03-27 19:00")
    gm.post("extend", seen=deadline_on_page(gm), by="24")
    assert coming(campaign) == (1, "03-28 18:00")


def test_a_pause_holds_the_turn_and_resuming_gives_notice(campaign, gm, go_to):
    for _ in range(2):
        assert "Resume the campaign" in gm.post("pause", pause="").text
    assert told(campaign, "paused") == PLAYERS
    go_to("03-16 12:00")
    assert sweep() == 0
    assert "Pause the campaign" in gm.post("pause").text
    assert sweep() == 0
    assert coming(campaign) == (1, "03-20 20:00")
    assert told(campaign, "resumed") == PLAYERS
    go_to("03-20 20:00")
    assert sweep() == 1
    assert told(campaign, "turn-late") == []


def test_resuming_before_the_deadline_keeps_it(campaign, gm, go_to):
    gm.post("pause", pause="")
    go_to("03-06 19:00")
    gm.post("pause")
    assert coming(campaign) == (1, "03-06 20:00")


def test_a_paused_campaign_can_be_played_by_hand_and_stays_paused(campaign, gm, go_to):
    gm.post("pause", pause="")
    go_to("03-16 12:00")
    gm.post("run")
    assert (coming(campaign)[0], campaign.paused) == (2, True)
    assert told(campaign, "turn-late") == []


@pytest.mark.parametrize(("fields", "deadline"), [({}, "03-13"), ({"keep": "on"}, "03-06")])
def test_the_button_says_what_an_early_turn_uses_up(campaign, gm, fields, deadline):
    page = gm.get("clock").text
    assert "The next would be: Sat, 13 Mar, 20:00." in page
    assert "Keep the deadline (Sat, 6 Mar, 20:00)" in page
    assert gm.post("run", **fields).redirect_chain == [(gm.url("turn", 1), 302)]
    assert coming(campaign) == (2, f"{deadline} 20:00")


def test_the_button_clicked_twice_plays_one_turn(campaign, gm):
    gm.post("run", turn=1)
    assert "had already been played" in gm.post("run", turn=1).text
    assert coming(campaign)[0] == 2


@pytest.mark.parametrize(
    ("change", "deadline"),
    [
        ({"weekday": "4", "time": "18:30", "zone": "Europe/Moscow"}, "03-05 15:30"),
        ({"weekday": "2"}, "03-10 20:00"),
        ({"pace": "daily"}, "03-03 20:00"),
    ],
)
def test_a_new_schedule_moves_the_deadline_and_tells_the_players(campaign, gm, change, deadline):
    assert "The schedule is saved." in gm.post("clock", **SCHEDULE | change).text
    assert coming(campaign) == (1, deadline)
    assert told(campaign, "rescheduled") == PLAYERS


def test_saving_the_same_schedule_keeps_an_extension(campaign, gm):
    gm.post("extend", seen=deadline_on_page(gm), by="24")
    assert "The schedule is saved." in gm.post("clock", **SCHEDULE).text
    assert coming(campaign) == (1, "03-07 20:00")
    assert told(campaign, "rescheduled") == []


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("clock", SCHEDULE | {"zone": "Mars/Olympus"}),
        ("clock", SCHEDULE | {"time": "25:00"}),
        ("clock", SCHEDULE | {"weekday": "7"}),
        ("clock", SCHEDULE | {"weekday": "1", "turn": 9}),
        ("extend", {"seen": utc("03-06 20:00").isoformat(), "by": "-24"}),
        ("extend", {"seen": "soon", "by": "24"}),
        ("pause", {"pause": "", "turn": 9}),
    ],
)
def test_a_bad_or_stale_form_says_so_and_changes_nothing(campaign, gm, route, fields):
    complaint = re.compile(r'class="[^"]*\berror[^"]*"')
    assert not complaint.search(gm.get("clock").text)
    assert complaint.search(gm.post(route, **fields).text)
    assert (*coming(campaign), campaign.paused) == (1, "03-06 20:00", False)


@pytest.mark.parametrize("route", ["clock", "extend", "pause", "run"])
def test_a_player_cannot_touch_the_clock(campaign, route):
    fields = SCHEDULE | {"weekday": "1", "pause": "", "by": "24", "seen": utc("03-06 20:00")}
    assert Visitor(campaign, "west").post(route, **fields).status_code == 404
    assert (*coming(campaign), campaign.paused) == (1, "03-06 20:00", False)
