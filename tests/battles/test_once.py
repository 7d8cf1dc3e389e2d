"""A choice or a GM's step that comes twice, late or at the same instant applies once."""

from datetime import timedelta
from functools import partial

import pytest

from armies.models import Report, Wounded
from battles import umpiring
from rulebook.battle.choices import Ask
from rulebook.refusal import Refusal
from sunset.turns import battles
from sunset.turns.play import run_turn
from sunset.web.player import battles as pages
from tests.battles.support import (
    BY_ROUNDS,
    EAST,
    WEST,
    aftermath_of,
    asking,
    confirm,
    hand_over,
    letters,
    logged,
    nothing_changes,
    the_fight,
    won_by,
)
from tests.clock.support import race, sweep
from tests.support import act, play, step_in, stored_army
from tests.web.reading import text

PASSED = "already been made"
racing = pytest.mark.django_db(transaction=True)


def test_a_choice_sent_twice_while_the_enemy_thinks_is_refused(key, west):
    page = west.get("battle", key)
    confirm(page)
    with nothing_changes():
        assert PASSED in text(confirm(page))


@pytest.mark.parametrize("button", [{}, {"by-plan": ""}, {"withdraw": ""}], ids=str)
def test_orders_sent_again_do_not_land_on_the_next_round(campaign, key, west, east, button):
    def two_rounds_to_go(fight, _question):
        return fight.machine.field.round == 2

    fight, _question = asking(campaign, Ask.ORDERS, two_rounds_to_go, grips=BY_ROUNDS)
    fight.row.attempt -= 1
    fight.start_over()
    fight.advance()
    fight.save()
    hand_over(east.get("battle", key))
    first_round = confirm(west.get("battle", key))
    assert "orders after round 2" in text(confirm(first_round, **{"by-plan": ""}))
    with nothing_changes():
        refused = confirm(first_round, **button)
    assert PASSED in text(refused)
    assert "orders after round 2" in text(refused)


def test_a_choice_after_the_plan_has_made_it_is_refused(key, west, clock):
    page = west.get("battle", key)
    clock.shift(timedelta(hours=48))
    sweep()
    with nothing_changes():
        assert PASSED in text(confirm(page))


def test_a_late_choice_that_comes_before_the_sweep_stands(campaign, key, west, clock):
    clock.shift(timedelta(hours=49))
    confirm(west.get("battle", key))
    sweep()
    fight = the_fight(campaign)
    assert [notice.side for notice in fight.notices] == [fight.side_of(EAST)]


def test_a_choice_after_the_next_turn_is_refused_and_the_report_shown(campaign, key, west):
    page = west.get("battle", key)
    play(campaign)
    with nothing_changes():
        refused = confirm(page)
    assert "Nothing was saved" in text(refused)
    assert refused.context["report"]


def test_the_plan_never_answers_in_place_of_a_choice_that_was_sent(
    campaign, key, west, monkeypatch
):
    """The GM lets the battle go on between the reading of the form and the taking of the lock."""
    page, choose = west.get("battle", key), pages.choose
    step_in(campaign, key, umpiring.hold, True)

    def released_first(*args):
        step_in(campaign, key, umpiring.hold, False)
        choose(*args)

    monkeypatch.setattr(pages, "choose", released_first)
    assert "GM is holding this battle" in text(confirm(page))
    assert the_fight(campaign).progress.pending == [None, None]


def outcome(call):
    try:
        call()
    except Refusal as refusal:
        return refusal.code
    return "done"


def choosing(campaign, serial):
    fight = the_fight(campaign)
    choice = partial(battles.choose, act(campaign, serial), fight.row.key, fight.moment, None)
    return partial(outcome, choice)


@racing
def test_two_tabs_of_each_side_at_one_instant_deploy_once(campaign):
    calls = [choosing(campaign, serial) for serial in (WEST, WEST, EAST, EAST)]
    results = race(*calls)
    assert sorted(results[:2]) == sorted(results[2:]) == ["choice-passed", "done"]
    assert the_fight(campaign).machine.field.round == 1


@racing
def test_a_choice_racing_its_time_limit_is_made_by_one_of_them(campaign, key, clock):
    clock.shift(timedelta(hours=48))
    time_out = partial(battles.time_out, campaign.pk, key)
    result, *_ = race(choosing(campaign, WEST), time_out, time_out)
    fight = the_fight(campaign)
    late = sorted(fight.setup.hosts[notice.side].domain for notice in fight.notices)
    assert late == {"done": [EAST], "choice-passed": [WEST, EAST]}[result]
    assert fight.machine.field.round == 1


@racing
def test_two_clicks_and_the_turn_publish_once(campaign, key):
    fight = won_by(campaign, WEST)
    tolls = aftermath_of(fight).bills[fight.side_of(EAST)].tolls
    left = stored_army(campaign, "Foe").men - sum(toll.absent for toll in tolls)
    assert left
    publish = partial(battles.umpire, act(campaign), key, fight.edition, umpiring.publish)
    *clicks, played = race(*[partial(outcome, publish)] * 2, partial(run_turn, campaign.pk, 2))
    assert played
    assert len(logged(campaign)) == clicks.count("done") <= 1
    assert stored_army(campaign, "Foe").men == left
    assert Report.objects.filter(battle=key).count() == 2
    assert not Wounded.objects.exists()
    assert letters(campaign) == [("East", "battle-closed"), ("West", "battle-closed")]
