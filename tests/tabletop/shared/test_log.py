"""The whole log, on pages and as a file, and what it costs to show."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.people import account_named
from sunset.web.tabletop import log
from tabletop.playing import undo
from tabletop.rosters import new_roster
from tests.tabletop.shared.toy import Hide, Next, Throw
from tests.tabletop.support import BLUE, RED, Phone, laid, take
from tests.web.reading import text


@pytest.mark.parametrize("route", ["ages-sheet", "table-log", "table-log-file"])
def test_a_secret_is_read_by_its_side_and_a_neutral_referee_alone(table, route):
    table.seats.create(user=account_named("guest"))
    take(table, Hide(1, "acorn"), by=BLUE)

    def reads(name):
        return b"acorn" in Phone(table, name).get(route).content

    assert [name for name in ("gm", "west", "east", "guest") if reads(name)] == ["gm", "east"]
    table.seats.filter(referee=True).update(side=0)
    assert not reads("gm")


def test_pages_hold_every_step_once_the_newest_first(table, west, monkeypatch):
    monkeypatch.setattr(log, "STEPS_A_PAGE", 2)
    assert "Nothing has happened yet" in text(west.get("table-log"))
    for _ in range(5):
        take(table, Next())
    pages = [west.get("table-log", page=page).context["steps"] for page in ("x", 2, 99)]
    assert [[step.number for step in page] for page in pages] == [[5, 4], [3, 2], [1]]


def test_the_file_has_every_die_with_its_reasons_the_oldest_first(table, west):
    take(table, Hide(0, "<b>Ёж"), by=RED)
    undo(table.pk, RED, take(table, Throw(0), 2, 5, by=RED).number)
    file = west.get("table-log-file")
    assert file["Content-Disposition"] == 'attachment; filename="Friday night.txt"'
    rows = file.content.decode("utf-8-sig").splitlines()
    assert rows[:2] == ["Friday night", "Three Ages of Rome"]
    assert rows[4] == "  Hidden: <b>Ёж (secret)"
    assert rows[6].endswith("undone by west")
    assert rows[7:] == [
        "  Red throws d6 [2] [5] → 3, 6 (needs 4+) (real dice)",
        "    +2 Pikes (our value)",
        "    −1 Red",
    ]


def test_queries_do_not_grow_with_the_log_the_tables_or_the_lists(table, west):
    routes = ("ages-sheet", "table-log", "table-log-file", "table-seats", "table-values")
    urls = [*map(west.url, routes), reverse("table-games"), reverse("table-lists")]

    def counted(call, *args, **kwargs):
        with CaptureQueriesContext(connection) as queries:
            call(*args, **kwargs)
        return len(queries)

    def counts():
        step = counted(take, table, Throw(0), by=RED)
        return step, [counted(west.client.get, url) for url in urls]

    few = counts()
    for number in range(6):
        take(table, Throw(1))
        laid("ages")
        new_roster(west.user, "ages", "Army")
        table.seats.create(user=account_named(f"guest {number}"))
    assert counts() == few
