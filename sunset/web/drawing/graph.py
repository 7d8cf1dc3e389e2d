"""A line chart of each side's strength, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sunset.web.drawing.shapes import Point

LEFT, RIGHT, TOP, BOTTOM = 36, 326, 12, 132
MOST_TICKS = 10


@dataclass(frozen=True)
class Plot:
    lines: tuple[tuple[Point, ...], ...]
    rounds: tuple[tuple[int, int], ...]
    """(x, the round)"""
    levels: tuple[tuple[int, int], ...]
    """(y, BR)"""


def plot(series: Sequence[Sequence[Fraction]]) -> Plot:
    last, highest = max(1, len(series[0]) - 1), max(map(max, series))
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if step * 4 >= highest)
    top = step * max(1, -(-highest // step))

    def x(round_: int) -> int:
        return LEFT + (RIGHT - LEFT) * round_ // last

    def y(value: Fraction | int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * Fraction(value, top))

    return Plot(
        lines=tuple(
            tuple(Point(x(n), y(value)) for n, value in enumerate(line)) for line in series
        ),
        rounds=tuple((x(n), n) for n in range(0, last + 1, -(-last // MOST_TICKS))),
        levels=tuple((y(level), level) for level in range(0, top + 1, step)),
    )
