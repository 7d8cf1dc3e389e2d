"""The field: its check, the actions that set it up, and its page."""

import random
from copy import deepcopy

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm import field_check
from rulebook.tabletop.shturm.field import DECORATIONS, Field, FieldObject, Kind, Place, Size
from rulebook.tabletop.shturm.fielding import muster
from rulebook.tabletop.shturm.landscaping import (
    MAX_OBJECTS,
    AddObject,
    AgreeToDensity,
    CountLanes,
    CrushObject,
    DescribeObject,
    PostSpotter,
    RemoveObject,
)
from rulebook.tabletop.shturm.lists import Company, Man, Running
from rulebook.tabletop.shturm.state import Fight, Harm, Health
from sunset.words.refusals import explain
from tests.tabletop.support import Phone, laid, played, state_of, take

NW, SE, CENTRE = Place.NORTH_WEST, Place.SOUTH_EAST, Place.CENTRE


def fight(*kinds, place=NW, begun=False, **field):
    things = [FieldObject(serial, Kind(kind), place) for serial, kind in enumerate(kinds, 1)]
    state = Fight(field=Field(things, len(things), **field))
    if begun:
        company = Company(staff=[Man(1)], bunker_spotters=1)
        state.forces = [muster("Red", company), muster("Blue", Company())]
    return state


def codes(state):
    found = field_check.faults(state)
    assert all("%(" not in explain(fault) for fault in found)
    return [fault.code.removeprefix("shturm-field-") for fault in found]


DENSITY = {
    "five objects and five decorations": (fight(*["house", "trees"] * 5), []),
    "a sixth object": (fight(*["house"] * 6), ["objects"]),
    "a sixth decoration": (fight(*["bushes"] * 6), ["decorations"]),
    "a low fence is a decoration": (fight(*["house"] * 5, "low-fence"), []),
    "a high fence is an object": (fight(*["house"] * 5, "high-fence"), ["objects"]),
    "trenches and wire are objects": (fight(*["trench", "wire"] * 3), ["objects"]),
    "one in the centre": (fight("hill", place=CENTRE), []),
    "two in the centre": (fight("hill", "trees", place=CENTRE), ["centre"]),
    "all agree to more": (fight(*["house", "trees"] * 6, agreed=[0, 1]), []),
    "one side agrees": (fight(*["house"] * 6, agreed=[1]), ["objects"]),
    "two lanes": (fight(lanes=2), []),
    "one lane": (fight(lanes=1), ["lanes"]),
    "no lane, whatever is agreed": (fight(lanes=0, agreed=[0, 1]), ["lanes"]),
}


@pytest.mark.parametrize("rule", DENSITY)
def test_density_and_lanes(rule):
    state, expected = DENSITY[rule]
    assert codes(state) == expected


@pytest.mark.parametrize(
    ("kind", "size", "legal", "illegal", "fault"),
    [
        ("hill", "area", 10, 10.01, "too-large"),
        ("hill", "height", 2, 2.1, "too-large"),
        ("high-fence", "length", 4, 4.5, "too-large"),
        ("high-fence", "height", 2, 2.5, "too-large"),
        ("high-fence", "height", 1, 0.99, "fence-not-high"),
        ("low-fence", "length", 4, 5, "too-large"),
        ("low-fence", "height", 0.99, 1, "fence-not-low"),
        ("water", "area", 10, 11, "too-large"),
        ("wire", "length", 4, 3, "wire-length"),
        ("wire", "length", 4, 5, "wire-length"),
        ("wire", "width", 0.5, 0.51, "too-large"),
        ("trench", "width", 1, 1.25, "too-large"),
        ("trench", "height", 0.5, 0.6, "too-large"),
    ],
)
def test_sizes_hold_whatever_is_agreed(kind, size, legal, illegal, fault):
    state = fight(kind, agreed=[0, 1])
    for inches, expected in ((legal, []), (illegal, [fault])):
        played("shturm", state, DescribeObject(1, NW, sizes={Size(size): inches}))
        assert codes(state) == expected


@pytest.mark.parametrize(
    ("kind", "inches", "height"),
    [("house", 2, False), ("house", 2.5, True), ("hill", 1, True), ("high-fence", 3, False)],
)
def test_what_is_a_height(kind, inches, height):
    thing = FieldObject(1, Kind(kind), NW, sizes={Size.HEIGHT: inches})
    assert field_check.is_a_height(thing) is height


def test_a_razed_object_does_not_count():
    state = fight(*["house"] * 6)
    state.harm = [Harm(3, razed=True)]
    assert codes(state) == []


def test_any_field_is_crowded_just_where_a_count_says_so():
    chance = random.Random(8)
    for _field in range(20):
        state = Fight()
        put = [(chance.choice(list(Kind)), chance.choice(list(Place))) for _each in range(32)]
        for kind, place in put:
            played("shturm", state, AddObject(kind, place))
        piles = [(kind in DECORATIONS, place) for kind, place in put if place is not CENTRE]
        expected = sum(piles.count(pile) > 5 for pile in set(piles)) + (32 - len(piles) > 1)
        assert len(codes(state)) == expected


def test_a_serial_is_never_used_again():
    state = fight("house", "hill")
    state.harm = [Harm(2, 1)]
    played("shturm", state, RemoveObject(2), side=1)
    played("shturm", state, AddObject(Kind.WATER, SE), side=0)
    assert [each.serial for each in state.field.objects] == [1, 3]
    assert state.harm == []


def test_agreement_is_given_once_and_can_be_taken_back():
    state = fight()
    for side in (1, 0, 1):
        played("shturm", state, AgreeToDensity(side), side=side)
    assert state.field.agreed == [0, 1]
    played("shturm", state, AgreeToDensity(0, False), side=0)
    assert state.field.agreed == [1]


@pytest.mark.parametrize(
    ("kind", "running"), [("wire", "tracks"), ("low-fence", "tracks"), ("low-fence", "half-tracks")]
)
def test_a_vehicle_crushes_a_segment(kind, running):
    state = fight(kind, begun=True)
    played("shturm", state, CrushObject(1, Running(running)), side=1)
    assert state.field.objects == []


def occupied(health=Health.FIT):
    state = fight("house", begun=True)
    state.forces[0].soldiers[0].inside, state.forces[0].soldiers[0].health = 1, health
    return state


def spotted():
    state = fight("bunker", "bunker", begun=True)
    played("shturm", state, PostSpotter(1, 0), side=0)
    return state


def test_the_dead_do_not_keep_a_house_on_the_field():
    state = occupied(Health.KILLED)
    played("shturm", state, RemoveObject(1))
    assert state.forces[0].soldiers[0].inside is None


REFUSED = [
    (fight(*["trees"] * MAX_OBJECTS), AddObject(Kind.HOUSE, SE), 0, "field-full"),
    (Fight(over=True), AddObject(Kind.HOUSE, SE), 0, "game-over"),
    (fight(), RemoveObject(1), 0, "no-such-object"),
    (occupied(), RemoveObject(1), 1, "occupied"),
    (spotted(), RemoveObject(1), 1, "not-your-side"),
    (fight("hill"), DescribeObject(1, SE, sizes={Size.AREA: 0}), 0, "size-range"),
    (fight("hill"), DescribeObject(1, SE, sizes={Size.WIDTH: 1}), 0, "not-a-choice"),
    (fight("hill"), DescribeObject(1, SE, "x" * 81), 0, "name-too-long"),
    (fight(), CountLanes(-1), 0, "not-a-choice"),
    (fight(), AgreeToDensity(1), 0, "not-your-side"),
    (fight("wire", begun=True), CrushObject(1, Running.HALF_TRACKS), 0, "not-crushed"),
    (fight("low-fence", begun=True), CrushObject(1, Running.WHEELS), 0, "not-crushed"),
    (fight("high-fence", begun=True), CrushObject(1, Running.TRACKS), 0, "not-crushed"),
    (fight("bunker"), PostSpotter(1, 0), 0, "not-begun"),
    (fight("house", begun=True), PostSpotter(1, 0), 0, "no-place-for-spotter"),
    (spotted(), PostSpotter(1, 0), 0, "no-place-for-spotter"),
    (spotted(), PostSpotter(2, 0), 0, "no-spotter"),
    (spotted(), PostSpotter(2, 1), 1, "no-spotter"),
]


@pytest.mark.parametrize(("state", "action", "side", "code"), REFUSED)
def test_an_illegal_action_names_its_rule_and_changes_nothing(state, action, side, code):
    tried = deepcopy(state)
    with pytest.raises(Refusal) as refused:
        played("shturm", tried, action, side=side)
    assert refused.value.code.endswith(code)
    assert "%(" not in explain(refused.value)
    assert tried == state


@pytest.fixture
def west(db):
    return Phone(laid("shturm"), "west")


def test_a_house_takes_two_taps_and_is_added_once(west):
    assert 'href="?place=north-west"' in west.get("shturm-field").text
    assert 'name="kind" value="house"' in west.get("shturm-field", place="north-west").text
    shown = west.table.version
    for _twice in range(2):
        west.post("shturm-field", "add", kind="house", place="north-west", version=shown)
    assert state_of(west.table).field.objects == [FieldObject(1, Kind.HOUSE, NW)]


def test_the_page_names_a_crowded_quarter_until_both_sides_agree(west):
    for _house in range(6):
        take(west.table, AddObject(Kind.HOUSE, SE))
    west.post("shturm-field", "lanes", lanes=2)
    west.post("shturm-field", "agree", side=0, agrees=1)
    assert "South-east: a quarter takes at most 5 objects" in west.get("shturm-field").text
    east = Phone(west.table, "east")
    east.post("shturm-field", "agree", side=1, agrees=1)
    assert "Both sides agree to its density" in east.get("shturm-field").text


def describe(west, **typed):
    fields = {"do": "describe", "serial": 1, "place": "centre", "moment": "fielding", **typed}
    return west.client.post(west.url("shturm-field") + "?object=1", fields, follow=True).text


def test_a_name_stays_text_and_a_size_may_have_a_comma(west):
    take(west.table, AddObject(Kind.HILL, NW))
    page = describe(west, name="<b>203</b>", height="2,5")
    assert "Hill 1 (&lt;b&gt;203&lt;/b&gt;), height in inches: the rules allow at most 2" in page
    assert state_of(west.table).field.objects[0].sizes == {Size.HEIGHT: 2.5}


def test_an_odd_size_is_refused_and_what_was_typed_is_kept(west):
    take(west.table, AddObject(Kind.HILL, NW))
    for odd in ("nan", "1e3", "-1", "0", "²", "1000", "0.001"):
        page = describe(west, name="Bald hill", area=odd)
        assert 'role="alert"' in page
        assert 'value="Bald hill"' in page
        assert f'value="{odd}"' in page
    assert state_of(west.table).field.objects == [FieldObject(1, Kind.HILL, NW)]


def test_odd_fields_change_nothing(west):
    for code in ("add", "describe", "remove", "crush", "spotter", "lanes", "agree"):
        odd = dict.fromkeys(("kind", "place", "running", "side", "lanes"), "\x00x")
        assert 'role="alert"' in west.post("shturm-field", code, serial="9" * 30, **odd).text
    assert state_of(west.table) == Fight()


def test_a_table_of_the_other_game_has_no_field(db):
    phone = Phone(laid("ages"), "west")
    for route in ("shturm-field", "shturm-table-reference", "shturm-table-cards"):
        assert phone.get(route).status_code == 404
