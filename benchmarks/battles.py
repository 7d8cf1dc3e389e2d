"""The battles that are measured. They need neither Django nor a database."""

import time
from dataclasses import dataclass, replace
from statistics import mean

from rulebook.armies import Officer
from rulebook.battle.guess import guessed_army
from rulebook.battle.odds import odds
from rulebook.battle.setup import Setup, set_up, staged
from rulebook.plans import Plan
from rulebook.tables import rules_for
from rulebook.terms import BattleType

REPEATS = 5
RULES = rules_for()
DOZEN = [
    *["human-heavy-infantry"] * 4,
    *["human-light-infantry"] * 2,
    *["human-bowman"] * 2,
    *["human-crossbowman"] * 2,
    "human-light-cavalry",
    "human-heavy-cavalry",
]


@dataclass(frozen=True)
class Match:
    dozens: int
    divisions: int
    leadership: int
    runs: int

    @property
    def units(self) -> int:
        return self.dozens * len(DOZEN)

    def setup(self) -> Setup:
        units = [(kind, RULES.full_unit(kind)) for kind in DOZEN * self.dozens]
        army = guessed_army(units, self.divisions, Officer(0, "", self.leadership, 0, 0), RULES)
        divisions = tuple(
            replace(d, commander=replace(d.commander, leadership=self.leadership))
            for d in army.divisions
        )
        red, blue = (replace(army, serial=n, domain=n, divisions=divisions) for n in (1, 2))
        meeting = staged([red], [blue], BattleType.PITCHED_BATTLE, RULES)
        return set_up(meeting, {1: red, 2: blue}, "grassland", RULES)

    def measure(self) -> tuple[list[float], float]:
        """Battles a second in each repeat, and the mean number of rounds."""
        setup, rates, rounds = self.setup(), [], []
        for repeat in range(REPEATS):
            start = time.perf_counter()
            found = odds(setup, [Plan(), Plan()], RULES, f"benchmark {repeat}", self.runs)
            rates.append(self.runs / (time.perf_counter() - start))
            if min(found.wins) < self.runs / 3:
                raise RuntimeError("The battles were not evenly fought.")
            rounds += found.rounds
        return rates, mean(rounds)


MATCHES = [Match(1, 3, 4, runs=2000), Match(5, 8, 8, runs=400)]
