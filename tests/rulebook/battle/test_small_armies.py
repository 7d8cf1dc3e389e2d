"""Armies of one or two small divisions, which is what a real campaign has."""

from statistics import mean

import pytest

from rulebook.battle.log import Attack, Picture
from rulebook.battle.odds import odds
from rulebook.battle.setup import CENTRE, FRONT, RESERVE
from tests.rulebook.battle.musters import (
    BATTLES,
    BOWS,
    CROSSBOWS,
    LEVY,
    RIDERS,
    SKIRMISHERS,
    SPEARS,
    clash,
    host,
)
from tests.rulebook.battle.staging import ACKS, SL, entries

SHAPES = [
    [[SPEARS]],
    [[CROSSBOWS, CROSSBOWS, (SPEARS, 22)]],
    [[SKIRMISHERS] * 3],
    [[RIDERS] * 2, [SPEARS, SPEARS, BOWS]],
    [[SKIRMISHERS], [LEVY, BOWS]],
]
PRESETS = pytest.mark.parametrize("rules", [SL, ACKS], ids=["sunset-lands", "acks"])


@PRESETS
@pytest.mark.parametrize("kind", BATTLES)
def test_they_deploy_sensibly_fight_and_are_done_in_a_few_rounds(kind, rules):
    rounds = []
    for red in SHAPES:
        for blue in SHAPES:
            battle = clash(host(11, *red), host(21, *blue), kind, rules)
            field, _answers = battle.fight(f"{kind}{red}{blue}")
            rounds.append(field.round)
            assert entries(field, Attack, round=1)
            for each, stand in zip(
                battle.setup.hosts, entries(field, Picture)[0].stands, strict=True
            ):
                units = sum(troop.on_field for troop in each.troops)
                officers = sum(each.troops[captain.home].on_field for captain in each.captains)
                possible = min(units, 3 - len(each.denied), officers if rules is SL else 3)
                assert len(set(stand.zones) & set(FRONT)) == possible
                assert CENTRE in stand.zones
                assert RESERVE not in stand.zones
    assert mean(rounds) <= 3
    assert max(rounds) <= 10


@PRESETS
@pytest.mark.parametrize("kind", ["ambush", "envelopment", "deep-envelopment"])
def test_surprise_nearly_always_wins(kind, rules):
    battle = clash(host(11, *SHAPES[3]), host(21, *SHAPES[3]), kind, rules)
    assert odds(battle.setup, battle.plans, rules, "surprise", 60).wins[0] >= 54


@pytest.mark.parametrize("kind", BATTLES)
def test_r6_battles_of_the_weakest_units_end_before_night(kind):
    battle = clash(host(11, [LEVY]), host(21, [(LEVY, 1)]), kind)
    found = odds(battle.setup, battle.plans, SL, "r6", 60)
    assert max(found.rounds) < 20
    assert min(found.wins) > 0
