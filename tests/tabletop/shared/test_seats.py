"""Joining by a link, moving, leaving, and the owner's powers."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.people import account_named
from tabletop import seating, tables
from tabletop.models import Table
from tabletop.seating import Place, join, leave, move, place_of, unseat
from tests.tabletop.shared.toy import Hide
from tests.tabletop.support import Phone, nothing_stored, refused_with, take
from tests.web.reading import Page, landed_on, send, text, typed

NEW = {"name": "Ёжик", "password": "a long road", "language": "en", "timezone": "UTC"}
NOT_FREE, OWNER_ONLY = "table-side-not-free", "table-owner-only"


def link(table):
    table.refresh_from_db()
    return reverse("table-join", args=[table.token])


def places(table):
    return {seat.user.username: place_of(seat) for seat in table.seats.all()}


def come(table, name, place):
    table.refresh_from_db()
    join(table.pk, table.token, account_named(name), place)


def put(table, by, name, place):
    move(table.pk, account_named(by), name, place)


@pytest.fixture
def begun(table):
    take(table, Hide(1, "acorn"))
    return table


def test_a_visitor_makes_an_account_and_takes_the_empty_side(table, gm):
    table.seats.filter(side=1).delete()
    assert link(table).encode() in gm.get("ages-sheet").content
    with nothing_stored():
        page = Client().get(link(table))
    assert "Red west Blue No player yet" in text(page)
    sheet = send(page, **NEW)
    assert landed_on(sheet) == "ages-sheet"
    assert "Ёжик takes a side: Blue." in text(sheet)
    assert "Invite the other player" not in text(gm.get("ages-sheet"))
    with nothing_stored():
        assert landed_on(page.client.post(link(table), {"place": "0"}, follow=True)) == "ages-sheet"
    assert landed_on(page.client.get("/", follow=True)) == "table-games"


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"place": "1"}, "Only the table's owner can seat you"),
        ({"place": "neutral"}, "Only the table's owner can do this"),
        ({"name": "west"}, "is taken"),
    ],
)
def test_a_refused_visitor_gets_no_account_and_keeps_what_he_typed(begun, fields, why):
    with nothing_stored():
        page = send(Client().get(link(begun)), **NEW | fields)
    assert why in text(page)
    assert typed(page, "name") == (NEW | fields)["name"]


def test_before_the_game_anybody_takes_any_side(table):
    come(table, "guest", Place.BLUE)
    put(table, "west", "west", Place.BLUE)
    put(table, "gm", "gm", Place.RED)
    put(table, "gm", "gm", Place.BLUE)
    assert set(places(table).values()) == {Place.BLUE}


def test_once_it_has_begun_no_way_leads_a_player_to_the_enemys_side(begun):
    with refused_with(NOT_FREE):
        put(begun, "west", "west", Place.BLUE)
    with refused_with(OWNER_ONLY):
        put(begun, "west", "west", Place.NEUTRAL)
    with refused_with(OWNER_ONLY):
        put(begun, "west", "east", Place.WATCHING)
    leave(begun.pk, account_named("east"))
    put(begun, "west", "west", Place.WATCHING)
    with refused_with(NOT_FREE):
        put(begun, "west", "west", Place.BLUE)
    leave(begun.pk, account_named("west"))
    for name in ("west", "west under another name"):
        account_named(name)
        with refused_with(NOT_FREE):
            come(begun, name, Place.BLUE)
    come(begun, "west", Place.WATCHING)
    assert b"acorn" not in Phone(begun, "west").get("table-log").content


def test_a_side_that_nobody_has_played_is_free_to_one_who_has_seen_no_secrets(begun):
    begun.seats.filter(side=1).delete()
    leave(begun.pk, account_named("west"))
    with refused_with(NOT_FREE):
        come(begun, "west", Place.BLUE)
    come(begun, "guest", Place.WATCHING)
    put(begun, "guest", "guest", Place.BLUE)
    assert places(begun)["guest"] is Place.BLUE


def test_an_owner_who_plays_cannot_look_while_his_enemy_is_seated(table, west):
    put(table, "gm", "gm", Place.RED)
    take(table, Hide(1, "acorn"))
    for place in (Place.BLUE, Place.NEUTRAL):
        with refused_with("table-enemy-seated"):
            put(table, "gm", "gm", place)
    put(table, "gm", "east", Place.WATCHING)
    put(table, "gm", "gm", Place.NEUTRAL)
    told = text(west.get("table-log"))
    assert "gm is now a neutral referee, and sees the secrets of both sides." in told
    assert "gm has had a seat with secrets earlier" in told


def test_the_owner_appoints_a_referee_and_takes_that_back(begun, gm, west):
    gm.post("table-seats", "move", who="west", place="neutral")
    assert b"acorn" in west.get("table-log").content
    gm.post("table-seats", "move", who="west", place="0")
    assert b"acorn" not in west.get("table-log").content
    assert not begun.seats.get(user=west.user).referee
    steps = begun.steps.count()
    gm.post("table-seats", "move", who="west", place="0")
    assert begun.steps.count() == steps


def test_the_owner_always_keeps_his_seat(table, gm):
    with refused_with("table-owner-stays"):
        leave(table.pk, gm.user)
    with refused_with("table-owner-stays"):
        unseat(table.pk, gm.user, "gm")
    with refused_with("table-owner-stays"):
        put(table, "gm", "gm", Place.WATCHING)


def test_one_who_is_unseated_loses_the_table_and_its_link(table, gm, east):
    old = link(table)
    assert old.encode() not in east.get("table-seats").content
    gm.post("table-seats", "unseat", who="east")
    assert [east.client.get(url).status_code for url in (old, east.url("table-log"))] == [404, 404]
    assert "no longer at this table" in text(gm.post("table-seats", "unseat", who="east"))


def test_a_link_is_renewed_once_and_stops_one_who_has_it_open(table, gm):
    old, guest = table.token, account_named("guest")
    gm.post("table-seats", "renew", token=old)
    new = link(table)
    gm.post("table-seats", "renew", token=old)
    assert old not in new
    assert link(table) == new
    with refused_with("table-link-stopped"):
        join(table.pk, old, guest, Place.RED)


def test_the_link_of_a_table_that_is_left_alone_for_30_days_makes_no_account(table, gm):
    def left_for(days):
        Table.objects.update(changed_at=timezone.now() - timedelta(days=days))
        return Client().get(link(table)).status_code

    assert (left_for(29), left_for(31)) == (200, 404)
    guest = account_named("guest")
    with refused_with("table-link-stopped"):
        join(table.pk, table.token, guest, Place.WATCHING)
    assert gm.client.get(link(table)).status_code == 302
    tables.renew_link(table.pk, gm.user, table.token)
    assert Client().get(link(table)).status_code == 200


def test_a_table_seats_only_so_many(table, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SEATS", 3)
    account_named("guest")
    with refused_with("table-full"):
        come(table, "guest", Place.WATCHING)


@pytest.mark.parametrize("do", ["move", "unseat", "renew", "rename", "close", "reopen", "delete"])
def test_a_player_has_none_of_the_owners_powers(table, west, do):
    fields = {"who": "east", "place": "0", "name": "Mine", "token": table.token}
    with nothing_stored():
        assert "Only the table's owner" in text(west.post("table-seats", do, **fields))


def test_a_table_is_renamed_closed_and_only_then_deleted(table, gm, west):
    too_long = gm.post("table-seats", "rename", name="я" * 81)
    assert "80 characters" in text(too_long)
    assert typed(too_long, "name") == "я" * 81
    gm.post("table-seats", "rename", name="<b>Ёж")
    assert "now called “<b>Ёж”" in text(west.get("table-log"))
    with refused_with("table-close-first"):
        tables.delete_table(table.pk, gm.user)
    gm.post("table-seats", "close")
    assert Client().get(link(table)).status_code == 404
    gm.post("table-seats", "delete")
    assert not Table.objects.exists()
    assert User.objects.count() == 3


@pytest.mark.parametrize(
    "route", ["game-table", "table-log", "table-log-file", "table-seats", "table-values"]
)
def test_a_stranger_learns_nothing_of_a_table(table, route):
    stranger = Phone(table, "stranger")
    nowhere = stranger.client.get(reverse(route, args=["0" * 16]))
    with nothing_stored():
        for answer in (stranger.get(route), stranger.post(route, "close")):
            assert (answer.status_code, Page(answer).text) == (404, Page(nowhere).text)
    assert Client().get(stranger.url(route)).url.startswith(reverse("sign-in"))
