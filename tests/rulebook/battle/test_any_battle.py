"""What holds for any armies, any plans and any type."""

import json

from hypothesis import given

from rulebook import codec
from rulebook.battle import log
from rulebook.battle.aftermath import Aftermath, reckon
from rulebook.battle.choices import Answer
from rulebook.battle.machine import Machine
from rulebook.battle.odds import odds, run_key
from rulebook.battle.setup import FRONT, OFF_FIELD, Setup
from rulebook.plans import Plan
from tests.rulebook.battle.musters import clashes, keys
from tests.rulebook.battle.staging import entries
from tests.rulebook.builders import quick


def stored(kind, value):
    return codec.load(kind, json.loads(json.dumps(codec.dump(value))))


@quick(150)
@given(clashes(), keys)
def test_it_ends_by_legal_answers_and_its_log_adds_up(clash, key):
    field, _answers = clash.fight(key)
    [ended] = entries(field, log.Ended)
    assert 1 <= ended.round <= 60
    assert (ended.winner is None) == (ended.cause in ("both", "night"))
    pictures = entries(field, log.Picture)
    assert [picture.round for picture in pictures] == [*range(ended.round + 1)]
    if ended.winner is not None:
        last = pictures[-1].stands[ended.winner]
        standing = zip(last.zones, last.bearings, strict=True)
        assert any(zone in FRONT and how not in ("routed", "destroyed") for zone, how in standing)
    for side, wing in enumerate(field.wings):
        attacks = entries(field, log.Attack, side=1 - side)
        blows = entries(field, log.Struck, side=side)
        assert [a.hits for a in attacks if a.hits] == [blow.hits for blow in blows]
        for attack in attacks:
            assert attack.hits == sum(d >= v.needs for v in attack.volleys for d in v.cast.dice)
        slain = [unit for blow in blows for unit in blow.destroyed]
        slain += [u for chase in entries(field, log.Pursued, side=1 - side) for u in chase.victims]
        assert sorted(slain) == [f.index for f in wing.fighters if f.bearing == "destroyed"]
        fielded = [zone != OFF_FIELD for zone in pictures[0].stands[side].zones]
        assert fielded == [troop.on_field for troop in wing.host.troops]
    for roll in entries(field, log.MoraleRoll):
        assert roll.total == sum(roll.cast.dice) + sum(roll.modifiers.values())


@quick(40)
@given(clashes(), keys)
def test_a_replay_from_what_is_stored_is_identical(clash, key):
    field, record = clash.fight(key)
    assert stored(Setup, clash.setup) == clash.setup
    assert stored(tuple[Plan, Plan], clash.plans) == clash.plans
    machine = Machine(clash.field(key))
    for answers in stored(list[list[Answer]], record):
        machine.answer(answers)
    assert machine.questions == ()
    assert machine.field.log == field.log == stored(list[log.AnyEntry], field.log)
    assert reckon(machine.field) == reckon(field) == stored(Aftermath, reckon(field))


@quick(40)
@given(clashes(), keys)
def test_the_odds_are_the_same_battles_without_their_logs(clash, seed):
    fought = [clash.fight(run_key(seed, run)) for run in range(3)]
    unlogged, answers = clash.fight(run_key(seed, 0), logged=False)
    assert (unlogged.log, answers, reckon(unlogged)) == ([], fought[0][1], reckon(fought[0][0]))
    found = odds(clash.setup, clash.plans, clash.rules, seed, 3)
    winners = [field.winner for field, _answers in fought]
    assert (*found.wins, found.draws) == tuple(map(winners.count, (0, 1, None)))
    assert found.rounds == tuple(field.round for field, _answers in fought)
    for side, lost in enumerate(found.men_lost):
        tolls = [reckon(field).bills[side].tolls for field, _answers in fought]
        assert lost == tuple(sum(paid.absent - paid.wounded for paid in each) for each in tolls)
