"""Houses, bunkers, trenches and light cover: what harms them, and who may be shot at in them."""

import pytest

from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm.arms import Arm
from rulebook.tabletop.shturm.course import NextTurn
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.landscaping import RemoveObject
from rulebook.tabletop.shturm.marking import Station
from rulebook.tabletop.shturm.state import Health
from rulebook.tabletop.shturm.structures import structure
from tests.tabletop.shturm.fighting import (
    BUNKER,
    COVER,
    GUN,
    HOUSE,
    MEDIC,
    PLANE,
    PRIVATE,
    RADIO,
    SERGEANT,
    TANK,
    TRENCH,
    armed_with,
    attack,
    blue,
    codes,
    fight,
    garrison,
    play,
    red,
    refusal,
    shelling,
    thrown,
)

ANY = {"howitzer", "heavy-howitzer", "cannon-5", "cannon-6", "bomber"}
FLAME = {"flamethrower", "tank-flamethrower"}
HARMED_BY = {
    HOUSE: ANY | FLAME | {"attack", "heavy-mortar", "charge"},
    BUNKER: ANY | FLAME | {"charge"},
    TRENCH: ANY | {"attack"},
    COVER: set(),
}


@pytest.mark.parametrize("serial", HARMED_BY)
def test_each_structure_is_harmed_by_its_own_list_of_weapons_alone(serial):
    for arm in Arm:
        state, by = armed_with(arm)
        garrison(state, serial)
        action = shelling(by, serial, arm)
        if arm not in HARMED_BY[serial]:
            code = refusal(state, action)
            assert code in ("cannot-harm", "cover-unharmed", "men-only"), arm
        elif arm is not Arm.CHARGE:
            for die, damage in ((10, 0), (11, 1), (20, 2)):
                play(state, action, die)
                assert structure(state, serial).harm.damage == damage, arm


@pytest.mark.parametrize("serial", [HOUSE, BUNKER, TRENCH])
def test_cannon_of_class_7_join_the_lists_only_by_the_gms_value(serial):
    state, by = armed_with("cannon-7")
    garrison(state, serial)
    hand = play(state, shelling(by, serial), 11, entered={"shturm.ruling.class-seven": "yes"})
    assert structure(state, serial).harm.damage == 1
    assert [each.source for each in hand.lines[-1].basis] == [Source.ENTERED]


@pytest.mark.parametrize(
    ("serial", "hits", "health", "left"),
    [
        (HOUSE, 1, "fit", "house"),
        (HOUSE, 2, "wounded", "house"),
        (HOUSE, 3, "killed", "light-cover"),
        (BUNKER, 2, "fit", "bunker"),
        (BUNKER, 5, "fit", "bunker"),
        (BUNKER, 6, "killed", "light-cover"),
        (TRENCH, 3, "fit", "trench"),
        (TRENCH, 4, "fit", None),
    ],
)
def test_damage_and_what_it_does_to_those_inside(serial, hits, health, left):
    state = fight()
    garrison(state, serial, SERGEANT, PRIVATE)
    red(state).inside = serial
    for _hit in range(hits):
        play(state, shelling(GUN, serial), 11)
    after = structure(state, serial)
    assert (None if after.gone else after.kind) == left
    assert {man.health for man in (blue(state), blue(state, PRIVATE), red(state))} == {health}
    assert blue(state, MEDIC).health is Health.FIT


def test_a_houses_second_damage_does_not_kill_the_wounded():
    state = fight()
    garrison(state, HOUSE, SERGEANT)
    blue(state).health = Health.WOUNDED
    play(state, shelling((GUN, PLANE), HOUSE), 11, 11)
    assert blue(state).health is Health.WOUNDED


def test_a_hit_on_a_house_harms_nobody_beside_it():
    state = fight()
    garrison(state, HOUSE, SERGEANT)
    assert refusal(state, shelling(GUN, HOUSE, caught=(PRIVATE,))) == "no-fragments"


def test_a_charge_removes_a_house_whole():
    state, by = armed_with("charge")
    garrison(state, HOUSE, SERGEANT, fired=False)
    assert "razed-on-men" in codes(play(state, shelling(by, HOUSE, "charge")))
    assert structure(state, HOUSE).gone
    assert (blue(state).health, blue(state, PRIVATE).health) == ("killed", "fit")
    assert refusal(state, shelling(GUN, HOUSE)) == "structure-gone"
    assert refusal(state, Station(0, (PRIVATE,), HOUSE)) == "structure-gone"


@pytest.mark.parametrize(
    ("before", "after", "health"),
    [(0, 4, "fit"), (1, 5, "fit"), (2, 6, "killed"), (5, 6, "killed")],
)
def test_a_charge_does_4_damage_to_a_bunker(before, after, health):
    state, by = armed_with("charge")
    garrison(state, BUNKER, SERGEANT)
    structure(state, BUNKER).record().damage = before
    play(state, shelling(by, BUNKER, "charge"))
    assert (structure(state, BUNKER).harm.damage, blue(state).health) == (after, health)


def test_a_charge_is_not_laid_from_inside_a_vehicle():
    state, by = armed_with("charge")
    red(state, by).aboard = TANK
    assert refusal(state, shelling(by, HOUSE, "charge")) == "in-vehicle"


def test_the_men_of_a_destroyed_trench_are_in_the_open_and_it_can_be_cleared_away():
    state = fight()
    garrison(state, TRENCH, SERGEANT, fired=False)
    for _hit in range(4):
        play(state, shelling(GUN, TRENCH), 11)
    assert thrown(play(state, attack(), 1)) == [("hit", 0)]
    play(state, RemoveObject(TRENCH))
    assert Kind.TRENCH not in [each.kind for each in state.field.objects]


def test_a_house_is_not_fired_at_until_those_inside_have_attacked_but_a_bunker_is():
    state = fight()
    garrison(state, HOUSE, SERGEANT, fired=False)
    garrison(state, BUNKER, PRIVATE, fired=False)
    assert refusal(state, shelling(GUN, HOUSE)) == "quiet-house"
    play(state, shelling(GUN, BUNKER), 11)
    play(state, attack(side=1), 1)
    play(state, shelling(GUN, HOUSE), 11)
    assert [structure(state, each).harm.damage for each in (HOUSE, BUNKER)] == [1, 1]


@pytest.mark.parametrize(
    ("serial", "arm", "fired", "outcome"),
    [
        (HOUSE, "rifle", False, "quiet-in-house"),
        (HOUSE, "rifle", True, ["spot", "hit"]),
        (HOUSE, "grenade", True, ["spot", "grenade"]),
        (HOUSE, "hands", True, "wall-between"),
        (BUNKER, "rifle", True, "bunker-proof"),
        (BUNKER, "grenade", True, "bunker-proof"),
        (BUNKER, "howitzer", True, "bunker-proof"),
        (BUNKER, "sniper-rifle", False, "bunker-proof"),
        (BUNKER, "sniper-rifle", True, ["spot", "hit"]),
        (BUNKER, "capture", True, "wall-between"),
        (TRENCH, "rifle", False, "quiet-in-trench"),
        (TRENCH, "rifle", True, ["hit"]),
        (TRENCH, "hands", False, ["hit"]),
        (COVER, "rifle", False, ["spot", "hit"]),
        (COVER, "rifle", True, ["spot", "hit"]),
        (COVER, "capture", False, ["capture"]),
    ],
)
def test_who_may_be_attacked_from_outside_and_who_must_be_spotted(serial, arm, fired, outcome):
    state, by = armed_with(arm)
    garrison(state, serial, SERGEANT, fired=fired)
    if isinstance(outcome, str):
        assert refusal(state, attack(by, arm=arm)) == outcome
    else:
        hand = play(state, attack(by, arm=arm), *[11, 1][-len(outcome) :])
        assert [trial for trial, _bonus in thrown(hand)] == outcome


@pytest.mark.parametrize(
    ("serial", "code"), [(HOUSE, "quiet-in-house"), (TRENCH, "quiet-in-trench")]
)
def test_firing_exposes_a_man_for_the_next_turn_and_no_longer(serial, code):
    state = fight()
    garrison(state, serial, SERGEANT, fired=False)
    play(state, attack(side=1), 1)
    play(state, NextTurn(2))
    assert thrown(play(state, attack(), 1))
    play(state, NextTurn(3))
    assert refusal(state, attack()) == code


@pytest.mark.parametrize("serial", [HOUSE, BUNKER])
@pytest.mark.parametrize("arm", ["rifle", "hands"])
def test_nothing_limits_a_fight_under_one_roof_or_fire_from_it(serial, arm):
    state = fight()
    garrison(state, serial, SERGEANT, fired=False)
    red(state).inside = serial
    assert thrown(play(state, attack(arm=arm), 1)) == [("hit", 0)]
    assert thrown(play(state, attack(at=PRIVATE), 1)) == [("hit", 0)]


def test_fragments_from_outside_do_not_reach_into_a_bunker():
    state = fight()
    garrison(state, BUNKER, PRIVATE)
    assert refusal(state, attack(GUN, caught=(PRIVATE,))) == "bunker-proof"


def test_a_man_who_is_not_spotted_is_not_fired_at_and_one_who_is_stays_so_for_the_turn():
    state = fight()
    garrison(state, COVER, SERGEANT)
    assert codes(play(state, attack(), 10))[-1] == "not-spotted"
    assert red(state).fired == 0
    assert codes(play(state, attack(RADIO, arm="spot"), 11))[-1] == "spotted"
    assert thrown(play(state, attack(), 1)) == [("hit", 0)]
    play(state, NextTurn(2))
    assert thrown(play(state, attack(), 1)) == [("spot", 0)]


@pytest.mark.parametrize(("serial", "damage"), [(HOUSE, 3), (BUNKER, 6)])
def test_a_ruin_is_light_cover(serial, damage):
    state = fight()
    structure(state, serial).record().damage = damage
    garrison(state, serial, SERGEANT, fired=False)
    assert thrown(play(state, attack(), 11, 1)) == [("spot", 0), ("hit", 0)]
    assert refusal(state, shelling(GUN, serial)) == "cover-unharmed"
