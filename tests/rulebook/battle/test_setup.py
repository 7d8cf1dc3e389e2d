"""What a battle starts from: its units, its officers, its attacker, and a change of type."""

from dataclasses import replace

import pytest

from rulebook.battle.log import Began
from rulebook.battle.setup import LEFT, RIGHT, postures, recast, staged
from rulebook.meetings import Contingent
from rulebook.terms import BattleType
from tests.rulebook.battle.musters import (
    BATTLES,
    BOWS,
    CROSSBOWS,
    RIDERS,
    SPEARS,
    clash,
    host,
)
from tests.rulebook.battle.staging import ACKS, SL, Bout, side, unit
from tests.rulebook.builders import DEFENSIVE, EVASIVE, OFFENSIVE, at

RED, BLUE = (host(serial, [RIDERS], [SPEARS], [BOWS]) for serial in (11, 21))
ALL, VANGUARD, REAR = [True] * 3, [True, False, False], [False, False, True]


@pytest.mark.parametrize(
    ("strategy", "br"), [(-3, 12), (2, 12), (3, 14), (4, 14), (5, 16), (6, 16)]
)
def test_four_units_of_br_3_under_a_strategist(strategy, br):
    red = host(11, [CROSSBOWS] * 4, [CROSSBOWS], ratings=[(4, strategy, 0)])
    *his, other = clash(red, BLUE).setup.hosts[0].troops
    assert (sum(troop.br for troop in his), other.br) == (br, 3)


def test_a_weakened_unit_fights_with_its_share_of_the_br():
    troops = clash(host(11, [(SPEARS, 15), (SPEARS, 1)]), BLUE).setup.hosts[0].troops
    assert [troop.br for troop in troops] == [1, 0.25]


def test_an_officer_with_no_division_marches_with_the_main_body():
    red = host(11, [RIDERS] * 2, [SPEARS], [BOWS], staff=[(4, 0, 0)])
    assert [captain.home for captain in clash(red, BLUE).setup.hosts[0].captains] == [0, 2, 3, 2]


def test_the_largest_army_gives_a_side_its_leader():
    larger = host(12, [SPEARS] * 9)
    assert clash([RED, larger], BLUE).setup.hosts[0].captains[0].officer == larger.leader


@pytest.mark.parametrize(
    ("terrain", "number"), [("grassland", 4), ("hills", 12), ("forest", 16), ("swamp", 16)]
)
def test_the_terrain_sets_the_throw_for_reinforcements(terrain, number):
    assert clash(RED, BLUE, terrain=terrain).setup.reinforcements == number


@pytest.mark.parametrize("rules", [SL, ACKS], ids=["sunset-lands", "acks"])
@pytest.mark.parametrize(
    ("kind", "stances", "fielded", "surprised", "denied"),
    [
        ("pitched-battle", (OFFENSIVE, OFFENSIVE), (ALL, ALL), False, ()),
        ("meeting-engagement", (OFFENSIVE, OFFENSIVE), (VANGUARD, VANGUARD), False, ()),
        ("rear-guard-action", (OFFENSIVE, EVASIVE), (ALL, REAR), False, ()),
        ("skirmish", (OFFENSIVE, EVASIVE), (VANGUARD, REAR), False, ()),
        ("ambush", (DEFENSIVE, OFFENSIVE), (ALL, ALL), True, ()),
        ("envelopment", (OFFENSIVE, DEFENSIVE), (ALL, ALL), True, (RIGHT,)),
        ("deep-envelopment", (OFFENSIVE, OFFENSIVE), (ALL, ALL), True, (LEFT, RIGHT)),
        ("rear-guard-envelopment", (OFFENSIVE, EVASIVE), (ALL, REAR), True, (RIGHT,)),
    ],
)
def test_how_each_type_opens(rules, kind, stances, fielded, surprised, denied):
    red, blue = hosts = clash(RED, BLUE, kind, rules).setup.hosts
    assert (red.stance, blue.stance) == stances
    assert tuple([troop.on_field for troop in each.troops] for each in hosts) == fielded
    assert (red.surprised, red.denied, blue.surprised, blue.denied) == (
        False,
        (),
        surprised,
        denied,
    )


def test_no_battle_puts_nobody_on_the_field():
    meeting = staged([RED], [BLUE], BattleType.NO_BATTLE, SL)
    assert postures(BattleType.NO_BATTLE, SL) == ((DEFENSIVE, True), (DEFENSIVE, True))
    assert not meeting.is_battle
    assert [each.contingents[0].on_field for each in meeting.sides] == [(), ()]


@pytest.mark.parametrize(
    ("red", "blue", "attacker"),
    [
        ({"surprised": True, "stance": OFFENSIVE, "entered": True}, {}, 1),
        ({}, {"surprised": True, "stance": OFFENSIVE, "entered": True}, 0),
        ({"entered": True}, {"stance": OFFENSIVE}, 1),
        ({"stance": OFFENSIVE}, {"stance": EVASIVE, "entered": True}, 0),
        ({"stance": OFFENSIVE}, {"stance": OFFENSIVE, "entered": True}, 1),
        ({"entered": True}, {}, 0),
    ],
)
def test_who_attacks(red, blue, attacker):
    bout = Bout(side(unit(), **red), side(unit(), **blue))
    assert bout.entries(Began) == [Began(0, attacker, None)]


@pytest.mark.parametrize(("coin", "attacker"), [(1, 0), (2, 1)])
def test_otherwise_a_coin_decides(coin, attacker):
    [began] = Bout(side(unit()), side(unit()), red_coin=[coin]).entries(Began)
    assert (began.attacker, began.coin.dice) == (attacker, (coin,))


@pytest.mark.parametrize("foremost", [0, 1])
@pytest.mark.parametrize("kind", BATTLES)
def test_a_recast_meeting_opens_as_its_new_type(kind, foremost):
    before = clash(RED, BLUE, "ambush").meeting
    after = recast(before, kind, foremost, {11: RED, 21: BLUE}, SL)
    first, second = (RED, BLUE) if foremost == 0 else (BLUE, RED)
    wanted = staged([first], [second], kind, SL).sides

    def opening(each):
        return each.domain, each.stance, each.surprised, each.denied_zones, each.contingents

    assert (after.type, after.identity) == (kind, before.identity)
    assert [opening(after.sides[n]) for n in (foremost, 1 - foremost)] == [*map(opening, wanted)]


def test_recasting_keeps_what_happened_on_the_march():
    late = host(12, [SPEARS])
    meeting = clash(RED, BLUE, "skirmish").meeting
    red, blue = meeting.sides
    latecomer = Contingent(late.named, 30, (), (late.divisions[0].named,), late=True)
    parts = (replace(red.contingents[0], fatigue=-2), latecomer)
    red = replace(red, contingents=parts, entered=True, came_from=at(3), warned_on=1)
    armies = {11: RED, 12: late, 21: BLUE}
    after = recast(replace(meeting, sides=(red, blue)), BattleType.AMBUSH, 1, armies, SL).sides[0]
    assert (after.entered, after.came_from, after.warned_on) == (True, at(3), 1)
    assert (after.contingents[0].fatigue, after.contingents[1]) == (-2, latecomer)
