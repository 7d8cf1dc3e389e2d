"""What a new map does to a game that is under way."""

from dataclasses import replace

import pytest

from armies import orders
from armies.store import load_wounded
from campaign.locking import locked
from campaign.maps import Label, land_of, owners_of
from campaign.models import Edit, Note
from campaign.notes import pin_note
from rulebook.armies import Order
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from rulebook.terms import MarchPace, Stance
from sunset.desk.land import replace_map
from sunset.desk.strongholds import load_holds
from sunset.notify.models import Message
from tests.battles.support import EAST, FIELD, WEST, the_fight, war
from tests.support import Visitor, act, everything_stored, fight_out, play, stored_army
from tests.web.reading import Page, send, text, typed


def remap(campaign, water=(), size=(24, 12), labels=()):
    hexes = HexMap(*size, ()).hexes()
    land = HexMap(*size, tuple("water" if place in water else "grassland" for place in hexes))
    with locked(campaign.pk) as held:
        moved = replace_map(held, "gm", land, labels)
    campaign.refresh_from_db()
    return moved


def march(campaign, *waypoints):
    way = orders.March(tuple(Hex(*place) for place in waypoints), MarchPace.FORCED)
    serial = stored_army(campaign, "Host").serial
    orders.order_march(act(campaign, WEST), serial, way, Stance.OFFENSIVE)


def test_the_same_map_changes_nothing(campaign):
    march(campaign, (2, 9))
    before = everything_stored()
    assert (remap(campaign), everything_stored()) == ([], before)


@pytest.mark.parametrize("radius", [0, 1, 2])
def test_a_flooded_army_goes_to_the_nearest_land_and_only_its_domain_is_told(campaign, radius):
    home = Hex(2, 5)
    [moved] = remap(campaign, [p for p in land_of(campaign).hexes() if p.distance(home) <= radius])
    assert moved == stored_army(campaign, "Host")
    assert moved.hex.distance(home) == radius + 1
    assert land_of(campaign).is_land(moved.hex)
    assert [message.domain.name for message in Message.objects.all()] == ["West"]


def test_a_smaller_map_takes_in_what_was_beyond_its_edge(campaign):
    [moved] = remap(campaign, size=(10, 4), water=[Hex(2, 5)])[1:]
    assert (moved.name, moved.hex) == ("Дружина", Hex(10, 4))
    assert [(hold.name, hold.hex, hold.hidden) for hold in load_holds(campaign)] == [
        ("Keep", Hex(3, 4), False),
        ("Den", Hex(10, 4), True),
    ]
    assert owners_of(campaign.live_domains) == {}


def test_longer_names_for_hexes_are_no_difference(campaign):
    remap(campaign, size=(100, 12))
    assert Edit.objects.get(code="map-changed").particulars == {"count": 1 + 76 * 12}


def test_a_route_goes_round_new_water(campaign):
    march(campaign, (2, 9))
    assert remap(campaign, [Hex(2, 7)]) == []
    order = stored_army(campaign, "Host").order
    assert (order.route[-1], order.pace) == (Hex(2, 9), MarchPace.FORCED)
    assert Hex(2, 7) not in order.route
    play(campaign)
    assert stored_army(campaign, "Host").hex == Hex(2, 9)


@pytest.mark.parametrize(
    "change",
    [
        {"water": [Hex(2, 9)]},
        {"water": [Hex(column, 7) for column in range(1, 25)]},
        {"size": (24, 8)},
    ],
    ids=["its goal floods", "a strait cuts it", "its goal is cut off"],
)
def test_a_route_that_cannot_be_marched_is_cleared(campaign, west, change):
    march(campaign, (2, 9))
    remap(campaign, **change)
    assert stored_army(campaign, "Host").order == Order()
    assert "Need orders" in text(west.get("map"))


def test_a_past_turn_keeps_its_map_and_labels(campaign, west):
    remap(campaign, labels=[Label(Hex(20, 2), "Old Name")])
    played_on = land_of(campaign)
    play(campaign)
    for columns in (12, 11, 10):
        remap(campaign, size=(columns, 6))
    page = west.get("history", 1)
    assert page.context["geography"].land == played_on
    assert "Old Name" in text(page)
    assert "Old Name" not in text(west.get("map"))


@pytest.mark.parametrize(("place", "name"), [(Hex(20, 9), "2009"), (Hex(120, 5), "12005")])
def test_a_note_beyond_the_edge_can_be_read_and_taken_down(campaign, west, place, name):
    pin_note(campaign.pk, west.user.pk, place, "A ford")
    remap(campaign, size=(14, 6))
    page = west.get("hex", at=name)
    assert (typed(page, "text"), "no longer on the map" in text(page)) == ("A ford", True)
    send(page, remove="")
    assert not Note.objects.exists()


@pytest.mark.parametrize("change", [{"water": [FIELD]}, {"size": (5, 12)}])
def test_an_open_battle_keeps_its_hex(change):
    campaign = war()
    before = everything_stored()
    with pytest.raises(Refusal, match="battle-hex-lost"):
        remap(campaign, **change)
    assert everything_stored() == before


def test_an_open_battle_keeps_the_retreat_that_the_gm_gave():
    campaign = war()
    row = the_fight(campaign).row
    row.retreats = [[WEST, None], [EAST, [6, 6]]]
    row.save()
    with pytest.raises(Refusal, match="retreat-hex-lost"):
        remap(campaign, [Hex(6, 6)])


def test_a_battle_left_on_an_island_is_still_wound_up():
    campaign = war()
    remap(campaign, FIELD.neighbours())
    play(campaign)
    assert the_fight(campaign).row.stage == "published"


def test_the_wounded_move_with_the_shore():
    campaign = war()
    fight_out(campaign, the_fight(campaign).row.key)
    before = load_wounded(campaign)
    remap(campaign, size=(3, 3))
    assert load_wounded(campaign) == [replace(each, hex=Hex(3, 3)) for each in before] != []


@pytest.mark.parametrize("change", [{"size": (4, 3)}, {"water": [FIELD, *FIELD.neighbours()]}])
def test_every_page_of_the_past_still_opens_and_the_game_goes_on(change):
    campaign = war()
    key = the_fight(campaign).row.key
    fight_out(campaign, key)
    readers = [Visitor(campaign, "west", "West"), Visitor(campaign, "gm")]
    for reader in readers:
        pin_note(campaign.pk, reader.user.pk, FIELD, "We fought here")
    remap(campaign, **change)
    for reader in readers:
        pages = [reader.get("map"), reader.get("turn", 1), reader.get("battle", key)]
        links = {link for page in pages for link in Page(page).links}
        links = {link for link in links if link.startswith(reader.url("map"))}
        assert {reader.url("history", 1), reader.url("hex") + "?at=0605"} <= links
        assert reader.side == "gm" or any("/reports/1/" in link for link in links)
        for link in links:
            assert reader.client.get(link).status_code == 200, link
    play(campaign)
    assert campaign.turn == 3
