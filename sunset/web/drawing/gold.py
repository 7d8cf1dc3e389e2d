"""A chart of a treasury: steps for its past, and for its forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from django.utils.translation import gettext as _

from rulebook.days import WEEK
from rulebook.realm.forecast import Level
from sunset.web.drawing.shapes import Point
from sunset.words.terms import number

LEFT, RIGHT, TOP, BOTTOM = 58, 332, 20, 160
MOST_WEEKS_NAMED = 8


@dataclass(frozen=True)
class GoldChart:
    past: str
    ahead: str
    """Each is an SVG path."""
    now: Point
    zero: int
    depth: int
    """Of the part below zero."""
    empty: Point | None
    """Where the forecast goes below zero."""
    levels: tuple[tuple[int, str], ...]
    weeks: tuple[tuple[int, int], ...]
    """(x of its Saturday, the week's number)"""


def gold_chart(
    past: Sequence[Level], ahead: Sequence[Level], today: int, last_day: int, first_week: int
) -> GoldChart:
    first_day, amounts = past[0].day, [0, *(level.gold for level in (*past, *ahead))]
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step: int = next(step for step in steps if step * 5 >= max(amounts) - min(amounts))
    low, high = min(amounts) // step * step, -(-max(amounts) // step) * step
    high = max(high, low + step)

    def x(day: int) -> int:
        return LEFT + (RIGHT - LEFT) * (day - first_day) // (last_day - first_day)

    def y(gold: int) -> int:
        return BOTTOM - (BOTTOM - TOP) * (gold - low) // (high - low)

    def stairs(start: Level, levels: Sequence[Level], end: int) -> str:
        treads = "".join(f"H{x(day)}V{y(gold)}" for day, gold in levels)
        return f"M{x(start.day)} {y(start.gold)}{treads}H{x(end)}"

    now = Level(today - 1, past[-1].gold)
    below = next((level for level in ahead if level.gold < 0 <= now.gold), None)
    weeks = range(first_day // WEEK + 1, last_day // WEEK + 1)
    every = next(n for n in (1, 2, 4, 8) if len(weeks) <= n * MOST_WEEKS_NAMED)
    return GoldChart(
        past=stairs(past[0], past[1:], now.day),
        ahead=stairs(now, ahead, last_day),
        now=Point(x(now.day), y(now.gold)),
        zero=y(0),
        depth=BOTTOM - y(0),
        empty=Point(x(below.day), y(0)) if below else None,
        levels=tuple((y(gold), _short(gold)) for gold in range(low, high + 1, step)),
        weeks=tuple((x(n * WEEK), first_week + n - 1) for n in weeks if n % every == 0),
    )


def _short(gold: int) -> str:
    for size, words in ((10**9, _("%(n)sbn")), (10**6, _("%(n)sm")), (1000, _("%(n)sk"))):
        if abs(gold) >= size:
            return words % {"n": number(Fraction(gold, size))}
    return number(gold)
