"""The small fights that are measured. They need neither Django nor a database."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from statistics import mean

from rulebook.forays.fray import Fray
from rulebook.forays.ground import Ground, rear
from rulebook.forays.log import Cause
from rulebook.forays.setup import Band, Setup
from rulebook.forays.sheets import Amount, Charge, Reach, Sheet, Weapon
from rulebook.forays.soldiers import soldiers
from rulebook.forays.tactics import play_on
from rulebook.tables import rules_for

RULES = rules_for()
SWORD = Weapon("sword", Reach.MELEE, Amount(1, 8, 3))
BOW = Weapon("bow", Reach.ORDINARY, Amount(1, 6, 2))
DAGGER = Weapon("dagger", Reach.MELEE, Amount(1, 4))
FIGHTER = Sheet(hp=36, ac=7, attack=6, save=12, weapons=(SWORD,), cleaves=6)
CLERIC = replace(FIGHTER, hp=28, attack=8, cleaves=3, cures=(Charge("cure", Amount(2, 6), 3),))
ARCHER = replace(FIGHTER, hp=28, ac=4, weapons=(SWORD, BOW), cleaves=3)
MAGE = Sheet(16, 1, 9, 12, (DAGGER,), splashes=(Charge("fireball", Amount(6, 6), 1),))
HEROES = (
    Band(0, "fighter", FIGHTER, officer=1),
    Band(0, "cleric", CLERIC, officer=2),
    Band(0, "archer", ARCHER, start=rear(0, 1), officer=3),
    Band(0, "mage", MAGE, start=rear(0, 2), officer=4),
)


def troops(side: int, men: int) -> tuple[Band, ...]:
    """In four groups, of which one shoots."""
    kinds = ("orc-heavy-infantry", "orc-heavy-infantry", "orc-light-infantry", "orc-bowman")
    return tuple(
        soldiers(side, kind, (men + n) // len(kinds), None, Ground(), RULES)
        for n, kind in enumerate(kinds)
    )


@dataclass(frozen=True)
class Timing:
    worked: list[float]
    """The processor's seconds for each fight."""
    waited: list[float]
    """The clock's."""
    rounds: float
    first_side_wins: float


@dataclass(frozen=True)
class Skirmish:
    title: str
    bands: tuple[Band, ...]
    runs: int

    def measure(self) -> Timing:
        setup = Setup(self.bands, RULES.forays, RULES.forays.longest)
        worked, waited, rounds, wins = [], [], [], Counter[int | None]()
        for run in range(self.runs):
            processor, clock = time.process_time(), time.perf_counter()
            fray = Fray(setup, f"benchmark {run}")
            play_on(fray)
            worked.append(time.process_time() - processor)
            waited.append(time.perf_counter() - clock)
            end = fray.arena.end
            if end is None or end.cause is Cause.TIME:
                raise RuntimeError("A fight was not fought out.")
            rounds.append(end.round)
            wins[end.winner] += 1
        return Timing(worked, waited, mean(rounds), wins[0] / self.runs)


SKIRMISHES = [
    Skirmish("4 heroes against 30", (*HEROES, *troops(1, 30)), runs=500),
    Skirmish("1,000 against 1,000", (*troops(0, 1000), *troops(1, 1000)), runs=10),
]
