"""The GM closes a battle by entering the result of a game at a real table."""

import pytest

from battles.models import Battle
from rulebook.hexes import Hex
from tests.support import (
    army,
    division,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    scouts_get,
    stored_army,
)
from tests.web.reading import send, text, typed

FIELD = Hex(6, 5)


@pytest.fixture
def campaign():
    parts = map(division, ("Van", "Main", "Rear"))
    war = found(
        scenario(
            domain("West", "west", army("Host", "0603", *parts, stance="offensive", route=["6.9"])),
            domain("East", "east", army("Foe", "0605", division("Полк", "human-bowman"))),
        )
    )
    with scouts_get("marginal"):
        play(war)
    return war


@pytest.fixture
def key(campaign):
    return Battle.objects.get().key


@pytest.fixture
def page(gm, key):
    return gm.get("table", key)


def losing(campaign, name, *men):
    units = stored_army(campaign, name).units
    return {campaign.key("unit", u.serial): str(lost) for u, lost in zip(units, men, strict=False)}


def places(campaign):
    return [stored_army(campaign, name).hex for name in ("Host", "Foe")]


def test_losses_are_taken_and_the_loser_goes_back_the_way_it_came(campaign, page, east, gm):
    losses = losing(campaign, "Host", 12, 5) | losing(campaign, "Foe", 3)
    closed = send(page, winner=east.side, **losses)
    assert "result of a game at a real table" in text(closed)
    assert [stored_army(campaign, name).men for name in ("Host", "Foe")] == [163, 57]
    assert places(campaign) == [Hex(6, 4), FIELD]
    assert "winner: East" in text(gm.get("battles"))


def test_each_side_is_told_its_own_losses_in_full_and_the_enemys_in_sum(
    campaign, page, key, west, east
):
    send(page, winner=east.side, note="Well fought", **losing(campaign, "Host", 30, 30))
    ours, theirs = text(west.get("battle", key)), text(east.get("battle", key))
    for told in (ours, theirs):
        assert all(words in told for words in ("Winner: East", "Losses: 60 men", "Well fought"))
    assert "Host: Van" in ours
    assert "these divisions have new roles" in ours
    assert not any(words in theirs for words in ("Host", "Van", "light infantry", "new roles"))
    assert "result of the battle in 0605" in text(west.get("inbox"))


def test_the_gm_chooses_where_each_side_goes(campaign, page, west, east):
    send(page, winner=east.side, **{west.side: "stay", east.side: "0606"})
    assert places(campaign) == [FIELD, Hex(6, 6)]


def test_after_a_draw_nobody_retreats(campaign, page):
    assert "A draw" in text(send(page, winner="draw"))
    assert places(campaign) == [FIELD, FIELD]


def test_a_result_sent_twice_counts_once(campaign, page, west):
    result = {"winner": west.side, **losing(campaign, "Foe", 10)}
    send(page, **result)
    after_once = everything_stored()
    assert "already been published" in text(send(page, **result))
    assert everything_stored() == after_once


@pytest.mark.parametrize(
    ("lost", "why"),
    [
        ((31,), "less than or equal to 30"),
        ((-1,), "greater than or equal to 0"),
        (("half",), "whole number"),
        ((30, 30), "lost every man cannot be the winner"),
    ],
)
def test_an_impossible_result_is_refused_and_kept(campaign, page, east, lost, why):
    result = {"winner": east.side, "note": "Alas", **losing(campaign, "Foe", *lost)}
    before = everything_stored()
    refused = send(page, **result)
    assert why in text(refused)
    assert {name: typed(refused, name) for name in result} == result
    assert everything_stored() == before


def test_an_army_that_lost_every_man_is_gone(campaign, page, key, west, east):
    foe = east.key("Foe")
    send(page, winner=west.side, **losing(campaign, "Foe", 30, 30))
    assert "Destroyed: Foe" in text(east.get("battle", key))
    assert "You have no armies" in text(east.get("map"))
    assert east.get("sheet", foe).status_code == 404
    assert play(campaign).turn.number == 2


def test_held_armies_stand_until_it_is_closed_and_then_march_again(campaign, gm, key, west, east):
    send(gm.get("battle", key), hold="")
    waiting = send(east.get("order", east.key("Foe")), waypoints="0905")
    assert "Once it is published, marches to 0905" in text(waiting)
    play(campaign)
    assert places(campaign) == [FIELD, FIELD]
    send(gm.get("table", key), winner=west.side)
    assert "No orders" in text(west.get("map"))
    send(west.get("order", west.key("Host")), waypoints="0305")
    play(campaign)
    assert places(campaign) == [Hex(3, 5), Hex(9, 5)]
