"""The morale test, medics and smoke."""

import pytest

from rulebook.tabletop.shturm.course import NextTurn
from rulebook.tabletop.shturm.morale import Morale
from rulebook.tabletop.shturm.state import Health, Stance
from rulebook.tabletop.shturm.support import LaySmoke, Treat
from rulebook.tabletop.shturm.units import Troops
from tests.tabletop.shturm.fighting import (
    MEDIC,
    PRIVATE,
    RADIO,
    SCOUT,
    SERGEANT,
    SQUAD,
    TANK,
    TANKER,
    attack,
    company,
    fight,
    play,
    red,
    refusal,
)


@pytest.mark.parametrize(
    ("die", "near", "experienced", "health", "stance"),
    [
        (1, True, False, "captured", None),
        (10, True, False, "captured", None),
        (10, False, False, "fit", "retreating"),
        (11, True, False, "fit", "dug-in"),
        (15, False, False, "fit", "dug-in"),
        (16, True, False, "fit", "ready"),
        (20, False, False, "fit", "ready"),
        (8, True, True, "captured", None),
        (9, True, True, "fit", "dug-in"),
        (14, True, True, "fit", "ready"),
    ],
)
def test_what_a_morale_test_does_to_the_men_who_are_left(die, near, experienced, health, stance):
    state = fight(company(experienced=experienced))
    red(state).health = Health.KILLED
    red(state, PRIVATE).stance, red(state, MEDIC).stance = Stance.RETREATING, Stance.DUG_IN
    play(state, Morale(0, SQUAD, near), die)
    men = [red(state, man) for man in (PRIVATE, MEDIC, RADIO, SCOUT)]
    assert {man.health for man in men} == {health}
    assert stance is None or {man.stance for man in men} == {stance}
    assert (red(state).health, red(state, TANKER).health) == ("killed", "fit")


@pytest.mark.parametrize(
    ("die", "named", "commander"), [(16, RADIO, RADIO), (16, None, PRIVATE), (15, RADIO, SERGEANT)]
)
def test_on_recovering_any_man_takes_command_for_the_rest_of_the_fight(die, named, commander):
    state = fight()
    red(state).health = Health.KILLED
    play(state, Morale(0, SQUAD, False, named), die)
    play(state, NextTurn(2))
    assert Troops(state, 0).group(SQUAD).commander.serial == commander


def test_a_crew_that_surrenders_leaves_its_vehicle_idle():
    state = fight()
    play(state, Morale(0, TANK, True), 10)
    assert refusal(state, attack(TANK)) == "unmanned"
    assert refusal(state, Morale(0, TANK, True)) == "out-of-fight"


@pytest.mark.parametrize(
    ("die", "experienced", "health"), [(10, False, "wounded"), (11, False, "fit"), (9, True, "fit")]
)
def test_a_medic_heals_by_our_value_and_the_wound_is_remembered(die, experienced, health):
    state = fight(company(experienced=experienced))
    play(state, attack(side=1), 11, 11)
    hand = play(state, Treat(0, MEDIC, SERGEANT), die)
    assert (red(state).health, red(state).deeds.wounded) == (health, True)
    assert [each.source for each in hand.lines[0].basis] == ["ours"]


def test_a_smoke_screen_is_used_once():
    state = fight()
    hand = play(state, LaySmoke(0))
    assert [force.smoke_until for force in state.forces] == [2, 0]
    assert [each.source for each in hand.lines[0].basis] == ["ours"]
    assert refusal(state, LaySmoke(0)) == "no-smoke"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Morale(0, SQUAD, True, TANKER), "commander-from-squad"),
        (Morale(0, SQUAD, True, SCOUT), "commander-from-squad"),
        (Morale(0, 99, True), "no-such-unit"),
        (Morale(0, SQUAD, True, modifier=11), "modifier-range"),
        (Morale(1, SQUAD, True), "table-not-your-side"),
        (Treat(0, PRIVATE, SERGEANT), "no-medic"),
        (Treat(0, MEDIC, SERGEANT), "not-wounded"),
        (Treat(0, MEDIC, SCOUT), "not-wounded"),
        (Treat(1, MEDIC, SERGEANT), "table-not-your-side"),
        (LaySmoke(1), "table-not-your-side"),
    ],
)
def test_what_is_refused(action, code):
    state = fight()
    red(state, SCOUT).health = Health.KILLED
    assert refusal(state, action, side=0) == code
