"""One unit's loyalty rolls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rulebook.armies import Temper
from rulebook.dice import Stream
from rulebook.realm.loyalty_table import LoyaltyRules
from rulebook.tempers import MAX_LOYALTY
from rulebook.terms import Calamity


class Answer(StrEnum):
    LEAVES = "leaves"
    GRUMBLES_AGAIN = "grumbles-again"
    """And so it leaves."""
    GRUMBLES = "grumbles"
    STAYS = "stays"
    HEARTENED = "heartened"

    @property
    def parts(self) -> bool:
        return self in (Answer.LEAVES, Answer.GRUMBLES_AGAIN)


@dataclass(frozen=True, slots=True)
class LoyaltyRoll:
    calamities: tuple[Calamity, ...]
    dice: tuple[int, ...]
    loyalty: int
    further: int
    """For all the calamities after the first."""
    answer: Answer

    @property
    def total(self) -> int:
        return sum(self.dice) + self.loyalty + self.further


@dataclass(frozen=True, slots=True)
class Tested:
    """A unit's rolls, as its domain is told of them."""

    division: str
    type: str
    men: int
    rolls: tuple[LoyaltyRoll, ...]

    @property
    def answer(self) -> Answer:
        return self.rolls[-1].answer


def by_week(calamities: Sequence[Calamity]) -> list[tuple[Calamity, ...]]:
    """Hunger or want of pay can come only once a week, so a repeat is another week's roll."""
    weeks: dict[int, list[Calamity]] = {}
    seen: Counter[Calamity] = Counter()
    for calamity in calamities:
        weeks.setdefault(seen[calamity], []).append(calamity)
        seen[calamity] += calamity in (Calamity.HUNGER, Calamity.UNPAID)
    return list(map(tuple, weeks.values()))


def roll_loyalty(
    temper: Temper, table: LoyaltyRules, stream: Stream
) -> tuple[tuple[LoyaltyRoll, ...], Temper]:
    """The rolls, which end if it leaves, and its temper after them."""
    rolls: list[LoyaltyRoll] = []
    loyalty, grumbled = temper.loyalty, temper.grumbled
    for suffered in by_week(temper.calamities):
        dice = tuple(stream.roll(table.die) for _ in range(table.dice))
        further = table.further_calamity * (len(suffered) - 1)
        can_rise = Calamity.UNPAID not in suffered and loyalty < MAX_LOYALTY
        answer = _answer(sum(dice) + loyalty + further, grumbled, can_rise, table)
        rolls.append(LoyaltyRoll(suffered, dice, loyalty, further, answer))
        if answer.parts:
            break
        loyalty, grumbled = loyalty + (answer is Answer.HEARTENED), answer is Answer.GRUMBLES
    return tuple(rolls), Temper(loyalty, grumbled)


def _answer(total: int, grumbled: bool, can_rise: bool, table: LoyaltyRules) -> Answer:
    if total <= table.leaves:
        return Answer.LEAVES
    if total <= table.grumbles:
        return Answer.GRUMBLES_AGAIN if grumbled else Answer.GRUMBLES
    return Answer.HEARTENED if total > table.stays and can_rise else Answer.STAYS
