"""A chore is done by one process at a time, and outlives its faults."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from sunset.upkeep import chores, marks
from sunset.upkeep.models import Mark
from sunset.words.chores import TITLES

CHORE = chores.Chore("test", f"{__name__}.work", f"{__name__}.wanted")
work, wanted = Mock(), Mock()


@pytest.fixture(autouse=True)
def _fresh(db):
    for step in (work, wanted):
        step.reset_mock(side_effect=True)


def test_while_somebody_is_at_it_nobody_else_begins():
    work.side_effect = lambda: chores.do(CHORE)
    assert chores.do(CHORE) and chores.do(replace(CHORE, wanted=""))
    assert work.call_count == 2


def test_one_whose_doer_died_is_taken_up_when_the_lease_ends(go_to):
    work.side_effect = [SystemExit, None]
    with pytest.raises(SystemExit):
        chores.do(CHORE)
    for now, calls in (("03-03 12:04", 1), ("03-03 12:05", 2)):
        go_to(now)
        chores.do(CHORE)
        assert work.call_count == calls


@pytest.mark.parametrize("step", [work, wanted], ids=["working", "looking"])
def test_a_fault_is_noted_and_after_a_rest_cleared(step, go_to):
    step.side_effect = OSError("No room")
    assert not chores.do(CHORE)
    step.side_effect = None
    chores.do(CHORE)
    assert Mark.objects.get().fault == "OSError: No room"
    go_to("03-03 12:01")
    chores.do(CHORE)
    assert Mark.objects.get().fault == ""


def test_celery_gets_chores_only_while_no_server_keeps_them(go_to):
    assert chores.unkept() == chores.CHORES
    marks.note(marks.KEEPER)
    assert chores.unkept() == ()
    go_to("03-03 12:03")
    assert chores.unkept() == chores.CHORES


def test_each_has_a_title_for_the_status_page():
    assert TITLES.keys() == {chore.name for chore in chores.CHORES}
