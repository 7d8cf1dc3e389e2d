"""The tests on a d20, at their edges, and every bonus to them."""

import pytest

from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm.lists import Bonus
from rulebook.tabletop.shturm.state import Health, Stance
from rulebook.tabletop.shturm.throws import BareTest, Trial, agreed, throw
from tests.tabletop.shturm.fighting import (
    COVER,
    GUNNER,
    PRIVATE,
    SCOUT,
    SERGEANT,
    TANK,
    TANKER,
    attack,
    blue,
    company,
    fight,
    garrison,
    play,
    red,
    refusal,
    thrown,
)

PLAIN = {"failure": (1, 10), "success": (11, 20)}
DEADLY = {"failure": (1, 10), "success": (11, 19), "critical": (20, 20)}


@pytest.mark.parametrize(
    ("trial", "bonus", "faces"),
    [
        ("hit", 0, DEADLY),
        ("wound", 0, DEADLY),
        ("spot", 0, PLAIN),
        ("capture", 0, PLAIN),
        ("grenade", 0, {"failure": (1, 12), "success": (13, 19), "critical": (20, 20)}),
        ("tank", 0, DEADLY | {"success": (11, 17), "track": (18, 19)}),
        ("morale", 0, {"breaks": (1, 10), "digs-in": (11, 15), "recovers": (16, 20)}),
        ("hit", 2, DEADLY | {"failure": (1, 8), "success": (9, 19)}),
        ("hit", -10, {"failure": (1, 19), "critical": (20, 20)}),
        ("spot", -10, {"failure": (1, 20)}),
        ("tank", 2, DEADLY | {"failure": (1, 8), "success": (9, 15), "track": (16, 19)}),
        ("morale", 2, {"breaks": (1, 8), "digs-in": (9, 13), "recovers": (14, 20)}),
    ],
)
def test_what_each_face_gives(trial, bonus, faces):
    assert throw(Trial(trial), agreed(bonus)).faces() == faces


@pytest.mark.parametrize(
    ("by", "at", "arm", "trial"),
    [
        (SERGEANT, SERGEANT, None, "hit"),
        (SERGEANT, SERGEANT, "grenade", "grenade"),
        (SERGEANT, SERGEANT, "hands", "hit"),
        (SERGEANT, SERGEANT, "capture", "capture"),
        (SERGEANT, TANK, "grenade", "grenade"),
        (SERGEANT, TANK, None, "tank"),
        (TANK, TANK, None, "tank"),
        (TANK, SERGEANT, None, "hit"),
    ],
)
@pytest.mark.parametrize(("experienced", "bonus"), [(False, 0), (True, 2)])
def test_each_attack_has_its_test_and_experience_adds_2(by, at, arm, trial, experienced, bonus):
    hand = play(fight(company(experienced=experienced)), attack(by, at, arm), 1)
    assert thrown(hand) == [(trial, bonus)]


def test_experience_counts_in_spotting_hitting_and_wounding_and_only_for_its_own_squad():
    state = fight(company(experienced=True))
    garrison(state, COVER, SERGEANT)
    assert thrown(play(state, attack(), 9, 9, 9)) == [("spot", 2), ("hit", 2), ("wound", 2)]
    assert blue(state).health is Health.WOUNDED
    assert thrown(play(state, attack(GUNNER, PRIVATE), 9)) == [("hit", 0)]


@pytest.mark.parametrize(
    ("own", "theirs", "by", "at", "bonus"),
    [
        ("attack", None, SERGEANT, SERGEANT, 1),
        ("attack", None, SERGEANT, TANK, 1),
        ("attack", None, PRIVATE, SERGEANT, 0),
        ("attack", None, TANK, TANK, 0),
        ("attack", None, TANKER, SERGEANT, 0),
        ("vehicle-attack", None, TANK, TANK, 1),
        ("vehicle-attack", None, TANKER, SERGEANT, 1),
        ("vehicle-attack", None, SERGEANT, SERGEANT, 0),
        (None, "defence", SERGEANT, SERGEANT, -1),
        (None, "defence", SERGEANT, PRIVATE, 0),
        (None, "defence", TANK, TANK, 0),
        ("attack", "defence", SERGEANT, SERGEANT, 0),
        ("defence", "attack", SERGEANT, SERGEANT, 0),
        ("move", "command-distance", SERGEANT, SERGEANT, 0),
        ("command-point", None, SERGEANT, SERGEANT, 0),
    ],
)
def test_where_each_award_counts(own, theirs, by, at, bonus):
    state = fight(*(company(bonuses=[Bonus(each)] if each else []) for each in (own, theirs)))
    assert thrown(play(state, attack(by, at), 1))[0][1] == bonus


@pytest.mark.parametrize(
    ("own", "theirs", "dice", "health"),
    [
        ([], [], [10], "fit"),
        ([Bonus.ATTACK], [], [10, 10], "wounded"),
        ([], [Bonus.DEFENCE], [11], "fit"),
        ([], [Bonus.DEFENCE], [12, 11], "fit"),
        ([], [Bonus.DEFENCE], [12, 12], "wounded"),
        ([Bonus.ATTACK], [], [19, 1], "fit"),
    ],
)
def test_the_attack_must_beat_the_defence_each_with_its_bonuses(own, theirs, dice, health):
    state = fight(company(bonuses=own), company(bonuses=theirs))
    play(state, attack(), *dice)
    assert blue(state).health == health


def test_a_vehicle_loses_its_commanders_award_when_he_leaves_it():
    state = fight(company(bonuses=[Bonus.VEHICLE_ATTACK, Bonus.ATTACK]))
    red(state, TANKER).aboard = None
    assert thrown(play(state, attack(TANK, TANK), 1)) == [("tank", 0)]
    assert thrown(play(state, attack(TANKER), 1)) == [("hit", 1)]


@pytest.mark.parametrize(
    ("entered", "wounded"),
    [(None, (-2, Source.OURS)), ({"shturm.effect.wounded": "-5"}, (-5, Source.ENTERED))],
)
def test_a_modifier_says_whose_it_is(entered, wounded):
    state = fight(company(experienced=True))
    red(state).health, blue(state).stance = Health.WOUNDED, Stance.DUG_IN
    roll = play(state, attack(), 1, entered=entered).lines[1].roll
    found = [(each.value, each.source) for each in roll.modifiers]
    assert found == [(2, Source.AUTHOR), wounded, (-2, Source.OURS)]


def test_digging_in_is_no_help_hand_to_hand():
    state = fight()
    blue(state).stance = Stance.DUG_IN
    assert thrown(play(state, attack(arm="hands"), 11, 1)) == [("hit", 0), ("wound", 0)]


def test_a_scout_spots_better_and_the_best_chance_is_taken():
    state = fight()
    garrison(state, COVER, SERGEANT)
    assert thrown(play(state, attack((PRIVATE, SCOUT)), 8)) == [("spot", 2)]


def test_an_agreed_modifier_counts_for_the_hit_alone():
    assert thrown(play(fight(), attack(modifier=3), 8, 1)) == [("hit", 3), ("wound", 0)]


def test_a_test_on_its_own_takes_its_bonuses_and_changes_nothing():
    state = fight()
    hand = play(state, BareTest(Trial.GRENADE, 3, True, True, True, 1), 9, 10, 20)
    said = [part.code for part in hand.lines[1].about["verdicts"] if part != "·"]
    assert said == ["failure", "success", "critical"]
    assert state == fight()


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (BareTest(Trial.HIT, 0), "dice-range"),
        (BareTest(Trial.HIT, 16), "dice-range"),
        (BareTest(Trial.HIT, modifier=11), "modifier-range"),
        (BareTest(Trial.MORALE, attack=True), "morale-no-awards"),
        (attack(modifier=-11), "modifier-range"),
    ],
)
def test_a_test_out_of_bounds_is_refused(action, code):
    assert refusal(fight(), action) == code
