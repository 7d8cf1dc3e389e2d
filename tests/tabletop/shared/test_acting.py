"""Actions through the pages: real dice, forms sent twice or late, and the live pulse."""

import pytest

from tests.tabletop.shared.toy import Hide, Next, Throw
from tests.tabletop.support import BLUE, RED, nothing_stored, refused_with, state_of, take
from tests.web.reading import Page, send, text


@pytest.fixture
def asked(west):
    """West uses real dice, and is asked for two d6."""
    west.post("ages-sheet", "dice", real="1")
    with nothing_stored():
        return west.post("ages-sheet", "throw", side=0)


def test_real_dice_are_asked_for_throw_by_throw_and_stored_with_the_last(table, asked):
    assert "+2 Pikes our value" in text(asked)
    with nothing_stored():
        second = send(asked, die=["6", "1"])
    assert "Red throws 6 1 → 7, 2 needs 4+" in text(second)
    assert "real dice" in text(send(second, die="17"))
    assert state_of(table).scores == [6, 1, 17]


def test_the_rest_can_be_rolled(table, asked):
    send(send(asked, die=["6", "1"]), **{"roll-the-rest": ""})
    assert state_of(table).scores[:2] == [6, 1]
    assert [line["roll"].get("typed") for line in table.steps.get().lines] == [True, None]


@pytest.mark.parametrize("odd", ["0", "7", "", "x", "²", "a\0b", "9" * 99], ids=ascii)
def test_a_mistyped_die_is_asked_for_again(table, asked, odd):
    with nothing_stored():
        again = send(asked, die=["3", odd])
    assert "from 1 to 6" in text(again)
    assert b'value="3"' in again.content
    send(again, die=["3", "4"])
    assert state_of(table).scores == [3, 4]


def test_a_mistyped_die_keeps_the_throws_before_it(table, asked):
    again = send(send(asked, die=["6", "1"]), die="21")
    assert "from 1 to 20" in text(again)
    send(again, die="20")
    assert state_of(table).scores == [6, 1, 20]


def test_too_many_dice_are_refused(asked):
    with nothing_stored():
        assert "needs fewer dice" in text(send(asked, die=["1", "2", "3"]))


def test_the_last_die_sent_twice_counts_once(asked):
    send(asked, die=["1", "2"])
    with nothing_stored():
        assert "was not done again" in text(send(asked, die=["1", "3"]))


def test_each_browser_chooses_its_own_dice(table, asked, east):
    assert east.post("ages-sheet", "throw", side=1).status_code == 302
    assert state_of(table).scores


def test_a_form_sent_twice_applies_once_but_a_fresh_page_may_repeat_it(table, west):
    west.post("ages-sheet", "throw", side=0)
    with nothing_stored():
        assert "was not done again" in text(west.post("ages-sheet", "throw", side=0, version=0))
    west.post("ages-sheet", "throw", side=0)
    assert table.steps.count() == 2


def test_another_phones_step_stops_mine_only_if_it_moved_the_game_on(table, west):
    take(table, Throw(1), by=BLUE)
    assert west.post("ages-sheet", "throw", side=0, version=0).status_code == 302
    take(table, Next())
    for side in (0, "no longer a choice"):
        with nothing_stored():
            assert "has moved on" in text(west.post("ages-sheet", "throw", side=side, moment="1"))


@pytest.mark.parametrize(
    ("do", "fields", "why"),
    [
        ("throw", {"side": 1}, "Only that side's players"),
        ("throw", {"side": 2}, "Side: Ensure"),
        ("undo", {"step": "x"}, "has moved on"),
    ],
)
def test_a_refusal_says_why_and_stores_nothing(west, do, fields, why):
    with nothing_stored():
        assert why in text(west.post("ages-sheet", do, **fields))


def test_what_an_action_changed_before_its_refusal_is_thrown_away(table):
    with refused_with("table-not-your-side"):
        take(table, Hide(1, "oak"), by=RED)


def test_the_pulse_is_answered_with_nothing_until_the_table_changes(table, west):
    url = west.url("ages-sheet")
    headers = {"Table-Pulse": west.client.get(url).context["table"].pulse}
    assert west.client.get(url, headers=headers).status_code == 204
    take(table, Next())
    assert "Next round" in Page(west.client.get(url, headers=headers)).text
