"""An illegal order says why, keeps what was typed and stores nothing."""

import pytest

from armies.orders import March, order_march
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import Stance
from tests.support import (
    act,
    army,
    division,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    stored_army,
)
from tests.web.reading import landed_on, send, text, typed

CHOICES = {"pace": "forced", "start_day": "10", "halt_on_sighting": "on", "stance": "evasive"}


@pytest.fixture
def campaign():
    strait = {f"20{row:02}": "water" for row in range(1, 13)}
    return found(
        scenario(
            domain(
                "West",
                "west",
                army("Host", "0205", *map(division, "ABCD"), route=["0405"]),
                army("Pair", "0208", *map(division, "EF")),
            ),
            domain("East", "east", army("Дружина", "2205")),
            map={"columns": 24, "rows": 12, "terrain": "grassland", "hexes": strait},
        )
    )


@pytest.mark.parametrize(
    ("waypoints", "why"),
    [
        ("0305 2005", "Hex 2005 is water"),
        ("2505", "Hex 2505 is off the map, which runs from 0101 to 2412"),
        ("0000", "Hex 0000 is off the map"),
        ("0305 the-ford", "“the” is not the name of a hex. Write it like 0102"),
        ("35", "“35” is not the name of a hex"),
        ("0305 2305", "no way over land from 0305 to 2305"),
        ("0205", "already in 0205"),
        ("", "Tap a hex on the map"),
        (" ".join(["0305"] * 51), "too many waypoints"),
    ],
)
def test_a_march_that_cannot_be_made(west, waypoints, why):
    page, before = west.get("order", west.key("Host")), everything_stored()
    refused = send(page, waypoints=waypoints, **CHOICES)
    assert why in text(refused)
    assert typed(refused, "waypoints") == waypoints
    assert {name: typed(refused, name) for name in CHOICES} == CHOICES
    assert everything_stored() == before


def test_the_preview_gives_the_reason_before_anything_is_sent(west):
    preview = west.get("preview", west.key("Host"), waypoints="2005", pace="normal")
    assert "Hex 2005 is water" in text(preview)


@pytest.mark.parametrize(
    ("name", "roles", "why"),
    [
        (
            "Host",
            ["vanguard", "vanguard", "main", "rear"],
            "An army of 4 divisions needs 1 in its vanguard, and this one has 2 there",
        ),
        ("Host", ["vanguard", "main", "main", "main"], "needs 1 in its rear guard"),
        ("Host", ["vanguard", "main", [], "rear"], "each takes exactly one role"),
        ("Pair", ["vanguard", "rear"], "With one or two divisions"),
        ("Pair", [["vanguard", "main"], ["main", "rear"]], "With one or two divisions"),
    ],
)
def test_a_marching_order_against_the_rules(campaign, west, name, roles, why):
    keys = [campaign.key("division", d.serial) for d in stored_army(campaign, name).divisions]
    page, before = west.get("formation", west.key(name)), everything_stored()
    refused = send(page, stance="evasive", **dict(zip(keys, roles, strict=True)))
    assert why in text(refused)
    assert [typed(refused, key) or [] for key in keys] == roles
    assert typed(refused, "stance") == "evasive"
    assert everything_stored() == before


def test_anothers_army_takes_no_order(campaign, west):
    before = everything_stored()
    refused = west.post("order", west.key("Дружина"), waypoints="2305", **CHOICES)
    assert refused.status_code == 404
    assert "not yours to see" in text(refused)
    serial = stored_army(campaign, "Дружина").serial
    with pytest.raises(Refusal, match="no-such-army"):
        order_march(act(campaign, 1), serial, March((Hex(23, 5),)), Stance.EVASIVE)
    assert everything_stored() == before


def test_t3_an_order_from_before_the_last_turn_is_refused_with_the_new_situation(campaign, west):
    old_page = west.get("order", west.key("Host"))
    assert "Host 0205" in text(old_page)
    play(campaign)
    before = everything_stored()
    refused = send(old_page, waypoints="0909", **CHOICES)
    assert "this page was opened for turn 1, and the coming turn is now 2" in text(refused)
    assert "Host 0405" in text(refused)
    assert {name: typed(refused, name) for name in CHOICES} == CHOICES
    assert everything_stored() == before

    assert landed_on(send(refused, waypoints=typed(refused, "waypoints"))) == "map"
    assert stored_army(campaign, "Host").order.waypoints == (Hex(9, 9),)


def test_t3_a_stale_hold_leaves_a_form_that_can_still_order_a_march(campaign, west):
    old_page = west.get("order", west.key("Pair"))
    play(campaign)
    refused = send(old_page, hold="", waypoints="0909")
    assert "Nothing was saved" in text(refused)
    assert typed(refused, "waypoints") == "0909"


@pytest.mark.parametrize(
    ("route", "changes"), [("formation", {"stance": "evasive"}), ("rename", {"name": "Late"})]
)
def test_t3_other_stale_forms_are_refused_too(campaign, west, route, changes):
    old_page = west.get(route, west.key("Host"))
    play(campaign)
    before = everything_stored()
    refused = send(old_page, **changes)
    assert "Nothing was saved" in text(refused)
    assert {name: typed(refused, name) for name in changes} == changes
    assert everything_stored() == before


def test_t3_a_stale_ready_does_not_count_for_the_new_turn(campaign, west):
    old_page = west.get("map")
    play(campaign)
    before = everything_stored()
    assert "Nothing was saved" in text(send(old_page, ready=""))
    assert everything_stored() == before
