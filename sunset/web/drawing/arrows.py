"""A route or a past march as an arrow with a mark for each day."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.hexes import Hex
from sunset.knowledge.armies import Step
from sunset.web.drawing.shapes import Point, centre, curve


@dataclass(frozen=True)
class Arrow:
    near: str
    later: str
    """The part that falls after the coming turn."""
    marks: tuple[tuple[Point, str], ...]
    tip: Point
    angle: int


def arrow(start: Hex, steps: Sequence[Step]) -> Arrow:
    way = [start, *(step.at for step in steps)]
    reached = sum(not step.later for step in steps)
    before, tip = centre(way[-2]), centre(way[-1])
    return Arrow(
        near=curve(way[: reached + 1]),
        later=curve(way[reached:]),
        marks=tuple((centre(step.at), step.mark) for step in steps if step.mark),
        tip=tip,
        angle=round(math.degrees(math.atan2(tip.y - before.y, tip.x - before.x))),
    )
