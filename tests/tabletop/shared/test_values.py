"""Open values: reading what is typed, saving all or nothing, and telling the tables."""

import pytest
from django.urls import reverse

from rulebook.tabletop.book import OpenValue, open_values
from rulebook.tabletop.games import GAMES
from tabletop.books import book_of, enter_values
from tabletop.models import Entries
from tests.tabletop.shared.toy import Throw
from tests.tabletop.support import laid, nothing_stored, refused_with, take
from tests.web.reading import Page, send, text, typed

PIKES, RABBLE = "ages.cost.pikes", "ages.cost.rabble"
PAGE = reverse("open-values", args=["ages"])
WHOLE, HALVES = OpenValue("0", -3, 3), OpenValue("0", 0, 3, halves=True)


@pytest.mark.parametrize(
    ("value", "stored", "spellings"),
    [
        (HALVES, "1/2", ["0,5", "0.5", ",5", " 0.50 ", "1/2"]),
        (HALVES, "3", ["3", "3.0", "+3", "03"]),
        (HALVES, None, ["0.25", "3,5", "-0.5", "1/0", "1e0", "nan", "²", "٣", "1_0", "9" * 5000]),
        (WHOLE, "-3", ["-3", "−3", "–3"]),
        (WHOLE, None, ["0.5", "-4", "4", "-", ".", "a\0b"]),
        (OpenValue("a", options=("a", "b")), "b", ["b"]),
        (OpenValue("a", options=("a", "b")), None, ["c", "0"]),
    ],
)
def test_what_is_typed(value, stored, spellings):
    assert {value.read(each) for each in spellings} == {stored}


def test_a_gms_value_counts_from_then_on_and_is_labelled_and_told(table, gm, west):
    take(table, Throw(0), 1, 1)
    assert typed(send(gm.client.get(PAGE), **{PIKES: "3"}), PIKES) == "3"
    take(table, Throw(0), 1, 1)
    newest, notice, oldest = west.get("table-log").context["steps"]
    assert "Pikes: 3 GM's value" in text(west.get("table-log"))
    assert "changed open values" in notice.lines[0].text
    figures = [step.lines[0].modifiers[0] for step in (oldest, newest)]
    assert [(each.value, each.source) for each in figures] == [("+2", "ours"), ("+3", "entered")]
    assert "Pikes 3 GM's value" in text(west.get("table-values"))
    assert typed(west.client.get(PAGE), PIKES) == ""
    send(gm.client.get(PAGE), **{PIKES: ""})
    assert Entries.objects.get().values == {}


def test_only_the_gms_unfinished_tables_of_that_game_are_told(table, gm, west):
    others = [laid("shturm"), laid("ages", closed=True), laid("ages", state={"round": 4})]
    others.append(laid("ages", owner=west.user))
    enter_values(gm.user, "ages", {PIKES: ("", "3")})
    assert [each.steps.count() for each in (table, *others)] == [1, 0, 0, 0, 0]


def test_one_bad_value_saves_none_and_keeps_all_that_was_typed(gm):
    with nothing_stored():
        page = send(gm.client.get(PAGE), **{PIKES: "3", RABBLE: "1,5"})
    assert "Nothing was saved" in text(page)
    assert (typed(page, PIKES), typed(page, RABBLE)) == ("3", "1,5")
    with refused_with("not-a-choice"):
        enter_values(gm.user, "ages", {PIKES: ("", "3"), RABBLE: ("", "9")})


def test_a_stale_page_undoes_nothing_and_a_clash_is_asked_about(gm):
    stale = gm.client.get(PAGE)
    send(stale, **{PIKES: "3"})
    with nothing_stored():
        send(stale, **{PIKES: "3"})
    send(stale, **{RABBLE: "2"})
    assert Entries.objects.get().values == {PIKES: "3", RABBLE: "2"}
    with nothing_stored():
        clash = send(stale, **{PIKES: "1"})
    assert "“Pikes” has been changed since" in text(clash)
    send(clash, **{PIKES: typed(clash, PIKES)})
    assert Entries.objects.get().values == {PIKES: "1", RABBLE: "2"}


@pytest.mark.parametrize("game", GAMES)
def test_every_value_can_be_entered_at_once_and_comes_back_as_it_is_read(gm, game):
    values, url = open_values(game), reverse("open-values", args=[game])
    fields = {
        key: value.options[-1] if value.options else str(value.most - value.halves / 2)
        for key, value in values.items()
    }
    page = send(gm.client.get(url), **fields)
    shown, book = Page(page).form_with(next(iter(fields))).values, book_of(gm.user.pk, game)
    for key, value in values.items():
        stored = book.basis(key.partition(".")[2])
        assert (stored.value, stored.source) == (value.read(fields[key]), "entered")
        assert value.read(shown[key][0]) == stored.value
    assert len(shown) < 900, "Django refuses a form of more than 1,000 fields."


def test_there_are_no_values_of_other_games(gm):
    assert gm.client.get(reverse("open-values", args=["chess"])).status_code == 404
