"""Starting tables, keeping lists, and the ways in."""

import re

import pytest
from django.urls import reverse

from rulebook import codec
from rulebook.tabletop.games import GAMES
from sunset.web.tabletop.qr import qr_code
from tabletop import rosters, tables
from tabletop.models import Roster, Table
from tabletop.rosters import new_roster
from tests.support import Visitor, found, scenario
from tests.tabletop.support import nothing_stored
from tests.web.reading import Page, landed_on, send, text, typed
from tests.web.seating import come_in, link_for

HALL, LISTS = reverse("table-games"), reverse("table-lists")


def do(phone, action, roster=None, query="", **fields):
    named = {"list": roster.key} if roster else {}
    return phone.client.post(LISTS + query, {"do": action, **named, **fields})


@pytest.mark.parametrize(("place", "side"), [("0", 0), ("1", 1), ("neutral", None)])
def test_a_table_is_started_once_with_its_owner_as_referee(west, place, side):
    page = west.client.get(HALL)
    for _ in range(2):
        sheet = send(page, name="", place=place)
    assert "Invite the other player" in text(sheet)
    seat = Table.objects.get(owner=west.user).seats.get()
    assert (seat.user, seat.side, seat.referee) == (west.user, side, True)
    send(west.client.get(HALL), name="", place=place)
    assert Table.objects.filter(owner=west.user).count() == 2


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"name": "я" * 81}, "80 characters"),
        ({"name": "Fine", "game": "chess"}, "not one of the available"),
        ({"name": "Fine", "place": "watching"}, "no longer open"),
        ({"name": "Fine"}, "as many tables as one account may: 1"),
    ],
)
def test_a_table_that_is_refused_says_why(gm, monkeypatch, fields, why):
    monkeypatch.setattr(tables, "MAX_TABLES", 1)
    with nothing_stored():
        page = send(gm.client.get(HALL), **fields)
    assert why in text(page)
    assert typed(page, "name") == fields["name"]


@pytest.mark.parametrize("game", GAMES)
def test_a_list_starts_empty_or_from_a_sample_once(west, game):
    for had, (code, make) in enumerate([("", GAMES[game].roster), *GAMES[game].samples.items()]):
        for _ in range(2):
            answer = do(west, "new", game=game, sample=code, had=had)
        roster = Roster.objects.latest("pk")
        assert answer.url == reverse(f"{game}-list", args=[roster.key])
        assert codec.load(GAMES[game].roster, roster.record) == make()
        assert Roster.objects.count() == had + 1


def test_a_list_is_copied_renamed_and_deleted(west):
    roster = new_roster(west.user, "ages", "Ё" * 80, GAMES["ages"].samples["carthage"]())
    for _ in range(2):
        do(west, "copy", roster, name=roster.name, had=1)
    copy = Roster.objects.exclude(pk=roster.pk).get()
    assert copy.name == "Ё" * 70 + " (copy)"
    assert copy.record == Roster.objects.get(pk=roster.pk).record
    do(west, "rename", copy, name=" <b>Mine ")
    do(west, "delete", roster)
    assert list(Roster.objects.values_list("name", flat=True)) == ["<b>Mine"]
    assert "<b>Mine" in text(west.client.get(LISTS))


@pytest.mark.parametrize("action", ["copy", "rename", "reprice", "delete"])
def test_another_persons_list_is_as_one_that_is_gone(west, east, action):
    roster = new_roster(east.user, "ages", "Secret")
    with nothing_stored():
        page = do(west, action, roster, name="Mine")
    assert "has been deleted" in text(page)
    assert "Secret" not in text(page)


def test_a_refused_list_keeps_what_was_typed(west, monkeypatch):
    monkeypatch.setattr(rosters, "MAX_ROSTERS", 1)
    roster = new_roster(west.user, "ages", "Army")
    with nothing_stored():
        full = do(west, "new", game="shturm", name="One more")
        long = do(west, "rename", roster, name="я" * 81)
    assert "as many lists as one account may: 1" in text(full)
    assert b'value="One more"' in full.content
    assert "я" * 81 in long.content.decode()


def test_a_list_for_a_table_is_priced_by_its_gm_and_leads_back(table, west):
    old, query = new_roster(west.user, "ages", "Old"), f"?table={table.key}"
    do(west, "new", query=query, game="ages")
    do(west, "reprice", old, query)
    assert {roster.priced_by for roster in Roster.objects.all()} == {table.owner}
    assert "Back to the table “Friday night”" in text(west.client.get(LISTS))
    table.seats.filter(user=west.user).delete()
    assert "Friday night" not in text(west.client.get(LISTS + query))
    do(west, "reprice", old, query)
    assert Roster.objects.get(pk=old.pk).priced_by == west.user


def test_a_campaign_shows_nothing_of_tables_and_a_gms_link_does_not_open_them(table):
    campaign = found(scenario())
    west = Visitor(campaign, "west", "West")
    home = west.client.get("/", follow=True)
    assert landed_on(home) == "map"
    assert HALL not in Page(home).links
    linked = come_in(link_for(Visitor(campaign, "gm"), "West", "west"))
    for url in (reverse("campaigns"), reverse("account")):
        assert Page(west.client.get(url)).links.count(HALL) == 1
        assert HALL not in Page(linked.get(url)).links
    inside = [reverse("table-log", args=[table.key]), reverse("table-join", args=[table.token])]
    for url in (HALL, LISTS, *inside):
        assert linked.get(url).status_code in (403, 404), url


def test_a_qr_code_has_its_three_corner_marks_inside_a_quiet_margin():
    drawn = qr_code("https://example.org/tables/join/" + "x" * 32, "A <link>")
    size = int(re.search(r'viewBox="0 0 (\d+)', drawn)[1])
    assert "A &lt;link&gt;" in drawn
    for x, y in ((4, 4), (size - 11, 4), (4, size - 11)):
        assert f"M{x} {y}h7v1" in drawn
        assert f"M{x + 2} {y + 3}h3v1" in drawn
