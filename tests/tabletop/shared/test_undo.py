"""Who may take a step back, how far, and what it leaves."""

import pytest

from tabletop import playing
from tabletop.models import Step
from tabletop.playing import Actor, bar_to_undoing, undo
from tabletop.tables import set_closed
from tests.tabletop.shared.toy import Hide, Next, Throw, Toy
from tests.tabletop.support import BLUE, RED, REFEREE, refused_with, state_of, take
from tests.web.reading import send, text

RED_REFEREE = Actor("gm", 0, True)
NOT_YOURS = "table-undo-not-yours"

RULES = {
    "a side undoes its own step": (0, False, RED, None),
    "but not the enemy's": (0, False, BLUE, NOT_YOURS),
    "nor a neutral referee's": (None, False, RED, NOT_YOURS),
    "a referee undoes anybody's": (1, False, REFEREE, None),
    "even if he plays": (1, False, RED_REFEREE, None),
    "any player may ask to undo a step that showed a secret": (0, True, BLUE, None),
}


@pytest.mark.parametrize(("side", "reveals", "actor", "bar"), RULES.values(), ids=RULES)
def test_who_may_undo(side, reveals, actor, bar):
    refusal = bar_to_undoing(Step(side=side, reveals=reveals, before={}), actor)
    assert (refusal and refusal.code) == bar


@pytest.mark.parametrize(
    ("by", "asking", "undone"),
    [
        (RED, [RED], False),
        (RED, [BLUE], False),
        (BLUE, [RED_REFEREE], False),
        (REFEREE, [BLUE], False),
        (RED, [RED, BLUE], True),
        (RED, [BLUE, RED_REFEREE], True),
        (RED, [REFEREE], True),
        (REFEREE, [REFEREE], True),
    ],
)
def test_a_step_that_showed_a_secret_needs_both_sides_or_a_neutral_referee(
    table, by, asking, undone
):
    step = take(table, Next(reveals=True), by=by)
    for actor in asking:
        undo(table.pk, actor, step.number)
    assert (state_of(table) == Toy()) == undone


def test_one_side_cannot_agree_with_itself_and_a_request_lapses(west, east):
    table = west.table
    step = take(table, Next(reveals=True), by=RED)
    assert "Ask to undo" in text(west.get("ages-sheet"))
    assert "↶" not in text(send(west.get("ages-sheet"), step=step.number))
    assert "Agree to undo" in text(east.get("ages-sheet"))
    with refused_with("table-undo-asked"):
        undo(table.pk, RED_REFEREE, step.number)
    undo(table.pk, RED, take(table, Throw(0), by=RED).number)
    assert "Blue asks to undo step 1" in text(send(east.get("ages-sheet"), step=step.number))
    assert state_of(table) != Toy()


def test_agreeing_to_undo_one_step_is_told_and_is_no_request_to_undo_the_one_before(west, east):
    table = west.table
    first, second = (take(table, Next(reveals=True), by=RED).number for _ in range(2))
    send(west.get("table-log"), step=second)
    page = send(east.get("table-log"), step=second)
    assert all(said in text(page) for said in (f"step {second} is undone", "↶ Ask to undo"))
    assert f'name="step" value="{first}"' in page.text
    send(page, step=first)
    assert state_of(table).round == Toy().round + 1


def test_steps_come_back_one_by_one_to_the_start(table):
    states, numbers = [], []
    for action in (Hide(0, "oak"), Throw(1), Next()):
        states.append(state_of(table))
        numbers.append(take(table, action).number)
    for state, number in zip(states[::-1], numbers[::-1], strict=True):
        undo(table.pk, REFEREE, number)
        assert state_of(table) == state
    assert state_of(table) == Toy()


def test_only_the_latest_step_is_undone_and_only_once(table):
    first, second = take(table, Throw(0), by=RED), take(table, Throw(0), by=RED)
    with refused_with("table-moved-on"):
        undo(table.pk, RED, first.number)
    with refused_with(NOT_YOURS):
        undo(table.pk, BLUE, second.number)
    undo(table.pk, RED, second.number)
    with refused_with("table-moved-on"):
        undo(table.pk, RED, second.number)


def test_undo_goes_only_so_deep(table, monkeypatch):
    monkeypatch.setattr(playing, "UNDO_DEPTH", 2)
    oldest, *latest = (take(table, Throw(0)).number for _ in range(3))
    for number in reversed(latest):
        undo(table.pk, REFEREE, number)
    with refused_with("table-undo-too-deep"):
        undo(table.pk, REFEREE, oldest)


def test_undoing_does_not_reroll(table):
    step = take(table, Throw(0))
    first = state_of(table).scores
    undo(table.pk, REFEREE, step.number)
    set_closed(table.pk, table.owner, True)  # Nor does a notice shift the dice.
    set_closed(table.pk, table.owner, False)
    take(table, Throw(0))
    assert state_of(table).scores == first
    take(table, Throw(0))
    assert state_of(table).scores != first * 2


def test_a_watcher_and_a_closed_table_do_and_undo_nothing(table):
    step = take(table, Next())
    for actor, code in (
        (Actor("guest", None, False), "table-only-watching"),
        (RED, "table-closed"),
    ):
        with refused_with(code):
            undo(table.pk, actor, step.number)
        with refused_with(code):
            take(table, Next(), by=actor)
        set_closed(table.pk, table.owner, True)


def test_a_full_table_takes_no_more_but_notices_do_not_fill_it(table, monkeypatch):
    monkeypatch.setattr(playing, "MAX_STEPS", 2)
    for closed in (True, False):
        set_closed(table.pk, table.owner, closed)
    take(table, Next())
    take(table, Next())
    with refused_with("too-many-steps"):
        take(table, Next())


def test_the_button_is_offered_to_him_who_may_press_it_and_the_step_stays_in_the_log(west, east):
    take(west.table, Throw(0), 1, 2, by=RED)
    assert "Undo" not in text(east.get("ages-sheet"))
    page = send(west.get("ages-sheet"), step=west.table.version)
    assert "undone by west" in text(page)
    assert "Red throws 1 2" in text(page)
    assert state_of(west.table) == Toy()
