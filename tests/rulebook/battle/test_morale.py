"""When a side tests, the modifiers, and what each result does."""

import pytest

from rulebook.battle.choices import Ask, Orders, Pick
from rulebook.battle.log import Attack, MoraleRoll
from rulebook.battle.setup import CENTRE, LEFT, OFF_FIELD, RESERVE, RIGHT
from tests.rulebook.battle.staging import (
    HIT,
    WITHDRAW,
    Bout,
    bearings,
    faces,
    needs,
    rider,
    side,
    unit,
    zones,
)

HAMMER = side(unit(20))
FIRM = 12
"""A roll that makes 10 with the -2 for having lost more."""


def bled(lost, *units, rolls=(), red=HAMMER, **terms):
    """Blue, after round 1 has cost it `lost` hits."""
    loaded = faces(*rolls, *[FIRM] * (len(units) - lost - len(rolls)))
    return Bout(red, side(*units, **terms), red_attack=[HIT] * lost, blue_morale=loaded)


def rolls(bout, **fields):
    return bout.entries(MoraleRoll, side=1, **fields)


def blues_throws(bout, round):
    return sum(len(needs(attack)) for attack in bout.entries(Attack, side=1, round=round))


@pytest.mark.parametrize(("units", "first"), [(2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (12, 4)])
def test_a_side_tests_from_a_third_of_its_units_rounded_up(units, first):
    assert rolls(bled(first - 1, *[unit()] * units)) == []
    assert [roll.unit for roll in rolls(bled(first, *[unit()] * units))] == [*range(first, units)]


def test_there_is_no_test_in_a_round_without_a_loss():
    assert {roll.round for roll in rolls(bled(1, *[unit()] * 3).orders())} == {1}


def test_losses_add_up_over_the_rounds():
    bout = bled(1, *[unit()] * 6).orders(red_attack=[HIT])
    assert [roll.round for roll in rolls(bout)] == [2] * 4


def test_a_disordered_unit_counts_as_lost_and_rolls_too():
    bout = bled(1, unit(2, loose=True), unit(), unit(), rolls=[FIRM] * 3)
    assert {roll.unit: roll.modifiers for roll in rolls(bout)} == {
        0: {"odds": -2, "shaken": -2},
        1: {"odds": -2},
        2: {"odds": -2},
    }


@pytest.mark.parametrize(("zone", "tests"), [(RESERVE, False), (OFF_FIELD, True)])
def test_the_starting_units_are_those_on_the_field(zone, tests):
    assert bool(rolls(bled(1, *[unit()] * 3, unit(1, zone)))) is tests


def test_reinforcements_count_as_they_arrive():
    bout = bled(0, *[unit()] * 3, unit(1, OFF_FIELD))
    bout.orders(blue=Orders(call=3), blue_reinforcements=[20], red_attack=[HIT])
    assert (bearings(bout.blue)[0], rolls(bout)) == ("destroyed", [])


@pytest.mark.parametrize(
    ("total", "result", "bearing", "zone"),
    [
        (0, "rout", "routed", CENTRE),
        (2, "rout", "routed", CENTRE),
        (3, "flee", "fled", RESERVE),
        (5, "flee", "fled", RESERVE),
        (6, "waver", "wavering", CENTRE),
        (8, "waver", "wavering", CENTRE),
        (9, "stand", "steady", CENTRE),
        (11, "stand", "steady", CENTRE),
        (12, "rally", "rallied", CENTRE),
        (15, "rally", "rallied", CENTRE),
    ],
)
def test_the_results(total, result, bearing, zone):
    bout = bled(1, unit(), unit(morale=total - 5), unit(), rolls=[7])
    assert (rolls(bout)[0].total, rolls(bout)[0].result) == (total, result)
    assert (bearings(bout.blue)[1], zones(bout.blue)[1]) == (bearing, zone)


def test_a_leader_of_morale_5_and_a_roll_of_6_waver_and_br_2_attacks_as_1():
    units = unit(), unit(2), unit(1, RESERVE)
    bout = bled(1, *units, rolls=[6, 4], officers=[rider(2, morale=5)]).orders()
    assert (rolls(bout)[0].total, rolls(bout)[0].result) == (7, "waver")
    assert blues_throws(bout, 2) == 1


@pytest.mark.parametrize(("morale", "half"), [(5, 3), (4, 2), (1, 1), (-1, 0), (-3, -1), (-4, -2)])
def test_the_leader_gives_half_his_morale_rounded_up(morale, half):
    bout = bled(1, unit(), unit(), unit(), officers=[rider(2, morale=morale)])
    assert rolls(bout)[0].total == FIRM - 2 + half


def test_a_leader_off_the_field_gives_nothing():
    bout = bled(1, unit(), unit(), unit(1, OFF_FIELD), officers=[rider(2, morale=6)])
    assert "leader" not in rolls(bout)[0].modifiers


def test_a_leader_who_routs_gives_no_more():
    bout = bled(1, unit(), unit(morale=-9), unit(), rolls=[2], officers=[rider(1, morale=2)])
    assert [roll.modifiers.get("leader") for roll in rolls(bout)] == [1, None]


def test_the_best_morale_of_those_who_ride_with_a_unit_counts():
    officers = [rider(2, morale=-1), rider(1, morale=1), rider(1, morale=3)]
    bout = bled(1, unit(), unit(), unit(), officers=officers)
    assert [roll.modifiers["commander"] for roll in rolls(bout)] == [3, -1]


@pytest.mark.parametrize(
    ("units", "lost", "modifier"),
    [(12, 5, None), (12, 6, -2), (12, 7, -2), (12, 8, -5), (5, 2, None), (5, 3, -2), (5, 4, -5)],
)
def test_heavy_losses(units, lost, modifier):
    assert rolls(bled(lost, *[unit()] * units))[0].modifiers.get("losses") == modifier


def test_disordered_units_are_not_heavy_losses():
    bout = bled(2, unit(2, loose=True), unit(2, loose=True), unit())
    assert [roll.modifiers.get("losses") for roll in rolls(bout)] == [None] * 3


@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize(("enemy_lost", "modifier"), [(0, -2), (1, None), (2, 2)])
def test_losses_against_the_enemys(enemy_lost, modifier, loose):
    red = side(*[unit(2 if loose else 1, loose=loose)] * 9)
    bout = Bout(red, side(*[unit()] * 3), red_attack=[HIT], blue_attack=[HIT] * enemy_lost)
    assert rolls(bout)[0].modifiers.get("odds") == modifier


def test_nowhere_to_retreat():
    bout = bled(1, *[unit()] * 3, cornered=True)
    assert rolls(bout)[0].modifiers == {"odds": -2, "cornered": 2}


def test_a_wavering_unit_rolls_worse_and_standing_firm_does_not_steady_it():
    bout = bled(2, *[unit()] * 5, unit(2, morale=4), rolls=[FIRM] * 3 + [5])
    bout.orders(red_attack=[HIT], blue_morale=faces(12, 12, 12))
    last = rolls(bout, round=2)[-1]
    assert (last.modifiers["shaken"], last.result) == (-2, "stand")
    assert bearings(bout.blue)[5] == "wavering"


def exposed(bout):
    return {roll.unit for roll in rolls(bout) if roll.modifiers.get("zone-lost") == -2}


@pytest.mark.parametrize(
    ("striker", "lost", "others", "wanted"),
    [
        (RIGHT, LEFT, [CENTRE, RESERVE], {1}),
        (RIGHT, LEFT, [CENTRE, RIGHT], {1}),
        (CENTRE, CENTRE, [LEFT, RIGHT], {1, 2}),
        (CENTRE, CENTRE, [CENTRE, LEFT], set()),
    ],
)
def test_next_to_a_zone_that_was_held_and_lost(striker, lost, others, wanted):
    units = [unit(1, lost), *(unit(2, zone) for zone in others)]
    assert exposed(bled(1, *units, red=side(unit(20, striker)))) == wanted


def test_a_zone_left_on_purpose_is_not_lost():
    bout = bled(0, unit(), unit(), unit(1, LEFT))
    bout.orders(blue=Orders(moves=((2, RESERVE),)), red_attack=[HIT])
    assert (len(rolls(bout)), exposed(bout)) == (2, set())


def test_a_rout_spreads():
    bout = bled(2, *[unit()] * 6, rolls=[2, 2, 12, 12])
    assert [roll.modifiers.get("losses") for roll in rolls(bout)] == [None, -2, -5, -5]


def test_neither_side_gains_by_rolling_first():
    three = side(*[unit()] * 3)
    dice = {"red_attack": [HIT], "blue_attack": [HIT], "red_morale": faces(2, 2)}
    bout = Bout(three, three, blue_morale=faces(2, 2), **dice)
    assert [roll.modifiers.get("odds") for roll in bout.entries(MoraleRoll)] == [None, -2] * 2


def test_wavering_lasts_until_the_unit_regroups():
    bout = bled(1, unit(), unit(4), unit(1, RESERVE), rolls=[9]).orders().orders()
    bout.orders(blue=Orders(regroup=(1,)))
    assert [blues_throws(bout, round) for round in (2, 3, 4)] == [2, 2, 4]


def test_a_rally_lasts_for_the_next_round():
    bout = bled(1, unit(), unit(4, morale=2), unit(1, RESERVE)).orders().orders()
    assert [blues_throws(bout, round) for round in (2, 3)] == [6, 4]


def test_a_rally_ends_disorder():
    bout = bled(1, unit(2, loose=True, morale=4), unit(), unit(), rolls=[FIRM] * 3)
    assert bearings(bout.blue)[0] == "rallied"
    assert bout.refusal(1, Orders(moves=((0, CENTRE),))) != "shaken-cannot-move"
    assert bout.blue.scattered == 0


@pytest.mark.parametrize(("regroup", "bearing"), [((), "routed"), ((1,), "steady")])
def test_a_unit_that_fled_counts_as_routed_unless_it_regroups(regroup, bearing):
    bout = bled(1, unit(), unit(), unit(), rolls=[6])
    bout.orders(WITHDRAW, Orders(regroup=regroup), until=Ask.PURSUE).answer(Pick(()))
    assert bearings(bout.blue)[1] == bearing


def test_a_loose_unit_that_only_fell_back_does_not_count_as_routed():
    bout = bled(1, unit(2, loose=True), *[unit()] * 3).orders(blue=WITHDRAW).run()
    assert bearings(bout.blue)[0] == "disordered"
