"""The order in which the day's marching armies move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from rulebook.armies import Army
from rulebook.dice import Dice
from rulebook.tables import Rules
from rulebook.terms import MarchPace


@dataclass(frozen=True, slots=True)
class InitiativeRoll:
    army: int
    die: int
    strategy: int
    forced: int
    tie_breaks: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return self.die + self.strategy + self.forced


def roll_initiative(
    armies: Iterable[Army], day: int, rules: Rules, dice: Dice
) -> list[InitiativeRoll]:
    """First to move first. Ties go to the higher strategy, then to fresh rolls."""
    table = rules.marching
    streams = {}
    rolls = []
    for army in armies:
        stream = streams[army.serial] = dice.stream(day, "initiative", army.serial)
        forced = table.forced_initiative if army.pace is MarchPace.FORCED else 0
        die = stream.roll(table.initiative_die)
        rolls.append(InitiativeRoll(army.serial, die, army.leader.strategy, forced))

    def rank(roll: InitiativeRoll) -> tuple[int, ...]:
        return (roll.total, roll.strategy, *roll.tie_breaks)

    def again(roll: InitiativeRoll) -> InitiativeRoll:
        fresh = streams[roll.army].roll(table.initiative_die)
        return replace(roll, tie_breaks=(*roll.tie_breaks, fresh))

    def ranked(rolls: list[InitiativeRoll]) -> list[InitiativeRoll]:
        result = []
        for _, group in groupby(sorted(rolls, key=rank, reverse=True), key=rank):
            tied = list(group)
            result += tied if len(tied) == 1 else ranked([again(roll) for roll in tied])
        return result

    return ranked(rolls)
