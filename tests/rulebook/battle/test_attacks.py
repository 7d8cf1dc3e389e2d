"""How many dice a zone throws, what they need, and in what order."""

import pytest

from rulebook.battle.log import Attack
from rulebook.battle.setup import CENTRE, LEFT, RESERVE, RIGHT, Edge
from tests.rulebook.battle.staging import (
    ACKS,
    HIT,
    SL,
    Bout,
    bearings,
    needs,
    rider,
    side,
    unit,
)

WALL = side(unit(50))


def reds(bout, **fields):
    return [n for attack in bout.entries(Attack, side=0, **fields) for n in needs(attack)]


@pytest.mark.parametrize(
    ("ratings", "throws"),
    [([0.25], 1), ([1.25], 1), ([1.5], 2), ([2.5], 3), ([1.5, 1.5], 3), ([3, 3, 3, 0.25], 9)],
)
def test_the_br_is_summed_and_rounded_half_up(ratings, throws):
    assert reds(Bout(side(*map(unit, ratings)), WALL)) == [16] * throws


@pytest.mark.parametrize("missile", [False, True])
@pytest.mark.parametrize("br", [0.25, 0.5])
def test_r6_a_weak_unit_can_attack(br, missile):
    bout = Bout(side(unit(br, missile=missile)), side(unit()), red_attack=[HIT])
    assert bearings(bout.blue) == ["destroyed"]


@pytest.mark.parametrize("rules", [SL, ACKS])
@pytest.mark.parametrize(
    ("missile", "die", "hits"), [(True, 16, 0), (True, 17, 1), (False, 15, 0), (False, 16, 1)]
)
def test_shooting_hits_on_17_and_melee_on_16(rules, missile, die, hits):
    bout = Bout(side(unit(missile=missile)), WALL, rules, red_attack=[die])
    [attack] = bout.entries(Attack, side=0)
    assert (attack.step, attack.hits) == ("shooting" if missile else "melee", hits)


def test_missile_units_shoot_and_only_the_others_fight():
    bout = Bout(side(unit(2), unit(3, missile=True)), WALL)
    assert (reds(bout, step="shooting"), reds(bout, step="melee")) == ([17] * 3, [16] * 2)


@pytest.mark.parametrize(
    ("red", "blue", "wanted", "named"),
    [
        (side(unit(), officers=[rider(0)]), WALL, 15, {"officer": 1}),
        (side(unit(), officers=[rider(0), rider(0)]), WALL, 15, {"officer": 1}),
        (side(unit(1, LEFT)), WALL, 14, {"empty-zone": 2}),
        (side(unit()), side(unit(), surprised=True), 14, {"surprise": 2}),
        (side(unit()), side(unit(), edge=Edge(better_ground=True)), 18, {"ground": -2}),
        (side(unit(), edge=Edge(better_ground=True)), WALL, 16, {}),
        (side(unit(fatigue=-3)), WALL, 19, {"fatigue": -3}),
        (side(unit(fatigue=-1, hunger=-1)), WALL, 18, {"fatigue": -1, "hunger": -1}),
        (side(unit(), edge=Edge(attack=-1)), WALL, 17, {"gm": -1}),
        (
            side(unit(1, RIGHT, fatigue=-1), officers=[rider(0)]),
            side(unit(), surprised=True),
            12,
            {"officer": 1, "fatigue": -1, "empty-zone": 2, "surprise": 2},
        ),
    ],
)
def test_the_modifiers_to_a_throw(red, blue, wanted, named):
    [attack] = Bout(red, blue).entries(Attack, side=0)
    assert [(volley.needs, volley.modifiers) for volley in attack.volleys] == [(wanted, named)]


@pytest.mark.parametrize(("granted", "die", "hits"), [(-5, 20, 0), (15, 1, 1), (20, 1, 1)])
def test_an_attack_has_no_natural_hit_or_miss(granted, die, hits):
    bout = Bout(side(unit(), edge=Edge(attack=granted)), WALL, red_attack=[die])
    assert bout.entries(Attack, side=0)[0].hits == hits


@pytest.mark.parametrize(
    ("units", "wanted"),
    [
        ([unit(2), unit(2)], [15, 15, 16, 16]),
        ([unit(1.5), unit(1.5)], [15, 16, 16]),
        ([unit(0.5), unit(0.5)], [16]),
        ([unit(1.5)], [15, 15]),
        ([unit(2), unit(0.25)], [15, 15]),
        ([unit(1.5), unit(1.5), unit(0.5, fatigue=-2)], [15, 16, 18, 18]),
    ],
)
def test_better_groups_round_down_and_the_rest_take_the_worst_modifier(units, wanted):
    assert reds(Bout(side(*units, officers=[rider(0)]), WALL)) == wanted


def test_the_default_deputy_gives_no_bonus():
    bout = Bout(side(unit()), WALL).orders()
    assert bout.red.fighters[0].officers == (bout.red.deputy,)
    assert reds(bout, round=2) == [16]


def test_surprise_lasts_for_one_round():
    bout = Bout(side(unit()), side(unit(), unit(missile=True), surprised=True)).orders()
    assert [(a.round, a.side, needs(a)) for a in bout.entries(Attack)] == [
        (1, 0, [14]),
        (2, 1, [17]),
        (2, 0, [16]),
        (2, 1, [16]),
    ]


def test_the_reserve_throws_nothing():
    assert reds(Bout(side(unit(1), unit(9, RESERVE)), WALL)) == [16]


@pytest.mark.parametrize("attacker", [0, 1])
@pytest.mark.parametrize(
    ("rules", "order"), [(SL, [LEFT, CENTRE, RIGHT]), (ACKS, [RIGHT, CENTRE, LEFT])]
)
def test_the_order_of_zones_is_the_attackers(rules, order, attacker):
    line = side(*(unit(1, zone, missile=bow) for zone in order for bow in (False, True)))
    bout = Bout(line, line, rules, red_coin=[attacker + 1])
    assert [(attack.side, attack.zone, attack.step) for attack in bout.entries(Attack)] == [
        blow
        for zone in order
        for step in ("shooting", "melee")
        for blow in ((attacker, zone, step), (1 - attacker, RIGHT - zone, step))
    ]
