"""Dry runs, and turns that wait for the GM."""

from datetime import timedelta

import pytest

from rulebook.weather import Spell
from sunset.desk.conditions import declare_weather
from sunset.turns import battles
from sunset.turns.clock import sweep
from tests.battles.support import confirm, letters, nothing_changes, the_fight
from tests.support import Visitor, act
from tests.umpire.support import exported, go_back, without
from tests.web.reading import landed_on, send, text


@pytest.fixture
def waiting(campaign, gm, clock):
    """The deadline has passed with approval switched on. The players' cookies are still good."""
    send(gm.get("clock"), wanted="1")
    campaign.refresh_from_db()
    campaign.choice_hours = 24 * 14
    campaign.deadline = campaign.slot = campaign.deadline - timedelta(days=7)
    campaign.save()
    campaign.battle_set.update(due_at=campaign.deadline + timedelta(days=1))
    clock.move_to(campaign.deadline + timedelta(minutes=1))
    assert sweep() == ([], 0)
    campaign.refresh_from_db()
    return campaign


def test_a_dry_run_stores_nothing_and_shows_what_the_turn_then_does(campaign, gm):
    with nothing_changes():
        foreseen = gm.get("dry-run")
    assert "Battles that would be decided first" in text(foreseen)
    real = gm.post("run")
    assert foreseen.context["whole"].scouting == real.context["whole"].scouting != ()
    assert foreseen.context["turn"].tracks == real.context["turn"].tracks
    assert foreseen.context["settled"] == real.context["settled"] != []


def test_until_approval_pages_messages_and_the_deadline_are_held(waiting, west, clock):
    deadline, before = waiting.deadline, without(exported(waiting), "messages")
    clock.shift(timedelta(days=3))
    assert sweep() == ([], 0) and not battles.overdue()
    waiting.refresh_from_db()
    assert (waiting.turn, waiting.deadline) == (2, deadline)
    assert without(exported(waiting), "messages") == before
    assert letters(waiting).count(("GM", "turn-awaits")) == 1
    assert west.get("turn", 2).status_code == 404
    assert "Turn 2 has been played" not in text(west.get("inbox"))
    assert "With the GM" in text(west.get("map"))


def test_no_player_can_change_what_the_gm_is_reviewing(waiting, west, key):
    page = west.get("battle", key)
    with nothing_changes():
        assert "with the GM for approval" in text(confirm(page))
        held = west.post("order", west.key("Host"), hold="", stance="evasive", pace="normal")
        assert "with the GM for approval" in text(held)


def test_approving_plays_what_was_shown_once_and_is_not_called_late(waiting, gm, west, clock):
    due, page = waiting.deadline, gm.get("dry-run")
    clock.shift(timedelta(days=2))
    done = send(page, approve="")
    assert landed_on(done) == "turn"
    assert done.context["whole"].scouting == page.context["whole"].scouting
    waiting.refresh_from_db()
    assert (waiting.turn, waiting.awaiting_since) == (3, None)
    assert waiting.deadline == due + timedelta(days=7)
    assert "Turn 2 has been played" in text(west.get("inbox"))
    assert ("GM", "turn-late") not in letters(waiting)
    with nothing_changes():
        assert "Nothing was saved" in text(send(page, approve=""))


def test_an_approval_of_a_turn_that_has_since_been_changed_is_refused(waiting, gm):
    page = gm.get("dry-run")
    declare_weather(act(waiting), Spell("rain", 8, 14))
    with nothing_changes():
        again = send(page, approve="")
    assert "something has changed" in text(again)
    assert landed_on(send(again, approve="")) == "turn"


def test_a_choice_that_the_gm_makes_for_a_side_needs_a_fresh_look_too(waiting, gm, key):
    page = gm.get("dry-run")
    confirm(Visitor(waiting, "gm", "West").get("battle", key))
    assert any(the_fight(waiting).progress.pending)
    with nothing_changes():
        again = send(page, approve="")
    assert "something has changed" in text(again)
    assert landed_on(send(again, approve="")) == "turn"


def test_reopening_gives_the_players_a_day(waiting, gm, west, key):
    due = waiting.deadline
    send(gm.get("dry-run"), reopen="")
    waiting.refresh_from_db()
    assert waiting.deadline == due + timedelta(days=1, minutes=1)
    assert "Orders are open again" in text(west.get("inbox"))
    confirm(west.get("battle", key))
    assert any(the_fight(waiting).progress.pending)


def test_switching_approval_off_lets_the_clock_play_the_turn(waiting, gm):
    send(gm.get("clock"), wanted="0")
    assert [played.turn.number for played in sweep()[0]] == [2]


def test_the_gms_own_button_waits_too_and_a_rewind_takes_the_call_back(campaign, gm):
    send(gm.get("clock"), wanted="1")
    before = exported(campaign)
    review = gm.post("run")
    assert landed_on(review) == "dry-run" and campaign.turns.count() == 1
    send(review, approve="")
    go_back(campaign, 2)
    assert without(exported(campaign), "rewinds") == without(before, "rewinds")
