"""Battles fought by plans alone: one, or many for the odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from rulebook.battle.aftermath import reckon
from rulebook.battle.field import Field
from rulebook.battle.machine import Machine
from rulebook.battle.setup import POINTS, Setup
from rulebook.battle.tactics import Tactician
from rulebook.plans import Plan
from rulebook.tables import Rules

_TOIL = 12
"""What one of `Field.toil` costs in `effort`. That is several times its true cost, since it is
ordinary for heroes to use up the whole effort, and the page must still come in seconds."""


@dataclass(frozen=True)
class Odds:
    runs: int
    wins: tuple[int, int]
    draws: int
    rounds: tuple[int, ...]
    men_lost: tuple[tuple[int, ...], ...]
    """For each side, in each run: those lost for good, and so not the wounded who return."""


def fight_by_plans(field: Field, tacticians: Sequence[Tactician]) -> Field:
    machine = Machine(field)
    while questions := machine.questions:
        machine.answer([tacticians[asked.side].answer(field, asked) for asked in questions])
    return field


def run_key(seed: str, run: int) -> str:
    return f"{seed}/{run}"


def odds(
    setup: Setup, plans: Sequence[Plan], rules: Rules, seed: str, runs: int, effort: float = inf
) -> Odds:
    """It stops short of `runs` once `effort` is spent: a round costs one for each unit, and one
    for every 4 BR, and a foray by its size. House rules can make battles many times longer."""
    troops = [troop for host in setup.hosts for troop in host.troops]
    cost = len(troops) + sum(troop.points for troop in troops) // (4 * POINTS)
    tacticians = [Tactician(plan) for plan in plans]
    winners, rounds = [], []
    lost: tuple[list[int], ...] = ([], [])
    for run in range(runs):
        field = fight_by_plans(Field(setup, rules, run_key(seed, run), logged=False), tacticians)
        winners.append(field.winner)
        rounds.append(field.round)
        for tally, bill in zip(lost, reckon(field).bills, strict=True):
            tally.append(sum([paid.dead + paid.prisoners + paid.deserters for paid in bill.tolls]))
        if (effort := effort - cost * field.round - field.toil * _TOIL) <= 0:
            break
    wins = (winners.count(0), winners.count(1))
    return Odds(len(rounds), wins, winners.count(None), tuple(rounds), tuple(map(tuple, lost)))
