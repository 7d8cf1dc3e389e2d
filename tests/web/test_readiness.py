"""The GM's page of orders: who is ready, who has acted and who is silent."""

import pytest

from tests.support import Visitor, army, domain, found, play, scenario
from tests.web.reading import send, text


@pytest.fixture
def campaign():
    return found(
        scenario(
            domain("West", "west", army("Holders", "0101")),
            domain("East", "east", army("Marchers", "0112", route=["2412", "0112"])),
            domain("North", "north", army("Sleepers", "2401")),
        )
    )


def entries(gm):
    """What the page says from each player's name to the next one's."""
    _top, _, rest = text(gm.get("orders")).partition(" west ")
    west, _, rest = rest.partition(" east ")
    east, _, north = rest.partition(" north ")
    return west, east, north


def test_t8_holding_marching_on_and_silence_are_told_apart(campaign, west, east, gm):
    play(campaign)
    send(west.get("order", west.key("Holders")), hold="")
    send(east.get("map"), ready="")
    holding, marching, silent = entries(gm)
    assert all(words in holding for words in ("has given orders", "Holding its", "new order"))
    assert all(words in marching for words in ("ready", "Marching to 0112", "standing order"))
    assert "not ready" not in marching
    assert all(words in silent for words in ("silent this turn", "No orders"))


def test_ready_can_be_taken_back_and_lasts_one_turn(campaign, west, gm):
    west.post("ready", ready="")
    assert "Not ready yet: East North" in text(gm.get("clock"))
    west.post("ready")
    assert "Not ready yet: West East North" in text(gm.get("clock"))
    west.post("ready", ready="")
    play(campaign)
    assert "silent this turn" in entries(gm)[0]


def test_t8_an_order_that_the_gm_gives_does_not_break_the_players_silence(campaign, gm):
    stand_in = Visitor(campaign, "gm", "North")
    send(stand_in.get("order", stand_in.key("Sleepers")), hold="")
    north = entries(gm)[2]
    assert "silent this turn" in north
    assert "Holding its ground" in north
