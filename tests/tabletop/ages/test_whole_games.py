"""What holds at every step of games that a bot plays to their end."""

import json

import pytest

from rulebook import codec
from rulebook.tabletop.ages.kinds import SKIRMISHERS
from rulebook.tabletop.ages.lists import Quality
from rulebook.tabletop.ages.outcome import outcome
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.ages.sequence import awaited
from rulebook.tabletop.ages.state import Battle, Mark, Order, Phase
from rulebook.tabletop.log import Line
from sunset.words.tabletop import sentence
from tests.tabletop.ages.bot import Bot, finished, trained_as

ARMIES = list(SAMPLES.values())


@pytest.mark.parametrize("seed", range(6))
def test_a_game_keeps_its_invariants_survives_storage_and_ends(seed):
    bot, gone, lines = Bot(seed, ARMIES[seed](), ARMIES[seed - 1]()), set(), []
    state = bot.state
    for hand in bot.play():
        lines += hand.lines
        assert state.turn < 40
        assert state.over or awaited(state, bot.book)
        assert not (hand.reveals and any(line.roll for line in hand.lines))
        assert codec.load(Battle, json.loads(json.dumps(codec.dump(state)))) == state
        before, gone = gone, {troop.ref for troop in state.troops if not troop.in_play}
        assert before <= gone
        for troop in state.troops:
            wing = state.wing(troop)
            assert not (troop.routing and troop.unit.kind in SKIRMISHERS)
            assert Mark.CHARGED not in troop.marks or wing.order is Order.ATTACK
            assert troop.volley is None or state.phase is Phase.SHOOTING
            assert wing.sealed is None or state.phase is Phase.ORDERS
    assert [sum(map(len, side.units)) for side in outcome(state).sides] == [
        len(each.units) for each in bot.armies
    ]
    assert codec.load(list[Line], json.loads(json.dumps(codec.dump(lines)))) == lines
    assert not any("%(" in sentence(line) for line in lines)


def test_better_troops_usually_win():
    better, worse = trained_as(Quality.VETERAN), trained_as(Quality.TRAINED)
    assert sum(finished(seed, better, worse).winner == 0 for seed in range(10)) >= 7
