"""What a sound scenario means: its values, and the defaults of those left out."""

import pytest

from accounts.models import User
from accounts.people import create_account
from armies.store import load_armies
from campaign.maps import land_of
from rulebook.hexes import Hex
from rulebook.terms import Role
from tests.exchange.documents import FULL, GONE, changed, read
from tests.support import division, found

ARMY = "domains[0].armies[0]"
UNITS = [{"type": "human-bowman"}, {"type": "human-light-cavalry"}]
LEAST = {
    "format": "sunset-scenario/1",
    "slug": "least",
    "name": "Least",
    "map": {"columns": 2, "rows": 2, "terrain": "hills"},
    "domains": [
        {
            "name": "A",
            "armies": [{"name": "B", "hex": "0101", "divisions": [{"name": "C", "units": UNITS}]}],
        }
    ],
}


def first_army(document):
    return read(document).domains[0].armies[0]


def test_the_defaults_of_a_campaign():
    war = read(LEAST)
    assert (war.timezone, war.pace, war.week, war.options) == ("UTC", "weekly", 1, {})
    assert (war.rules.preset, war.rules.scale) == ("sunset-lands", "platoon")
    assert (war.gm, war.domains[0].player) == (None, None)
    assert set(war.land.terrain) == {"hills"}
    assert war.dice_seed != read(LEAST).dice_seed


def test_the_defaults_of_an_army():
    army = first_army(LEAST)
    [only] = army.divisions
    assert (army.stance, army.order.pace, army.order.route) == ("defensive", "normal", ())
    assert army.leader == only.commander
    assert (army.leader.leadership, army.leader.strategy, army.leader.morale) == (4, 0, 0)
    assert only.roles == set(Role)
    assert [unit.men for unit in only.units] == [30, 15]


def test_every_value_given_is_read():
    war = read(FULL)
    assert (war.timezone, war.pace, war.week) == ("Europe/Berlin", "daily", 12)
    assert (war.rules.preset, war.rules.scale, war.dice_seed) == ("acks", "company", "marches")
    assert war.land.terrain_at(Hex(3, 3)) == "hills"
    assert war.land.rivers == ((Hex(4, 4), Hex(4, 5)),)
    assert war.domains[0].colour == "#aa11ff"
    army = first_army(FULL)
    assert (army.stance, army.order.pace) == ("evasive", "forced")
    assert army.order.waypoints == (Hex(1, 3), Hex(5, 5))
    assert [officer.name for officer in army.officers] == ["Anna", "Bert", "", "Page"]
    assert [unit.men for unit in army.units] == [100, 100, 60]


def test_roles_left_out_are_chosen_around_those_given():
    assert [d.roles for d in first_army(FULL).divisions] == [
        {Role.REAR},
        {Role.VANGUARD, Role.MAIN},
    ]
    four = [division(), division(), division(roles=["vanguard"]), division()]
    roles = [set(d.roles) for d in first_army(changed(f"{ARMY}.divisions", four)).divisions]
    assert roles[2] == {Role.VANGUARD}
    assert sorted(role for [role] in roles) == ["main", "main", "rear", "vanguard"]


def test_a_leader_with_a_commanders_name_is_that_commander():
    army = first_army(changed(f"{ARMY}.leader", {"name": "bert"}))
    assert army.leader == army.divisions[0].commander


def test_too_many_divisions_waive_the_limit_and_say_so():
    war = read(changed(f"{ARMY}.leader.leadership", 1))
    assert war.domains[0].armies[0].limit_waived
    assert war.notes == ["“Levy” has more divisions than its leader's leadership: limit waived."]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (f"{ARMY}.stance", "Evasive "),
        (f"{ARMY}.hex", "1.1"),
        (f"{ARMY}.divisions[0].units[0].men", 100.0),
        ("domains[1].player", None),
        ("comment", GONE),
    ],
)
def test_other_ways_to_write_the_same(place, value):
    assert read(changed(place, value)) == read(FULL)


@pytest.mark.django_db
def test_what_is_stored_is_what_was_read():
    campaign, war = found(FULL), read(FULL)
    assert load_armies(campaign) == war.domains[0].armies
    assert land_of(campaign) == war.land
    assert (campaign.turn, campaign.rules) == (12, war.rules)


@pytest.mark.django_db
def test_named_people_are_seated_and_new_ones_get_no_password():
    create_account("ANNA", "a long road")
    seats = found(FULL).seats.values_list("user__username", "domain__name", "is_gm")
    assert set(seats) == {("Мастер", None, True), ("ANNA", "Уезд", False)}
    assert not User.objects.get(username="Мастер").has_usable_password()
