"""Orders that name places, and one that only changes the stance."""

import pytest

from tests.support import Visitor, army, domain, found, scenario, stored_army

pytestmark = pytest.mark.django_db


@pytest.fixture
def west():
    holds = [{"name": "Кром", "hex": "0903"}, {"name": "Lair", "hex": "1010", "hidden": True}]
    land = {"columns": 24, "rows": 12, "terrain": "grassland", "labels": {"0607": "Ёлкин брод"}}
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0205")),
            domain("East", "east", strongholds=holds),
            map=land,
        )
    )
    return Visitor(campaign, "west", "West")


def order(west, **fields):
    return west.post(
        "order", west.key("Host"), **{"pace": "normal", "stance": "defensive"} | fields
    )


def test_places_on_the_map_can_be_typed_among_hexes(west):
    order(west, waypoints="елкин брод 0805, КРОМ")
    assert stored_army(west.campaign, "Host").order.waypoints == ((6, 7), (8, 5), (9, 3))
    assert "0903" in west.get("hex", at="кром").context["place"].name


def test_a_hidden_stronghold_is_no_more_a_name_than_one_that_does_not_exist(west):
    for name in ("Lair", "Nowhere"):
        assert f"“{name}” is not the name of a hex" in order(west, waypoints=name).text
        assert f"“{name}” is not the name of a hex" in west.get("hex", at=name).text


def test_a_new_stance_with_no_route_is_an_order_to_hold(west):
    order(west, waypoints="", stance="evasive")
    host = stored_army(west.campaign, "Host")
    assert (host.stance, host.order.hold) == ("evasive", True)
