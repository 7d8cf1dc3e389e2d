"""Renaming, splitting, merging and reorganising, and the officers that the GM adds."""

import pytest

from rulebook.armies import SERIALS_PER_DOMAIN
from tests.support import (
    Visitor,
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


@pytest.fixture
def campaign():
    def led(*names):
        return [division(name, commander={"name": f"Sir {name}"}) for name in names]

    return found(
        scenario(
            domain(
                "West",
                "west",
                army("Host", "0205", *led("Van", "Main", "Rear"), officers=[{"name": "Aide"}]),
                army("Reserve", "0205", *led("Spare")),
                army("Pair", "0205", *led("Left", "Right")),
                army("Far", "0909"),
            ),
            domain("East", "east", army("Raiders", "0305", stance="offensive", route=["0205"])),
        )
    )


@pytest.fixture
def keys(campaign):
    """Of West's officers and divisions by name, and of their units as `Van 1`."""
    named = {}
    for host in (stored_army(campaign, name) for name in ("Host", "Reserve", "Pair")):
        named |= {o.name: campaign.key("officer", o.serial) for o in host.officers}
        for part in host.divisions:
            named[part.name] = campaign.key("division", part.serial)
            for number, unit in enumerate(part.units, start=1):
                named[f"{part.name} {number}"] = campaign.key("unit", unit.serial)
    return named


def change(visitor, route, **changes):
    return send(visitor.get(route, visitor.key("Host")), **changes)


def shape(campaign, name):
    return {d.name: len(d.units) for d in stored_army(campaign, name).divisions}


def refusal(visitor, route, **changes):
    before = everything_stored()
    refused = change(visitor, route, **changes)
    assert everything_stored() == before
    return refused


@pytest.mark.parametrize("name", ["Великая рать", "HOST", "Raiders"])
def test_an_army_takes_any_name_that_its_own_domain_has_free(campaign, west, name):
    assert "The army is renamed" in text(change(west, "rename", name=name))
    assert campaign.army_set.filter(name=name, domain__name="West").count() == 1


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("reserve", "You already have an army named “reserve”"),
        ("x" * 81, "80 characters long at most"),
        ("a\tb", "cannot hold line breaks"),
        (" ", "required"),
    ],
)
def test_a_bad_name_is_refused_and_kept(west, name, why):
    refused = refusal(west, "rename", name=name)
    assert why in text(refused)
    assert typed(refused, "name") == name


def test_a_division_splits_off_and_the_player_is_told_of_mended_roles(campaign, west, keys):
    going = {keys["Rear 1"]: "on", keys["Rear 2"]: "on"}
    done = change(west, "split", name="Flank", leader=keys["Sir Rear"], **going)
    assert shape(campaign, "Host") == {"Van": 2, "Main": 2}
    assert shape(campaign, "Flank") == {"Rear": 2}
    assert "Roles were changed to keep the marching order legal" in text(done)
    assert "Rear: vanguard, main body, rear guard" in text(done)


def test_one_unit_splits_off_under_a_free_officer(campaign, west, keys):
    change(west, "split", name="Scouts", leader=keys["Aide"], **{keys["Van 1"]: "on"})
    assert shape(campaign, "Host") == {"Van": 1, "Main": 2, "Rear": 2}
    assert stored_army(campaign, "Scouts").leader.name == "Aide"


@pytest.mark.parametrize(
    ("leader", "units", "why"),
    [
        ("Aide", [], "Choose at least one unit"),
        ("Sir Main", ["Van 1"], "Sir Main commands “Main”, which is staying"),
    ],
)
def test_an_impossible_split_is_refused_and_kept(west, keys, leader, units, why):
    fields = {"name": "Flank", "leader": keys[leader], **{keys[unit]: "on" for unit in units}}
    refused = refusal(west, "split", **fields)
    assert why in text(refused)
    assert {name: typed(refused, name) for name in fields} == fields


def test_a_domain_that_has_used_up_its_serials_cannot_overwrite_the_next(campaign, west, keys):
    campaign.domains.filter(name="West").update(last_serial=2 * SERIALS_PER_DOMAIN - 1)
    refused = refusal(west, "split", name="Flank", leader=keys["Aide"], **{keys["Van 1"]: "on"})
    assert "regrouped too many times" in text(refused)


def test_armies_in_one_hex_merge(campaign, west, keys):
    reserve = west.key("Reserve")
    done = change(west, "merge", other=reserve, leader=keys["Sir Spare"])
    assert list(shape(campaign, "Host")) == ["Van", "Main", "Rear", "Spare"]
    assert stored_army(campaign, "Host").leader.name == "Sir Spare"
    assert "Spare: main body" in text(done)
    assert west.get("sheet", reserve).status_code == 404


@pytest.mark.parametrize("other", ["Far", "Raiders", "Host"])
def test_an_army_elsewhere_an_enemy_or_itself_cannot_be_taken_in(west, other):
    assert "no longer open" in text(refusal(west, "merge", other=west.key(other)))


def test_too_many_divisions_are_refused_until_the_gm_waives_the_limit(campaign, west):
    refused = refusal(west, "merge", other=west.key("Pair"))
    assert "too many divisions (5): Sir Van has leadership 4" in text(refused)
    change(Visitor(campaign, "gm", "West"), "officers", waive="1")
    change(west, "merge", other=west.key("Pair"))
    assert len(shape(campaign, "Host")) == 5


def test_an_officer_whom_the_gm_adds_commands_a_new_division(campaign, west, keys):
    gm = Visitor(campaign, "gm", "West")
    assert "less than or equal to 8" in text(refusal(gm, "officers", leadership="9", name="Odo"))
    change(gm, "officers", name="Odo", strategy="3")
    odo = campaign.key("officer", stored_army(campaign, "Host").staff[-1].serial)
    new = {"name-new": "Guard", "commander-new": odo, keys["Main 1"]: "new"}
    done = change(west, "reorganise", **new)
    assert shape(campaign, "Host") == {"Van": 2, "Main": 1, "Rear": 2, "Guard": 1}
    assert "Odo (leadership 4, strategy +3" in text(done)


def test_units_move_to_another_army_and_an_empty_division_is_dissolved(campaign, west, keys):
    moves = {keys["Rear 1"]: keys["Spare"], keys["Rear 2"]: keys["Van"]}
    done = change(west, "reorganise", **moves, **{f"name-{keys['Van']}": "Front"})
    assert shape(campaign, "Host") == {"Front": 3, "Main": 2}
    assert shape(campaign, "Reserve") == {"Spare": 3}
    assert "Sir Rear" in [officer.name for officer in stored_army(campaign, "Host").staff]
    assert "Roles were changed" in text(done)


def test_an_impossible_reorganisation_is_refused_and_kept(west, keys):
    every_unit = [key for name, key in keys.items() if name[:-2] in ("Van", "Main", "Rear")]
    for fields, why in [
        ({f"commander-{keys['Main']}": keys["Sir Van"]}, "Sir Van can command only one division"),
        ({keys["Van 1"]: "new"}, "The new division needs a name"),
        ({keys["Van 1"]: "new", "name-new": "Guard"}, "“Guard” needs a commander"),
        ({"name-new": "Guard"}, "Send at least one unit"),
        (dict.fromkeys(every_unit, keys["Spare"]), "must keep at least one unit"),
    ]:
        refused = refusal(west, "reorganise", **fields)
        assert why in text(refused)
        assert {name: typed(refused, name) for name in fields} == fields


def test_an_army_in_a_battle_cannot_be_regrouped(campaign, west, keys):
    host = west.key("Host")
    filled = {
        "split": {"name": "Flank", "leader": keys["Aide"], keys["Van 1"]: "on"},
        "merge": {"other": west.key("Reserve")},
        "reorganise": {keys["Van 1"]: keys["Main"]},
    }
    pages = {route: west.get(route, host) for route in filled}
    with scouts_get("success"):
        play(campaign)
    before = everything_stored()
    for route, fields in filled.items():
        assert "“Host” is in a battle" in text(west.get(route, host))
        assert "“Host” is in a battle" in text(send(pages[route], **fields, turn=2)), route
    assert everything_stored() == before
