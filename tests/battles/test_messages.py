"""Who is written to at each step of a battle."""

from datetime import timedelta

from tests.battles.support import (
    EAST,
    WEST,
    confirm,
    hand_over,
    letters,
    step,
    won_by,
)
from tests.clock.support import sweep
from tests.support import play
from tests.web.reading import Page, text


def both(code):
    return [("East", code), ("West", code)]


def test_a_side_is_called_when_the_other_has_moved_the_battle_on(campaign, key, west, east):
    confirm(west.get("battle", key))
    assert letters(campaign) == []
    page = confirm(east.get("battle", key))
    assert letters(campaign) == [("West", "battle-waits")]
    inbox = west.get("inbox")
    assert "The battle in 0605 is waiting for your choice" in text(inbox)
    assert west.url("battle", key) in Page(inbox).links
    hand_over(page)
    hand_over(west.get("battle", key))
    assert letters(campaign) == [("GM", "battle-review")]


def test_calls_do_not_pile_up_and_end_with_the_battle(campaign, clock):
    clock.shift(timedelta(hours=48))
    sweep()
    assert letters(campaign) == both("battle-waits")
    clock.shift(timedelta(hours=48))
    sweep()
    assert letters(campaign) in (both("battle-waits"), [("GM", "battle-review")])
    play(campaign)
    assert [letter for letter in letters(campaign) if letter[0] != "GM"] == both("battle-closed")


def test_nobody_is_called_to_a_held_battle_until_it_goes_on(campaign, key, gm):
    step(gm.get("battle", key), hold="")
    assert letters(campaign) == both("battle-umpired")
    step(gm.get("terms", key), type="skirmish")
    assert letters(campaign) == sorted(both("battle-umpired") * 2)
    step(gm.get("battle", key), release="")
    assert letters(campaign) == sorted(both("battle-umpired") * 3 + both("battle-waits"))


def test_an_amendment_is_silent_and_publication_is_not(campaign, key, gm):
    side = won_by(campaign, WEST).side_of(EAST)
    page = step(gm.get("amend", key), note="Stay", **{f"retreat-{side}": "stay"})
    assert letters(campaign) == []
    step(page, publish="")
    assert letters(campaign) == both("battle-closed")


def test_holding_a_finished_battle_does_not_call_the_gm_again(campaign, key, gm):
    step(step(gm.get("battle", key), finish=""), hold="")
    assert letters(campaign).count(("GM", "battle-review")) == 1


def test_a_void_battle_is_announced(campaign, key, gm):
    step(gm.get("void", key))
    assert letters(campaign) == both("battle-closed")
