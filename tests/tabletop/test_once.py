"""Two phones that act at the same instant cannot damage a game."""

from functools import partial

import pytest

from accounts.people import account_named
from rulebook.refusal import Refusal
from tabletop.books import enter_values
from tabletop.models import Entries, Roster, Table
from tabletop.playing import Shown, act, undo
from tabletop.rosters import new_roster
from tabletop.seating import Place, join
from tabletop.tables import open_table
from tests.clock.support import race
from tests.tabletop.shared.toy import Hide, Next, Throw, toy_game
from tests.tabletop.support import BLUE, RED, laid, state_of, take

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table():
    with toy_game():
        yield laid("ages")


def outcomes(*calls):
    """For each, "done" or its refusal's code."""

    def tried(call):
        try:
            call()
        except Refusal as refusal:
            return refusal.code
        return "done"

    return sorted(race(*(partial(tried, call) for call in calls)))


def acting(table, actor, action):
    return partial(act, table.pk, actor, action, Shown(table.version, state_of(table).moment))


def test_two_sides_at_once_both_count_and_one_step_sent_twice_counts_once(table):
    both = acting(table, RED, Hide(0, "oak")), acting(table, BLUE, Hide(1, "ash"))
    assert outcomes(*both) == ["done", "done"]
    assert state_of(table).hidden == ["oak", "ash"]

    both = acting(table, RED, Next()), acting(table, BLUE, Next())
    assert outcomes(*both) == ["done", "table-done-already"]
    assert state_of(table).round == 2

    both = acting(table, RED, Next()), acting(table, BLUE, Next(reveals=True))
    assert outcomes(*both) == ["done", "table-moved-on"]
    assert state_of(table).round == 3


def test_an_undo_races_another_undo_and_a_step(table):
    take(table, Throw(0), 1, 2, by=RED)
    undoing = partial(undo, table.pk, RED, take(table, Throw(0), 3, 4, by=RED).number)
    assert outcomes(undoing, undoing) == ["done", "table-moved-on"]
    assert state_of(table).scores == [1, 2]

    undoing = partial(undo, table.pk, RED, 1)
    undone = outcomes(undoing, acting(table, BLUE, Hide(1, "ash"))) == ["done", "done"]
    assert state_of(table).scores == ([] if undone else [1, 2])
    assert state_of(table).hidden == ["", "ash"]


def test_one_of_two_newcomers_gets_the_free_side(table):
    table.seats.filter(side=1).delete()
    take(table, Hide(0, "oak"))
    guests = [partial(join, table.pk, table.token, account_named(n), Place.BLUE) for n in "ab"]
    assert outcomes(*guests) == ["done", "table-side-not-free"]


def test_a_persons_own_forms_sent_at_once_lose_and_double_nothing(table):
    gm = table.owner
    race(*[partial(open_table, gm, "ages", "Saturday", had=1)] * 2)
    race(*[partial(new_roster, gm, "ages", "Army", had=0)] * 2)
    assert (Table.objects.count(), Roster.objects.count()) == (2, 1)

    keys = ("ages.cost.pikes", "ages.cost.rabble")
    saving = [partial(enter_values, gm, "ages", {key: ("", "3")}) for key in keys]
    assert outcomes(*saving, acting(table, RED, Next())) == ["done"] * 3
    assert Entries.objects.get().values == dict.fromkeys(keys, "3")
    assert sorted(table.steps.values_list("number", flat=True)) == [1, 2, 3]
