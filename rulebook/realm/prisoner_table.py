"""The shape of `data/prisoners.toml`."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.bands import Band

WORTHS = ("common", "valuable", "very_valuable")
"""The columns of the table of what a prisoner knows. They are numbered from 1."""


class Answer(StrEnum):
    LIE = "lie"
    NOTHING = "nothing"
    ONE = "one"
    TWO = "two"
    ALL = "all"


@dataclass(frozen=True)
class PrisonerRules:
    knows_die: int
    dice: int
    die: int
    answers: tuple[Band[Answer], ...]
    levels: dict[str, int]

    def worth_at(self, level: int) -> int:
        """The column of the prisoner whom a report of this level brings, or 0 for none."""
        for worth in range(len(WORTHS), 0, -1):
            if level >= self.levels[WORTHS[worth - 1]]:
                return worth
        return 0
