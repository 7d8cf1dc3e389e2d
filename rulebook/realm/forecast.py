"""What a treasury will hold, if nothing changes and every bill is met."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.armies import Army, Unit
from rulebook.days import WEEK, is_saturday
from rulebook.realm.costs import monthly_wages, weekly_supplies
from rulebook.realm.levies import Levy
from rulebook.realm.payday import next_payday
from rulebook.tables import Rules
from rulebook.terms import Quarters

HORIZON = 52 * WEEK


class Level(NamedTuple):
    """The balance at the end of a day."""

    day: int
    gold: int


@dataclass(frozen=True)
class Forecast:
    levels: tuple[Level, ...]
    """One for each day on which gold moves. Below zero, they are what would be lacking."""
    shortfall: Level | None
    """The first day with a bill that cannot be met."""


def on_the_payroll(armies: Iterable[Army]) -> list[Army]:
    return [army for army in armies if army.quarters is not Quarters.LAIR]


def forecast(
    today: int,
    balance: int,
    income: int,
    armies: Iterable[Army],
    levies: Sequence[Levy],
    supply: bool,
    rules: Rules,
) -> Forecast:
    """`today` has yet to be played. Granted recruits count from their arrival."""

    def upkeep(troops: Sequence[Sequence[Unit]]) -> tuple[int, int]:
        supplies = sum(weekly_supplies(units, rules) for units in troops) if supply else 0
        return sum(monthly_wages(units, rules) for units in troops), supplies

    wages, supplies = upkeep([army.units for army in on_the_payroll(armies)])
    arrivals: dict[int, list[Levy]] = {}
    for levy in levies:
        if levy.day:
            arrivals.setdefault(max(levy.day, today), []).append(levy)
    levels, shortfall = [], None
    for day in range(today, today + HORIZON):
        moves = []
        for levy in arrivals.get(day, ()):
            more_wages, more_supplies = upkeep([levy.units(rules)])
            wages, supplies = wages + more_wages, supplies + more_supplies
            moves.append(-levy.price)
        if is_saturday(day):
            moves += (income, -wages) if next_payday(day, rules) == day else ()
            moves.append(-supplies)
        lowest = 0
        for move in moves:
            balance += move
            lowest = min(lowest, balance) if move < 0 else lowest
        if lowest and shortfall is None:
            shortfall = Level(day, lowest)
        if any(moves):
            levels.append(Level(day, balance))
    return Forecast(tuple(levels), shortfall)
