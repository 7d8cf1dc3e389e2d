"""The kinds of value that the rules table holds. Each takes any JSON, and gives it back in the
form in which it is stored, or refuses it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias

from rulebook.names import clean_name
from rulebook.refusal import Refusal

FINEST = 100
"""The largest denominator."""

_RATIO = re.compile(r"-?\d{1,6}(\.\d{1,6}|/0*[1-9]\d{0,5})?", re.ASCII)


class Path(str):
    """Where a value is in the table, as `terrain.forest.miles`. A refusal words it as a label."""

    __slots__ = ()


@dataclass(frozen=True)
class Whole:
    least: int
    most: int

    def checked(self, rule: Path, value: object) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            raise Refusal("rule-not-whole", rule=rule, least=self.least, most=self.most)
        return value


@dataclass(frozen=True)
class Ratio:
    least: str
    most: str

    def checked(self, rule: Path, value: object) -> str:
        text = str(value) if type(value) is int and abs(value) < 10**6 else value
        readable = isinstance(text, str) and len(text) < 20 and _RATIO.fullmatch(text)
        number = Fraction(readable.group()) if readable else None
        if number is None or not Fraction(self.least) <= number <= Fraction(self.most):
            raise Refusal("rule-not-ratio", rule=rule, least=self.least, most=self.most)
        if number.denominator > FINEST:
            raise Refusal("rule-too-fine", rule=rule)
        return str(number)


@dataclass(frozen=True)
class Flag:
    def checked(self, rule: Path, value: object) -> bool:
        if not isinstance(value, bool):
            raise Refusal("rule-not-a-choice", rule=rule)
        return value


@dataclass(frozen=True)
class Choice:
    vocabulary: str
    """The kind of term that the options are."""
    options: tuple[str | None, ...]

    def checked(self, rule: Path, value: object) -> str | None:
        if value not in self.options:
            raise Refusal("rule-not-a-choice", rule=rule)
        return None if value is None else str(value)


@dataclass(frozen=True)
class Several:
    vocabulary: str
    options: tuple[str, ...]

    def checked(self, rule: Path, value: object) -> list[str]:
        chosen = _listed(rule, value, 0, len(self.options))
        if any(each not in self.options for each in chosen):
            raise Refusal("rule-not-a-choice", rule=rule)
        return [option for option in self.options if option in chosen]


@dataclass(frozen=True)
class Name:
    def checked(self, rule: Path, value: object) -> str:
        if not isinstance(value, str):
            raise Refusal("rule-misshapen", rule=rule)
        return clean_name(value)


@dataclass(frozen=True)
class HitDice:
    def checked(self, rule: Path, value: object) -> str:
        if not isinstance(value, str) or not re.fullmatch(r"[0-9]{1,2}([-+/][0-9]{1,2})?", value):
            raise Refusal("rule-not-hit-dice", rule=rule)
        return value


@dataclass(frozen=True)
class Numbers:
    each: Whole | Ratio
    least: int
    most: int

    def checked(self, rule: Path, value: object) -> list[int | str]:
        return [self.each.checked(rule, n) for n in _listed(rule, value, self.least, self.most)]


@dataclass(frozen=True)
class Steps:
    """Rows of a threshold and what applies at it, the thresholds rising.

    Bands (`rulebook.bands`) are the steps whose threshold is `up_to`: the last has none.
    """

    threshold: tuple[str, Whole | Ratio]
    outcome: tuple[str, Whole | Ratio | Choice]
    least: int = 0
    most: int = 12

    @property
    def are_bands(self) -> bool:
        return self.threshold[0] == "up_to"

    def checked(self, rule: Path, value: object) -> list[dict[str, Any]]:
        (at, threshold), (gives, outcome) = self.threshold, self.outcome
        rows = _listed(rule, value, self.least, self.most)
        if not all(isinstance(row, Mapping) and row.keys() <= {at, gives} for row in rows):
            raise Refusal("rule-misshapen", rule=rule)
        bounded = rows[:-1] if self.are_bands else rows
        if self.are_bands and rows[-1].get(at) is not None:
            raise Refusal("rule-last-band", rule=rule)
        bounds: list[Any] = [threshold.checked(rule, row.get(at)) for row in bounded]
        if any(Fraction(low) >= Fraction(high) for low, high in pairwise(bounds)):
            raise Refusal("rule-unordered", rule=rule)
        return [
            {at: bound, gives: outcome.checked(rule, row.get(gives))}
            for bound, row in zip([*bounds, None], rows, strict=False)
        ]


Dial: TypeAlias = Whole | Ratio | Flag | Choice | Several | Name | HitDice | Numbers | Steps


def _listed(rule: Path, value: object, least: int, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise Refusal("rule-misshapen", rule=rule)
    if not least <= len(value) <= most:
        raise Refusal("rule-wrong-length", rule=rule, least=least, most=most)
    return list(value)
