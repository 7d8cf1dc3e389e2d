"""A hero who stands in line as a unit: the rules."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.battle import log
from rulebook.battle.aftermath import experience, reckon, spoils
from rulebook.battle.checks import check
from rulebook.battle.choices import Ask, Orders, Question
from rulebook.battle.field import GONE
from rulebook.battle.machine import Machine
from rulebook.battle.setup import POINTS, set_up, stormed, with_heroes
from rulebook.battle.tactics import Tactician
from rulebook.plans import Venture, joint_plan
from rulebook.sites import Depths, Entrance, Walls
from rulebook.tables import rules_for
from rulebook.ventures import line_br
from tests.heroes.support import HERO, heroic
from tests.rulebook.battle.musters import BOWS, SPEARS, clash, clashes, host, keys
from tests.rulebook.battle.staging import SL, entries, refused
from tests.rulebook.battle.test_settlement import applied, outcome
from tests.rulebook.builders import RED, quick

PLAIN, FOE = (host(serial, [SPEARS] * 2, [BOWS] * 2) for serial in (11, 21))
CHAMPION = PLAIN.divisions[1].commander.serial
LINED = heroic(PLAIN, Venture(CHAMPION, in_line=True))
BATTLE = clash(LINED, FOE)
HIS_UNIT = 4


def rated(ac, level, abilities=1):
    return replace(HERO, level=level, abilities=abilities, sheet=replace(HERO.sheet, ac=ac))


@pytest.mark.parametrize(
    ("scale", "ac", "level", "abilities", "br"),
    [
        ("company", 9, 6, 1, "1"),
        ("company", 9, 6, 2, "3/2"),
        ("platoon", 9, 6, 1, "7/2"),
        ("battalion", 9, 6, 1, "0"),
        ("battalion", 9, 6, 2, "1/2"),
        ("platoon", 4, 2, 1, "1/2"),  # Exactly a quarter rounds up.
        ("platoon", 3, 2, 1, "0"),
        ("platoon", -5, 20, 10, "0"),
    ],
)
def test_his_br(scale, ac, level, abilities, br):
    assert line_br(rated(ac, level, abilities), rules_for(scale=scale)) == Fraction(br)


def test_he_is_one_more_unit_with_no_men_and_rides_with_it():
    side, without = BATTLE.setup.hosts[0], clash(PLAIN, FOE).setup.hosts[0]
    assert side.troops[:-1] == without.troops
    him = side.troops[HIS_UNIT]
    assert (him.hero, him.points, him.men, him.missile) == (True, POINTS * 7 // 2, 0, False)
    assert [captain.home for captain in side.captains] == [0, HIS_UNIT]
    assert with_heroes(side, {11: PLAIN}, SL) == without


def test_with_nothing_for_melee_he_is_a_missile_unit():
    archer = replace(HERO, sheet=replace(HERO.sheet, weapons=HERO.sheet.weapons[1:]))
    army = heroic(PLAIN, Venture(CHAMPION, in_line=True), hero=archer)
    assert clash(army, FOE).setup.hosts[0].troops[HIS_UNIT].missile


def test_with_a_br_of_0_he_only_commands():
    army = heroic(PLAIN, Venture(CHAMPION, in_line=True), hero=rated(0, 1))
    assert clash(army, FOE).setup.hosts[0].troops == clash(PLAIN, FOE).setup.hosts[0].troops


def test_he_cannot_join_another_unit():
    field = BATTLE.field()
    machine = Machine(field)
    answers = [Tactician(LINED.plan).answer(field, asked) for asked in machine.questions]
    astray = type(answers[0])(answers[0].zones, (answers[0].mounts[0], 0))
    assert refused(check, field, machine.questions[0], astray) == "hero-is-a-unit"
    machine.answer(answers)
    orders = Orders(mounts=((1, 0),))
    assert refused(check, field, Question(Ask.ORDERS, 0, 4), orders) == "hero-is-a-unit"


def test_his_unit_costs_no_men_and_earns_nobody_gold_or_xp():
    table, plain = SL.battle.aftermath, clash(PLAIN, FOE)
    for winner in (0, 1):
        his = outcome(BATTLE, winner, red=[HIS_UNIT], blue=[0] * (1 - winner))
        usual = outcome(plain, winner, blue=[0] * (1 - winner))
        assert spoils(BATTLE.setup, his, table) == spoils(plain.setup, usual, table)
        assert experience(BATTLE.setup, his, table) == experience(plain.setup, usual, table)
        done = applied(BATTLE, his)
        assert (done.armies[0].units, done.wounded) == (PLAIN.units, [])


def test_a_hero_cannot_hold_the_field_without_soldiers():
    few = host(11, [SPEARS])
    army = heroic(few, Venture(few.leader.serial, in_line=True), hero=rated(9, 10))
    battle, alone = clash(army, host(21, [SPEARS] * 4)), 0
    for key in range(40):
        field, _answers = battle.fight(str(key))
        last = entries(field, log.Picture)[-1].stands[0]
        if last.bearings[0] == "destroyed" and last.bearings[1] not in GONE:
            alone += 1
            assert field.winner != 0
    assert alone


def test_a_hero_who_outlives_his_army_goes_home():
    done = applied(BATTLE, outcome(BATTLE, winner=1, red=range(4)))
    going = [(home, captor, o.serial) for home, captor, o in done.captives if o.hero]
    assert going == [(RED, None, CHAMPION)]
    assert not any(each.officer.hero for each in done.wounded)


_SITES = [
    {},
    {},
    {"walls": Walls("Keep", 2, 1, 1)},
    {"depths": Depths(1, "Pit", (Entrance(1, "Door", True), Entrance(2, "Well", False)))},
]


@quick(60)
@given(clashes(), keys, st.sampled_from(range(len(_SITES))), st.randoms(use_true_random=False))
def test_any_battle_with_heroes_in_line_ends_legally_and_settles(plain, key, site, luck):
    def venture(officer):
        return Venture(officer.serial, *luck.choice([(0, False, True)] * 6 + [(1,)]))

    armies = [
        heroic(
            army,
            *(venture(officer) for officer in army.officers if luck.random() < 0.5),
            hero=rated(luck.randint(0, 9), luck.randint(3, 8)),
        )
        for army in plain.armies
    ]
    sides = [[army for army in armies if army.domain == domain] for domain in (1, 2)]
    meeting = stormed(*sides, plain.rules, **_SITES[site]) if _SITES[site] else plain.meeting
    setup = set_up(meeting, {army.serial: army for army in armies}, "hills", plain.rules)
    plans = [
        replace(plan, ventures=joint_plan([army.plan for army in side]).ventures)
        for plan, side in zip(plain.plans, sides, strict=True)
    ]
    battle = replace(plain, armies=tuple(armies), meeting=meeting, setup=setup, plans=plans)
    field, _answers = battle.fight(key)
    for side, wing in enumerate(field.wings):
        rolled = {roll.officer for roll in entries(field, log.OfficerRoll, side=side)}
        for number in filter(wing.host.in_line, range(wing.deputy)):
            home = wing.host.captains[number].home
            assert {p.stands[side].mounts[number] for p in entries(field, log.Picture)} == {home}
            assert (number in rolled) == (wing.fighters[home].bearing in GONE)
    aftermath = reckon(field)
    done = applied(battle, aftermath)
    living = [o for army in done.armies for o in army.officers] + [c[2] for c in done.captives]
    expected = [
        captain.officer.serial
        for each, bill in zip(setup.hosts, done.aftermath.bills, strict=True)
        for captain, fate in zip(each.captains, bill.fates, strict=True)
        if captain.officer.hero and fate != "dead"
    ]
    assert sorted(officer.serial for officer in living if officer.hero) == sorted(expected)
