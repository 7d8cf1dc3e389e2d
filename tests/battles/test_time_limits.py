"""A choice that is not made in time is made by the plan."""

from datetime import timedelta

import pytest

from campaign.seats import unseat_player
from sunset.turns import battles, clock, tasks
from tests.battles.support import (
    EAST,
    WEST,
    confirm,
    last_answer,
    nothing_changes,
    prompt_of,
    step,
    the_fight,
)
from tests.clock.support import sweep
from tests.support import everything_stored
from tests.web.conftest import NOW
from tests.web.reading import send, text

HOUR, SECOND = timedelta(hours=1), timedelta(seconds=1)
RAN_OUT = "Time ran out"


@pytest.fixture
def wait(clock):
    return clock.shift


def stage(campaign):
    return the_fight(campaign).row.stage


def test_after_48_hours_the_plan_chooses_and_only_the_late_side_is_told(
    campaign, key, west, east, gm, wait
):
    wait(10 * HOUR)
    confirm(east.get("battle", key))
    wait(38 * HOUR - SECOND)
    with nothing_changes():
        sweep()
    before = the_fight(campaign)
    wait(SECOND)
    sweep()
    assert last_answer(before) == before.plans_answer(before.question_for(*before.progress.waiting))
    told = [RAN_OUT in text(reader.get("battle", key)) for reader in (west, east, gm)]
    assert told == [True, False, True]


def test_the_next_choice_gets_its_own_time_even_after_an_outage(campaign, key, west, wait):
    wait(100 * HOUR)
    sweep()
    with nothing_changes():
        sweep()
    page = west.get("battle", key)
    assert (prompt_of(page).round, page.context["view"].due_at) == (1, NOW + 148 * HOUR)


def test_the_gm_sets_the_hours(campaign, key, west, east, gm, wait):
    send(gm.get("battles"), choice_hours="6")
    assert "Hours for a choice: 6" in text(gm.get("orders"))
    for player in (west, east):
        confirm(player.get("battle", key))
    moment = the_fight(campaign).moment
    wait(6 * HOUR - SECOND)
    sweep()
    assert the_fight(campaign).moment == moment
    wait(SECOND)
    sweep()
    assert the_fight(campaign).moment != moment


@pytest.mark.parametrize("hours", ["0", "337", "soon", ""])
def test_impossible_hours_are_refused(gm, hours):
    with nothing_changes():
        refused = send(gm.get("battles"), choice_hours=hours)
    assert list(refused.context["form"].errors) == ["choice_hours"]


@pytest.mark.parametrize("how", ["pause", "hold"])
def test_the_time_stands_still_and_then_starts_afresh(campaign, key, gm, wait, how):
    if how == "pause":
        gm.post("pause", pause="")
    else:
        step(gm.get("battle", key), hold="")
    wait(60 * HOUR)
    with nothing_changes():
        sweep()
    if how == "pause":
        gm.post("pause")
    else:
        step(gm.get("battle", key), release="")
    wait(48 * HOUR - SECOND)
    sweep()
    assert stage(campaign) == "deploying"
    wait(SECOND)
    sweep()
    assert stage(campaign) == "fighting"


def test_celerys_sweep_queues_a_task_that_may_run_twice(campaign, key, wait, monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.time_out, "delay", lambda *args: queued.append(args))
    tasks.sweep()
    assert queued == []
    wait(48 * HOUR)
    tasks.sweep()
    assert queued == [(campaign.pk, key)]
    tasks.time_out(*queued[0])
    assert stage(campaign) == "fighting"
    with nothing_changes():
        tasks.time_out(*queued[0])


def test_a_battle_that_fails_is_rolled_back_and_backs_off_and_its_gm_is_told_once(
    campaign, key, gm, wait, monkeypatch
):
    def broken(*_args):
        raise RuntimeError

    wait(48 * HOUR)
    before = everything_stored()
    with monkeypatch.context() as patched:
        patched.setattr(battles, "_tell", broken)
        for minutes in (1, 2, 4):
            assert clock.sweep() == ([], 1)
            wait(minutes * 60 * SECOND - SECOND)
            assert clock.sweep() == ([], 0)
            wait(SECOND)
    after = everything_stored()
    assert after["notify.Message"].pop()["code"] == "battle-failed"
    after["battles.Battle"][0].update(failures=0, retry_at=None)
    assert after == before
    page = gm.get("inbox")
    assert "The battle in 0605 could not go on" in text(page)
    assert gm.url("battle", key) in page.text
    sweep()
    assert (stage(campaign), the_fight(campaign).row.failures) == ("fighting", 0)


def test_a_domain_with_no_player_is_waited_for_only_once(campaign, wait):
    unseat_player(campaign.pk, EAST, "gm")
    wait(48 * HOUR)
    sweep()
    fight = the_fight(campaign)
    assert [fight.progress.grips[fight.side_of(each)] for each in (WEST, EAST)] == [
        "rounds",
        "plan",
    ]
