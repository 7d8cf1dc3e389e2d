"""Direct fire, fragments, hand to hand and fire by a spotter, at men and at machines."""

import pytest

from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm.lists import Fitting, Gun, Running
from rulebook.tabletop.shturm.state import Health, Stance
from tests.tabletop.shturm.fighting import (
    ARMOUR,
    BUNKER,
    COVER,
    DRIVER,
    GUN,
    GUNNER,
    MEDIC,
    PLANE,
    PRIVATE,
    RADIO,
    SCOUT,
    SERGEANT,
    STRIKE,
    TANK,
    TANKER,
    armed_with,
    attack,
    blue,
    blue_machine,
    codes,
    company,
    fight,
    garrison,
    play,
    red,
    refusal,
    thrown,
)

LIGHT = ("pistol", "submachine-gun", "rifle", "sniper-rifle", "light-machine-gun", "grenade")
HEAVY = ("heavy-machine-gun", "heavy-rifle", "launcher", "anti-tank-rifle", "light-mortar")


@pytest.mark.parametrize(
    ("arm", "before", "dice", "after"),
    [
        (None, "fit", [10], "fit"),
        (None, "fit", [11, 10], "fit"),
        (None, "fit", [11, 11], "wounded"),
        (None, "wounded", [11, 10], "wounded"),
        (None, "wounded", [11, 11], "killed"),
        (None, "fit", [20], "killed"),
        (None, "fit", [11, 20], "killed"),
        ("grenade", "fit", [12], "fit"),
        ("grenade", "fit", [13, 11], "wounded"),
        ("grenade", "fit", [20], "killed"),
        ("hands", "fit", [10], "fit"),
        ("hands", "fit", [11, 11], "wounded"),
        ("capture", "fit", [10], "fit"),
        ("capture", "fit", [11], "captured"),
        ("capture", "wounded", [20], "captured"),
    ],
)
def test_an_attack_on_a_man(arm, before, dice, after):
    state = fight()
    blue(state).health = Health(before)
    play(state, attack(arm=arm), *dice)
    assert blue(state).health == after
    assert red(state).deeds.hand_to_hand == blue(state).deeds.hand_to_hand == (arm == "hands")
    assert red(state).deeds.took_prisoner == (after == "captured")


def test_the_gm_may_make_the_first_wound_kill_and_the_log_says_that_it_is_his():
    state = fight()
    hand = play(state, attack(), 11, 11, entered={"shturm.wounds.fatal": "1"})
    assert blue(state).health is Health.KILLED
    assert [each.source for each in hand.lines[-1].basis] == [Source.ENTERED]


def test_a_volley_is_dealt_round_its_targets_and_the_unarmed_stand_by():
    state = fight()
    hand = play(state, attack((SERGEANT, PRIVATE, MEDIC, SCOUT), (SERGEANT, PRIVATE)), *[11] * 6)
    assert (blue(state).health, blue(state, PRIVATE).health) == ("killed", "wounded")
    assert "idle" in codes(hand)
    assert [red(state, man).fired for man in (SERGEANT, MEDIC)] == [1, 0]


@pytest.mark.parametrize(
    ("running", "die", "damage", "track"),
    [
        ("tracks", 10, 0, False),
        ("tracks", 11, 1, False),
        ("tracks", 17, 1, False),
        ("tracks", 18, 1, True),
        ("tracks", 19, 1, True),
        ("half-tracks", 18, 1, True),
        ("wheels", 18, 1, False),
    ],
)
def test_the_tank_test(running, die, damage, track):
    state = fight(blue=company(running=Running(running)))
    play(state, attack(TANK, TANK), die)
    tank = blue_machine(state)
    assert (tank.damage, tank.track, tank.destroyed) == (damage, track, False)


@pytest.mark.parametrize("armour", ARMOUR)
def test_a_20_destroys_but_not_armour_of_class_3_to_7_with_light_weapons_or_grenades(armour):
    for arm in (*LIGHT, "machine-gun", *HEAVY, "cannon-2"):
        state, by = armed_with(arm, company(armour_mm=ARMOUR[armour]))
        destroys = armour < 3 or arm in (*HEAVY, "cannon-2")
        play(state, attack(by, TANK, arm), 20, *[1, 1] * destroys)
        assert blue_machine(state).destroyed == destroys, arm


def test_no_value_of_the_gms_lets_a_rifle_harm_armour_of_class_3():
    state = fight()
    hand = play(state, attack(at=TANK), 11, entered={"shturm.pierce.light": "7"})
    assert (codes(hand)[-1], blue_machine(state).damage) == ("proof", 0)


@pytest.mark.parametrize(("armour", "damage"), [(4, 1), (5, 0)])
def test_a_hit_damages_only_armour_that_it_beats_by_our_value(armour, damage):
    state = fight(blue=company(armour_mm=ARMOUR[armour]))
    basis = play(state, attack(TANK, TANK), 11).lines[-1].basis[0]
    assert blue_machine(state).damage == damage
    assert (basis.key, basis.source) == ("shturm.pierce.cannon-4", Source.OURS)


def test_the_second_damage_destroys_a_vehicle_and_its_crew_test_for_wounds():
    state = fight()
    play(state, attack(TANK, TANK), 11)
    play(state, attack(TANK, TANK), 11, 11, 10)
    assert blue_machine(state).destroyed
    assert [blue(state, man).health for man in (TANKER, DRIVER)] == ["wounded", "fit"]
    assert red(state, TANKER).deeds.vehicles == 1
    play(state, attack(at=DRIVER), 20)
    assert blue(state, DRIVER).health is Health.KILLED


@pytest.mark.parametrize(("armour", "dearer"), [(3, False), (4, True)])
def test_a_commander_is_credited_with_a_dearer_unit(armour, dearer):
    state = fight(blue=company(armour_mm=ARMOUR[armour]))
    play(state, attack(TANK, TANK), 20, 1, 1)
    assert red(state, TANKER).deeds.beat_a_dearer == dearer


def test_a_towed_gun_has_armour_of_class_1():
    state = fight()
    play(state, attack(at=GUN), 11)
    assert blue_machine(state, GUN).destroyed
    assert blue(state, GUNNER).health is Health.FIT


@pytest.mark.parametrize(("dice", "damage"), [([11], 0), ([11, 11], 1)])
def test_active_armour_stops_one_hit(dice, damage):
    state = fight(blue=company(fittings=[Fitting.ACTIVE_ARMOUR]))
    for die in dice:
        play(state, attack(TANK, TANK), die)
    assert blue_machine(state).damage == damage


@pytest.mark.parametrize("arm", ["anti-air-missile", "anti-air", "fighter"])
def test_an_aircraft_is_shot_down(arm):
    state, by = armed_with(arm)
    play(state, attack(by, PLANE), 11)
    assert blue_machine(state, PLANE).destroyed


@pytest.mark.parametrize(
    "arm", ["howitzer", "light-mortar", "grenade", "cannon-4", "anti-personnel-mine", "charge"]
)
def test_fragments_catch_every_man_named_by_a_radius_that_is_ours(arm):
    state, by = armed_with(arm)
    hand = play(state, attack(by, SERGEANT, arm, caught=(PRIVATE, MEDIC, RADIO)), 13, 1, 10, 11, 20)
    healths = [blue(state, man).health for man in (SERGEANT, PRIVATE, MEDIC, RADIO, SCOUT)]
    assert healths == ["fit", "fit", "wounded", "killed", "fit"]
    (basis,) = hand.lines[codes(hand).index("fragments")].basis
    assert (basis.key, basis.source) == (f"shturm.radius.{arm}", Source.OURS)


def test_a_miss_throws_no_fragments_and_neither_does_a_radius_of_0():
    grenade = attack(arm="grenade", caught=(PRIVATE,))
    assert codes(play(fight(), grenade, 12))[-1] == "no-hits"
    assert refusal(fight(), grenade, entered={"shturm.radius.grenade": "0"}) == "no-fragments"


@pytest.mark.parametrize(
    ("spotter", "way"), [(RADIO, "by-radio"), (PRIVATE, "by-speech"), (TANK, "by-radio")]
)
def test_fire_without_sight_is_directed_by_radio_or_within_speech(spotter, way):
    state = fight(company(fittings=[Fitting.SPOTTER]))
    assert way in codes(play(state, attack(GUN, spotter=spotter), 11, 11))
    assert blue(state).health is Health.WOUNDED
    assert red(state, TANKER if spotter == TANK else spotter).deeds.directed


def test_a_bunkers_spotter_serves_as_a_radio_for_its_own_side():
    state, strike = fight(), attack(STRIKE, spotter=PRIVATE)
    red(state, PRIVATE).inside, state.field.find(BUNKER).spotter = BUNKER, 1
    assert refusal(state, strike) == "strike-needs-radio"
    state.field.find(BUNKER).spotter = 0
    assert "by-radio" in codes(play(state, strike, 1))


@pytest.mark.parametrize(("die", "damage"), [(10, 0), (11, 1)])
def test_an_artillery_strike_is_a_howitzers_shot_and_is_used_once_hit_or_miss(die, damage):
    state, strike = fight(), attack(STRIKE, TANK, spotter=RADIO)
    assert play(state, strike, die).lines[0].about["arms"][0].code == "howitzer"
    assert blue_machine(state).damage == damage
    assert refusal(state, strike) == "no-strike"


def test_a_strike_at_a_man_who_is_not_spotted_is_kept():
    state = fight()
    garrison(state, COVER, SERGEANT)
    play(state, attack(STRIKE, spotter=RADIO), 10)
    assert state.forces[0].strikes_spent == 0


@pytest.mark.parametrize("arm", ["anti-tank-mine", "charge"])
def test_a_mine_or_a_charge_is_used_once_and_only_when_asked_for(arm):
    state, by = armed_with(arm)
    assert refusal(state, attack(by, TANK)) == "unarmed"
    play(state, attack(by, TANK, arm), 1)
    assert refusal(state, attack(by, TANK, arm)) == "lacks-arm"


def test_a_man_fires_his_best_weapon_at_armour():
    state = fight(company(["rifle", "launcher"]))
    play(state, attack(at=TANK), 11)
    assert blue_machine(state).damage == 1


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (attack(by=()), "choose-both"),
        (attack(at=()), "choose-both"),
        (attack(by=99), "no-such-unit"),
        (attack(at=STRIKE), "no-such-unit"),
        (attack(MEDIC), "unarmed"),
        (attack(arm="launcher"), "lacks-arm"),
        (attack(TANK, arm="hands"), "lacks-arm"),
        (attack(at=TANK, arm="hands"), "men-only"),
        (attack(at=TANKER), "in-vehicle"),
        (attack(TANKER, arm="hands"), "in-vehicle"),
        (attack(PRIVATE, PLANE), "anti-aircraft-only"),
        (attack(arm="anti-air-missile"), "aircraft-only"),
        (attack(arm="anti-tank-mine"), "mine-for-vehicles"),
        (attack(at=TANK, arm="anti-tank-mine"), "ploughs"),
        (attack(arm="spot"), "in-plain-sight"),
        (attack(spotter=RADIO), "needs-sight"),
        (attack(TANK, spotter=RADIO), "needs-sight"),
        (attack(GUN, spotter=GUN), "no-spotter"),
        (attack(STRIKE), "strike-needs-radio"),
        (attack(STRIKE, spotter=PRIVATE), "strike-needs-radio"),
        (attack(caught=(PRIVATE,)), "no-fragments"),
        (attack(GUN, caught=(TANKER,)), "in-vehicle"),
        (attack((GUN, TANK), (SERGEANT, PRIVATE), caught=(MEDIC,)), "one-burst"),
        (attack(side=1), "table-not-your-side"),
    ],
)
def test_an_attack_against_the_rules_is_refused(action, code):
    own = company(["rifle", "anti-air-missile", "anti-tank-mine"])
    assert refusal(fight(own, company(fittings=[Fitting.MINE_PLOUGH])), action, side=0) == code


@pytest.mark.parametrize("health", ["killed", "captured", "fled"])
def test_those_out_of_the_fight_neither_attack_nor_spot_nor_are_attacked(health):
    state = fight()
    red(state, RADIO).health = blue(state).health = Health(health)
    for action in (attack(RADIO, PRIVATE, "grenade"), attack(GUN, TANK, spotter=RADIO), attack()):
        assert refusal(state, action) == "out-of-fight"


def test_the_retreating_and_the_unmanned_do_not_attack():
    state = fight(company(gun=Gun.HOWITZER))
    red(state).stance = red(state, TANKER).stance = Stance.RETREATING
    red(state, DRIVER).health = Health.KILLED
    assert refusal(state, attack()) == "retreating"
    assert refusal(state, attack(TANK)) == "unmanned"
    red(state, PRIVATE).aboard = TANK
    assert thrown(play(state, attack(TANK), 1)) == [("hit", 0)]


@pytest.mark.parametrize(("armour_mm", "track"), [(25, True), (26, False)])
def test_a_rifle_breaks_a_track_only_under_armour_that_it_could_destroy(armour_mm, track):
    state = fight(blue=company(armour_mm=armour_mm))
    play(state, attack(PRIVATE, TANK), 18)
    assert blue_machine(state).track == track


def test_a_volley_is_one_handful_and_has_a_line_for_each_target():
    volley = attack((SERGEANT, PRIVATE, RADIO), (SERGEANT, PRIVATE), "grenade")
    hand = play(fight(), volley, 1, 2, 3)
    assert [line.roll.dice for line in hand.lines if line.roll] == [(1, 2), (3,)]
