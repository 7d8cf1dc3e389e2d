"""Forays inside a battle: who may stake, whom he meets, and what flows back."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import codec
from rulebook.battle import log
from rulebook.battle.aftermath import reckon
from rulebook.battle.choices import Answer, Ask, Exploits, Pick, Stakes
from rulebook.battle.foes import MOST_SOLDIERS
from rulebook.battle.grounds import FIRST_ENTRANCE
from rulebook.battle.machine import Machine
from rulebook.battle.odds import odds
from rulebook.battle.setup import CENTRE, LEFT, POINTS, RESERVE, RIGHT
from rulebook.forays.ground import AWAY, FRONT, rear
from rulebook.forays.sheets import Amount, Charge, Hero, Reach, Sheet, Weapon
from rulebook.forays.steps import Correction, Deed, Halt, Verb
from rulebook.plans import Plan, Venture
from rulebook.sites import Depths, Entrance, Walls
from tests.rulebook.battle.musters import (
    BOWS,
    CROSSBOWS,
    KNIGHTS,
    LEVY,
    SPEARS,
    clash,
    clashes,
    host,
    keys,
)
from tests.rulebook.battle.staging import HIT, Bout, bearings, entries, rider, side, unit
from tests.rulebook.builders import quick

SWORD = Weapon("Sword", Reach.MELEE, Amount(1, 8, 3))
SHEET = Sheet(40, 9, 5, 12, (SWORD,), 5, splashes=(Charge("Oil", Amount(1, 8), 2),))
HERO = Hero(6, SHEET)


def hero(on=0):
    captain = rider(on)
    return replace(captain, officer=replace(captain.officer, hero=HERO))


def foot(br=2, zone=CENTRE, men=30, **traits):
    return unit(br, zone, men=men, **traits)


def bows(br=1.5, zone=CENTRE):
    return foot(br, zone, type=BOWS, missile=True)


def heroic(*units, heroes=1, **terms):
    return side(*units or [foot(), foot()], officers=[hero()] * heroes, **terms)


def staked(red, blue, *stakes, step="melee", **ground):
    """The battle, waiting for the foray that these stakes bring about."""
    battle = Bout(red, blue, until=Ask.STAKE, **ground)
    if battle.field.step.name != step:
        battle.answer(*(Stakes((0,) * len(q.options)) for q in battle.questions), until=Ask.STAKE)
    return battle.answer(*map(Stakes, stakes), until=Ask.FORAY)


def soldiers(battle, whose=1):
    bands = battle.field.foray.setup.bands
    return [(band.troop, band.men) for band in bands if band.troop and band.side == whose]


def ended(battle, *steps, until=Ask.ORDERS):
    """Men are numbered from the heroes on."""
    return battle.answer(Exploits((*steps, Halt(None))), until=until)


def out(*men):
    return [Correction(man, hp=0) for man in men]


def share(battle, whose=1):
    return battle.entries(log.Forayed)[-1].shares[whose]


KINDS = [SPEARS, LEVY, KNIGHTS, "human-light-infantry", "human-light-cavalry"]
FOES = {
    "3 BR of 60 men of BR 6.5": ([foot(6.5, men=60)], (6,), "melee", [(SPEARS, 27)]),
    "half a BR": ([foot()], (1,), "melee", [(SPEARS, 7)]),
    "like units are one group": ([foot(), foot()], (6,), "melee", [(SPEARS, 45)]),
    "missile first in shooting": ([foot(), bows()], (5,), "shooting", [(BOWS, 30), (SPEARS, 15)]),
    "and last in melee": ([bows(), foot()], (5,), "melee", [(SPEARS, 30), (BOWS, 10)]),
    "no more than the zone has": ([foot(1), foot(zone=LEFT)], (6,), "melee", [(SPEARS, 30)]),
    "stakes add up": ([foot(6)], (6, 2), "melee", [(SPEARS, 20)]),
    "four groups at most": (
        [foot(0.5, type=kind) for kind in KINDS],
        (6,),
        "melee",
        [(kind, 30) for kind in KINDS[:4]],
    ),
    "at least one man": ([foot(10, men=2)], (1,), "melee", [(SPEARS, 1)]),
    "a brigade": ([foot(men=1920)], (6,), "melee", [(SPEARS, MOST_SOLDIERS)]),
}


@pytest.mark.parametrize(("units", "stakes", "step", "expected"), FOES.values(), ids=FOES)
def test_the_foes_are_the_stakes_worth_of_the_zone(units, stakes, step, expected):
    battle = staked(heroic(heroes=len(stakes)), side(*units), stakes, step=step)
    assert (soldiers(battle), soldiers(battle, 0)) == (expected, [])


def test_heroes_meet_at_the_higher_stake_with_that_much_support():
    battle = staked(heroic(), heroic(bows(3)), (2,), (4,))
    assert [band.side for band in battle.field.foray.setup.bands if not band.troop] == [0, 1]
    assert (soldiers(battle, 0), soldiers(battle, 1)) == ([(SPEARS, 30)], [(BOWS, 20)])
    ended(battle, *out(*range(2, 17), *range(32, 52)))
    assert [(blow.side, blow.hits) for blow in battle.entries(log.Struck)] == [(0, 1), (1, 2)]


def test_a_hero_who_stakes_nothing_is_not_drawn_into_the_enemys_foray():
    battle = staked(heroic(), heroic(), (0,), (2,))
    assert [(band.side, band.men) for band in battle.field.foray.setup.bands] == [(1, 1), (0, 15)]


def test_a_flank_meets_the_flank_that_faces_it():
    blue = side(foot(zone=LEFT), foot(zone=RIGHT, type=CROSSBOWS))
    assert soldiers(staked(heroic(foot(zone=LEFT)), blue, (2,))) == [(CROSSBOWS, 15)]


NOT_ASKED = {
    "no hero": (side(foot(), officers=[rider(0)]), side(foot())),
    "in the reserve": (heroic(foot(zone=RESERVE), foot()), side(foot())),
    "nobody faces him": (heroic(), side(foot(zone=LEFT))),
    "surprised": (heroic(surprised=True), side(foot())),
}


@pytest.mark.parametrize(("red", "blue"), NOT_ASKED.values(), ids=NOT_ASKED)
def test_who_cannot_stake_in_round_one(red, blue):
    battle = Bout(red, blue, until=Ask.STAKE)
    assert not battle.questions or battle.field.round > 1


def test_a_hero_forays_once_a_round():
    battle = ended(staked(heroic(), side(foot()), (2,), step="shooting"), until=Ask.STAKE)
    assert (battle.field.round, battle.field.step.name) == (2, "shooting")


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (Stakes((7,)), "stake-out-of-range"),
        (Stakes((-1,)), "stake-out-of-range"),
        (Stakes((1, 1)), "not-a-choice"),
        (Pick((0,)), "not-a-choice"),
        (Stakes((6,)), None),
    ],
)
def test_a_stake_is_checked(answer, code):
    assert Bout(heroic(), side(foot()), until=Ask.STAKE).refusal(0, answer) == code


def test_a_foray_that_has_not_ended_is_no_answer():
    assert staked(heroic(), side(foot()), (2,)).refusal(0, Exploits(())) == "not-a-choice"


def test_the_losses_land_before_the_steps_throws():
    battle = staked(heroic(), side(foot(6.5, men=60), foot(zone=RESERVE)), (6,))
    battle.load(blue_attack=[HIT] * 7).answer(Exploits(tuple(out(*range(1, 28)))))
    assert (share(battle).lost, share(battle).hits) == (3 * POINTS, 3)
    assert bearings(battle.blue)[0] == "destroyed"
    assert not battle.entries(log.Attack, side=1)


def test_those_who_fled_are_lost_and_what_is_short_of_a_hit_is_carried_over():
    battle = staked(heroic(), side(foot(men=8), foot(men=8)), (2,))
    ended(battle, *out(1), Correction(2, place=AWAY), until=Ask.STAKE)
    assert (share(battle).lost, share(battle).hits, share(battle).carried) == (60, 0, 60)
    ended(battle.answer(Stakes((2,)), until=Ask.FORAY), *out(1, 2, 3))
    assert (share(battle).lost, share(battle).hits, share(battle).carried) == (90, 1, 30)


def test_a_brigades_foes_are_worth_only_their_share():
    battle = ended(staked(heroic(), side(foot(men=1920)), (6,)))
    assert share(battle).sent == 2 * POINTS * MOST_SOLDIERS // 1920


def test_a_hero_who_is_out_commands_no_more_and_rolls_as_a_lost_officer():
    red = side(foot(), foot(), officers=[hero(), rider(1)])
    battle = staked(red, side(foot()), (2,)).load(red_officers=[1])
    battle.answer(Exploits(tuple(out(0))))
    assert (share(battle, 0).fallen, share(battle, 0).hits) == ((0,), 0)
    assert (battle.red.leader(), battle.red.fighters[0].led) == (1, False)
    assert battle.red.stand().mounts[0] is None
    battle.run(Ask.STAKE)
    assert not battle.questions
    assert reckon(battle.field).bills[0].fates == ("dead", "unhurt")


def test_wounds_and_spent_uses_last_the_battle():
    battle = staked(heroic(), side(*[foot(men=2)] * 6), (2,), step="shooting")
    assert battle.field.foray.setup.bands[0].start == rear(0)
    first = [Correction(0, hp=25, initiative=6), Correction(1, initiative=1)]
    battle.answer(Exploits((*first, *oil(battle, first))), until=Ask.STAKE)
    band = battle.answer(Stakes((2,)), until=Ask.FORAY).field.foray.setup.bands[0]
    assert (band.wounds, band.sheet.splashes[0].uses) == (15, 1)


def oil(battle, before):
    steps = [Deed(Verb.SPLASH, place=FRONT)]
    return steps + [Halt(None)] * bool(battle.field.foray.after([*before, *steps]).acting)


@pytest.mark.parametrize(
    ("venture", "hp", "stakes"),
    [
        (Venture(0, 4), 40, [0, 4]),
        (Venture(0, 4, shooting=True), 20, [4]),
        (Venture(0, 4, shooting=True), 19, [0, 0]),
        (Venture(0, 40, shooting=True), 40, [6]),
        (Venture(0, 4, in_line=True), 40, [0, 0]),
        (Venture(9, 4), 40, [0, 0]),
    ],
)
def test_a_plan_stakes_before_its_step_unless_the_hero_is_badly_hurt(venture, hp, stakes):
    battle, found = Bout(heroic(), side(foot()), until=Ask.STAKE), []
    battle.red.heroes[0].hp = hp
    while battle.questions[0].ask is Ask.STAKE:
        answer = battle.planned(0, ventures=(venture,))
        found += answer.halves
        battle.machine.answer([answer])
    assert found == stakes


def test_on_walls_the_defenders_have_the_height_and_are_worth_more():
    battle = staked(heroic(), side(bows(2)), (3,), walls=Walls("Keep", 4, 0, 0))
    assert soldiers(battle) == [(BOWS, 15)]
    assert battle.field.foray.setup.ground.at(rear(1)).height


def test_a_dungeon_is_a_corridor_and_has_only_melee():
    depths = Depths(0, "Pit", (Entrance(1, "Gate", True),))
    red, blue = heroic(foot(zone=FIRST_ENTRANCE)), side(foot(zone=FIRST_ENTRANCE))
    battle = Bout(red, blue, until=Ask.STAKE, depths=depths)
    battle.answer(battle.planned(0, ventures=(Venture(0, 2, shooting=True),)), until=Ask.FORAY)
    assert battle.field.foray.setup.ground.corridor


def with_heroes(clash, stake, shooting=False):
    """Every leader and every second officer is a hero."""
    hosts, plans = [], []
    for own, plan in zip(clash.setup.hosts, clash.plans, strict=True):
        captains = list(own.captains)
        captains[::2] = [replace(c, officer=replace(c.officer, hero=HERO)) for c in captains[::2]]
        ventures = tuple(Venture(c.officer.serial, stake, shooting) for c in captains)
        hosts.append(replace(own, captains=tuple(captains)))
        plans.append(replace(plan, ventures=ventures))
    return replace(clash, setup=replace(clash.setup, hosts=tuple(hosts)), plans=tuple(plans))


@quick(25)
@given(clashes(), keys)
def test_heroes_who_stake_nothing_change_nothing(clash, key):
    assert with_heroes(clash, 0).fight(key)[0].log == clash.fight(key)[0].log


@quick(20)
@given(clashes(), keys, st.integers(1, 2), st.booleans())
def test_any_battle_with_forays_ends_and_replays(clash, key, stake, shooting):
    clash = with_heroes(clash, stake, shooting)
    field, record = clash.fight(key)
    machine = Machine(clash.field(key))
    for answers in codec.load(list[list[Answer]], json.loads(json.dumps(codec.dump(record)))):
        machine.answer(answers)
    stored = codec.load(list[log.AnyEntry], json.loads(json.dumps(codec.dump(field.log))))
    assert (machine.questions, machine.field.log, stored) == ((), field.log, field.log)
    assert reckon(clash.fight(key, logged=False)[0]) == reckon(field)
    for whose, wing in enumerate(field.wings):
        shares = [entry.shares[whose] for entry in entries(field, log.Forayed)]
        assert sum(s.lost for s in shares) == sum(s.hits for s in shares) * POINTS + wing.owed
        assert all(s.lost <= s.sent and set(s.fallen) <= set(wing.fates) for s in shares)


def test_the_odds_count_forays_and_their_work():
    army = [[SPEARS] * 3] * 3
    even = with_heroes(clash(host(11, *army), host(21, *army)), 4)
    plans = (even.plans[0], Plan())
    wins = [odds(even.setup, p, even.rules, "s", 30).wins[0] for p in ((Plan(), Plan()), plans)]
    assert wins[0] < wins[1]
    plain = odds(even.setup, (Plan(), Plan()), even.rules, "s", 1000, effort=3000)
    assert odds(even.setup, plans, even.rules, "s", 1000, effort=3000).runs < plain.runs / 2
