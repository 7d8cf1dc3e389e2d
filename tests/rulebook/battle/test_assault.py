"""Battles on walls and in dungeons. Red attacks."""

from dataclasses import replace
from random import Random

import pytest

from rulebook import codec
from rulebook.armies import Battery, Duty, Order
from rulebook.battle import log
from rulebook.battle.aftermath import Aftermath, reckon
from rulebook.battle.choices import Ask, Deployment, Orders
from rulebook.battle.grounds import BREACH, FIRST_ENTRANCE, WALL
from rulebook.battle.machine import Machine
from rulebook.battle.settlement import Fought, settle
from rulebook.battle.setup import POINTS, RESERVE, RIGHT, Artillery, Setup, set_up, stormed
from rulebook.plans import Commit, Plan, Share
from rulebook.sites import Depths, Entrance, Walls
from rulebook.tables import rules_for
from rulebook.terms import Quarters, Task
from rulebook.verdicts import Verdict, close_battle
from tests.rulebook.battle.musters import BOWS, HERE, KNIGHTS, SPEARS, Clash, host
from tests.rulebook.battle.staging import (
    HIT,
    SL,
    WITHDRAW,
    Bout,
    bearings,
    entries,
    faces,
    horse,
    needs,
    rider,
    side,
    unit,
    zones,
)

WALLS = Walls("Greyhold", 2, 1, 1)
GATE, WELL, CRACK = range(FIRST_ENTRANCE, FIRST_ENTRANCE + 3)
DEPTHS = Depths(
    9, "Barrow", (Entrance(1, "Gate", True), Entrance(2, "Well", True), Entrance(7, "Crack", False))
)
CATAPULTS = (Artillery("light-catapult", 5, 2 * POINTS),)


def assault(red, blue, **more):
    return Bout(red, blue, walls=WALLS, **more)


def descent(red, blue, **more):
    return Bout(red, blue, depths=DEPTHS, **more)


def storm(red, blue, rules=SL, plans=None, **site):
    blue = replace(blue, quarters=Quarters.GARRISON if "walls" in site else Quarters.LAIR)
    meeting = replace(stormed([red], [blue], rules, **site), day=3)
    setup = set_up(meeting, {red.serial: red, blue.serial: blue}, "grassland", rules)
    return Clash((red, blue), meeting, setup, rules, plans or (Plan(), Plan()))


def thrown(bout, side):
    return [(attack.step, needs(attack)) for attack in bout.entries(log.Attack, side=side)]


@pytest.mark.parametrize(
    ("who", "placed", "throws", "modifiers", "ratings"),
    [
        (0, unit(2), [("melee", [18] * 2)], {"climbing": -2}, {}),
        (0, unit(2, BREACH), [("melee", [16] * 2)], {}, {}),
        (0, unit(2, missile=True), [("shooting", [17] * 2), ("melee", [16] * 2)], {}, {}),
        (0, horse(5), [("melee", [16] * 2)], {}, {"mounted": -3}),
        (0, horse(4), [("melee", [16])], {}, {"mounted": -3}),
        (0, horse(0.5), [("melee", [16])], {}, {}),
        (0, horse(5, BREACH), [("melee", [16] * 5)], {}, {}),
        (1, unit(2), [("melee", [14] * 3)], {"defending": 2}, {"walls": 1}),
        (1, horse(2), [("melee", [14] * 2)], {"defending": 2}, {}),
        (
            1,
            unit(1, missile=True),
            [("shooting", [15] * 2), ("melee", [14] * 2)],
            {"defending": 2},
            {"walls": 1},
        ),
    ],
)
def test_what_a_unit_throws(who, placed, throws, modifiers, ratings):
    bout = assault(*(side(placed if n == who else unit()) for n in (0, 1)))
    assert thrown(bout, who) == throws
    melee = bout.entries(log.Attack, side=who)[-1]
    assert melee.volleys[0].modifiers == modifiers
    assert melee.ratings == {reason: br * POINTS for reason, br in ratings.items()}


def test_the_breaches_and_the_ladders_throw_and_bleed_as_one_zone():
    red = side(unit(2), unit(3, BREACH), officers=[rider(1)])
    bout = assault(red, side(unit()), blue_attack=[HIT], until=Ask.LOSSES)
    assert thrown(bout, 0) == [("melee", [15] * 3 + [18] * 2)]
    assert sorted(bout.question(0).options) == [0, 1]


def test_engines_throw_first_and_what_they_kill_does_not_answer():
    red, blue = side(unit(), artillery=CATAPULTS), side(unit(), unit(), artillery=CATAPULTS)
    bout = assault(red, blue, red_attack=[18, 17])
    assert thrown(bout, 0) == [("artillery", [18] * 2), ("melee", [18])]
    assert thrown(bout, 1) == [("artillery", [16] * 2), ("melee", [14] * 2)]


@pytest.mark.parametrize(("scale", "br"), [("company", 3), ("platoon", 12), ("battalion", 0.75)])
def test_the_br_of_engines_goes_by_their_number_and_the_scale(scale, br):
    rules = rules_for(scale=scale)
    kind = next(key for key, e in rules.siege.engines.items() if (e.per_unit, e.br) == (1, 2))
    pair = next(key for key, e in rules.siege.engines.items() if (e.per_unit, e.br) == (5, 2))
    red = replace(host(11, [SPEARS], rules=rules), engines=(Battery(kind, 1), Battery(pair, 2)))
    blue = replace(host(21, [SPEARS], rules=rules), engines=(Battery(kind, 3),))
    ours, theirs = storm(red, blue, rules, walls=WALLS).setup.hosts
    assert sum(battery.points for battery in ours.artillery) == round(br * POINTS * 2.8 / 3)
    assert [battery.points for battery in theirs.artillery] == [2 * br * POINTS]
    assert not any(h.artillery for h in storm(red, blue, rules, depths=DEPTHS).setup.hosts)


@pytest.mark.parametrize(
    ("dice", "fate"), [([HIT, 1, 1], "disordered"), ([1, 1, HIT], "destroyed")]
)
def test_loose_units_fall_back_from_shooting_but_not_from_melee(dice, fate):
    bout = assault(side(unit(4, loose=True)), side(unit(missile=True)), blue_attack=dice)
    assert bearings(bout.red) == [fate]


def test_foot_on_the_walls_take_a_hit_more():
    bout = assault(side(unit(2)), side(unit(), unit()), red_attack=[HIT, HIT])
    assert [(e.hits, e.destroyed) for e in bout.entries(log.Struck)] == [(2, (0,))]


@pytest.mark.parametrize(("who", "needed"), [(0, 16), (1, 12)])
def test_an_empty_front_lets_the_enemy_strike_behind_it_unanswered(who, needed):
    sides = [side(unit()), side(unit(1, RESERVE), unit(5, RESERVE), artillery=CATAPULTS)]
    dice = {("red_attack", "blue_attack")[who]: [needed]}
    bout = assault(*(sides[::-1] if who else sides), **dice)
    [attack] = bout.entries(log.Attack)
    assert (attack.side, attack.volleys[0].needs) == (who, needed)
    assert [(e.zone, e.destroyed) for e in bout.entries(log.Struck)] == [(RESERVE, (0,))]
    assert bout.orders().field.round == 2


def test_the_attacker_deploys_first():
    bout = assault(side(unit()), side(unit()), until=Ask.DEPLOY)
    assert [asked.side for asked in bout.questions] == [0]
    assert [a.side for a in bout.answer(Deployment((WALL,), ()), until=Ask.DEPLOY).questions] == [1]


@pytest.mark.parametrize(
    ("fight", "who", "placed", "refusal"),
    [
        (assault, 0, (WALL, WALL, BREACH), None),
        (assault, 0, (WALL, WALL, WALL), "places-overfull"),
        (assault, 0, (WALL, BREACH, BREACH), "places-overfull"),
        (assault, 0, (WALL, RIGHT, RESERVE), "not-on-the-field"),
        (assault, 0, (RESERVE,) * 3, "front-empty"),
        (assault, 1, (WALL, WALL, RESERVE), None),
        (assault, 1, (WALL, WALL, WALL), "places-overfull"),
        (assault, 1, (WALL, WALL, BREACH), "not-on-the-field"),
        (descent, 0, (GATE, WELL, RESERVE), None),
        (descent, 0, (GATE, GATE, RESERVE), "entrance-overfull"),
        (descent, 0, (GATE, WELL, CRACK), "not-on-the-field"),
        (descent, 1, (GATE, WELL, CRACK), None),
    ],
)
def test_a_deployment_goes_by_places_and_needs_no_officer(fight, who, placed, refusal):
    bout = fight(*[side(unit(), unit(), unit())] * 2, until=Ask.DEPLOY)
    if who:
        bout.answer(bout.planned(0), until=Ask.DEPLOY)
    assert bout.refusal(who, Deployment(placed, ())) == refusal


def test_with_15_breaches_39_companies_assault_and_24_defend():
    red, blue = (host(serial, [SPEARS] * 45) for serial in (11, 21))
    field, _answers = storm(red, blue, walls=Walls("Keep", 24, 15, 15)).fight()
    stands = entries(field, log.Picture)[0].stands
    assert [45 - stand.zones.count(RESERVE) for stand in stands] == [39, 24]


def test_foot_step_from_the_ladders_to_a_free_breach_and_are_worth_more_there():
    bout = assault(side(unit(), unit()), side(unit()))
    assert bout.refusal(0, Orders(((0, BREACH), (1, BREACH)))) == "places-overfull"
    assert thrown(bout.orders(Orders(((0, BREACH),))), 0)[-1] == ("melee", [16, 18])


def test_a_plan_gives_the_breach_to_the_unit_that_gains_most_and_keeps_its_leader_back():
    red = side(unit(3), horse(6), unit(2, missile=True), unit(), officers=[rider(0), rider(0)])
    planned = assault(red, side(unit()), until=Ask.DEPLOY).planned(0)
    assert planned == Deployment((WALL, BREACH, WALL, RESERVE), (3, 1))


@pytest.mark.parametrize(("commit", "moves"), [("at-once", 1), ("broken-zones", 0), ("last", 0)])
def test_a_plan_fills_free_places(commit, moves):
    bout = assault(side(unit()), side(unit(), unit(1, RESERVE), unit(2, RESERVE)))
    assert bout.planned(1, commit=Commit(commit)).moves == ((2, WALL),) * moves


@pytest.mark.parametrize(
    ("red", "blue", "winner"),
    [(WITHDRAW, Orders(), 1), (Orders(), WITHDRAW, 0), (WITHDRAW,) * 2 + (0,)],
)
def test_breaking_off_and_surrender_end_it_with_no_pursuit(red, blue, winner):
    bout = assault(side(horse()), side(horse(), cornered=True)).orders(red, blue)
    assert (bout.field.winner, bout.questions, bout.entries(log.Pursued)) == (winner, (), [])
    taken = [bill.tolls[0].prisoners for bill in reckon(bout.field).bills]
    assert taken == [0, 0 if winner else 120]


def test_all_the_wounded_of_a_repulsed_attacker_are_prisoners():
    red = side(unit(), unit())
    bout = assault(red, side(unit()), blue_attack=[HIT], red_morale=faces(2)).run()
    tolls = reckon(bout.field).bills[0].tolls
    assert [(t.bearing, t.dead, t.prisoners, t.absent) for t in tolls] == [
        ("destroyed", 60, 60, 120),
        ("routed", 30, 30, 60),
    ]


def test_night_ends_a_battle_in_which_nobody_comes_forward():
    bout = descent(side(unit(1, RESERVE)), side(unit(1, RESERVE)))
    while bout.questions:
        bout.orders()
    assert (bout.field.round, bout.field.cause, bout.field.winner) == (60, "night", None)


def test_a_dungeon_has_only_melee_entrance_by_entrance():
    red = side(unit(1, GATE, missile=True), unit(1, WELL), artillery=CATAPULTS)
    bout = descent(red, side(unit(1, GATE), unit(1, RESERVE)))
    assert [(a.side, a.zone, a.step, needs(a)) for a in bout.entries(log.Attack)] == [
        (0, GATE, "melee", [16]),
        (1, GATE, "melee", [14, 14]),
        (0, WELL, "melee", [16]),
    ]
    assert bout.refusal(0, Orders(((1, CRACK),))) == "not-a-choice"
    assert reckon(bout.orders(WITHDRAW).field).revealed == ()


def test_a_blow_from_an_unknown_entrance_reveals_it_for_use():
    red = side(unit(1, GATE), unit(1, RESERVE), unit(1, RESERVE), unit(1, RESERVE))
    bout = descent(red, side(horse(1, CRACK), unit(1, RESERVE)), blue_attack=[12])
    assert bout.entries(log.Revealed) == [log.Revealed(1, CRACK)]
    assert [(e.side, e.zone, e.destroyed) for e in bout.entries(log.Struck)] == [(0, RESERVE, (1,))]
    bout.orders(Orders(((2, CRACK),)))
    assert (zones(bout.red)[2], len(bout.entries(log.Revealed))) == (CRACK, 1)
    assert reckon(bout.orders(WITHDRAW).field).revealed == (7,)


def test_with_no_reserve_a_blow_lands_on_the_first_entrance_held():
    bout = descent(side(unit(1, WELL)), side(unit(1, GATE)), blue_attack=[HIT])
    assert [(e.side, e.zone) for e in bout.entries(log.Struck)] == [(0, WELL)]


def besieged():
    engines = (Battery(next(iter(SL.siege.engines)), 1),)
    order = Order(duty=Duty(HERE, (Task.BLOCKADE,)))
    red = replace(host(11, [SPEARS] * 3, [KNIGHTS]), engines=engines, order=order)
    return storm(red, replace(host(21, [SPEARS, BOWS] * 2), engines=engines), walls=WALLS)


def left(armies):
    return {a.serial: (a.hex, a.quarters, bool(a.engines), bool(a.order.duty)) for a in armies}


@pytest.mark.parametrize(
    ("winner", "armies"),
    [
        (1, {11: (HERE, "field", True, True)}),
        (2, {11: (HERE, "field", True, True), 21: (HERE, "garrison", True, False)}),
        (None, {11: (HERE, "field", True, True), 21: (HERE, "garrison", True, False)}),
    ],
)
def test_where_the_armies_stand_afterwards_whether_fought_here_or_at_a_table(winner, armies):
    clash = besieged()
    verdict = Verdict(winner, {}, {})
    assert left(close_battle(clash.meeting, 1, verdict, clash.state(), SL)[1]) == armies
    field = clash.field()
    field.winner = winner and winner - 1
    fought = Fought(clash.meeting, 1, clash.setup, reckon(field), {})
    done = settle(fought, clash.state(), SL, lambda _domain: 99)
    assert left(done.armies) == armies
    assert [(owner, captor) for owner, captor, _who in done.captives] == [(2, 1)] * (winner == 1)


def test_a_beaten_garrison_that_the_gm_spares_marches_out_without_its_engines():
    clash, there = besieged(), HERE.neighbours()[0]
    _result, armies = close_battle(clash.meeting, 1, Verdict(1, {}, {2: there}), clash.state(), SL)
    assert left(armies)[21] == (there, "field", False, False)


def any_storm(luck):
    def army(serial):
        kinds = [luck.choice([*SL.troops, SPEARS, BOWS]) for _ in range(luck.randint(1, 9))]
        engines = (Battery(luck.choice([*SL.siege.engines]), 1),) * luck.randint(0, 1)
        return replace(host(serial, kinds, staff=[(2, 0, 1)] * luck.randint(0, 2)), engines=engines)

    ways = tuple(Entrance(n, "", luck.random() < 0.6) for n in range(luck.randint(1, 4)))
    site = luck.choice(
        [
            {"walls": Walls("", luck.randint(1, 6), 1, luck.randint(0, 3))},
            {"depths": Depths(1, "", ways)},
        ]
    )
    plans = [
        Plan(
            held_back=luck.choice([*Share]),
            commit=luck.choice([*Commit]),
            withdraw_at=luck.choice([*Share]),
        )
        for _side in (0, 1)
    ]
    return storm(army(11), army(21), plans=plans, **site)


def test_any_such_battle_ends_by_legal_answers_replays_and_settles():
    luck, winners = Random(6), set()
    for _ in range(200):
        clash = any_storm(luck)
        field, record = clash.fight()
        assert codec.load(Setup, codec.dump(clash.setup)) == clash.setup
        machine = Machine(clash.field())
        for answers in record:
            machine.answer(answers)
        assert machine.field.log == codec.load(list[log.AnyEntry], codec.dump(field.log))
        aftermath = codec.load(Aftermath, codec.dump(reckon(field)))
        assert aftermath == reckon(clash.fight(logged=False)[0])
        assert field.cause != "night"
        fought = Fought(clash.meeting, 1, clash.setup, aftermath, {})
        done = settle(fought, clash.state(), SL, lambda _domain: 99)
        assert all(army.hex == HERE for army in done.armies)
        assert field.winner != 0 or all(army.domain == 1 for army in done.armies)
        winners.add(field.winner)
    assert winners >= {0, 1}
