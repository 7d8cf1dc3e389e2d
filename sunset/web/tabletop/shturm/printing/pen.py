"""Drawing in millimetres, rightward and downward from a corner."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from sunset.web.tabletop.shturm.printing import lettering

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

BLACK, GREY, PALE, WHITE = 0.0, 0.6, 0.9, 1.0
SMALLEST = 4.5
_CAPITAL = 0.73
"""A capital's height, as a part of the size."""


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    left: float = 0
    top: float = 0

    def at(self, x: float, y: float) -> Self:
        return replace(self, left=self.left + x, top=self.top + y)

    def box(
        self, box: Box, line: float = 0.2, fill: float | None = None, ink: float = BLACK
    ) -> None:
        self.canvas.rect(*self._rectangle(box), *self._paint(line, fill, ink))

    def rounded(
        self, box: Box, radius: float, line: float = 0.2, fill: float | None = None
    ) -> None:
        self.canvas.roundRect(*self._rectangle(box), radius * mm, *self._paint(line, fill))

    def circle(
        self, centre: Point, radius: float, line: float = 0.2, fill: float | None = None
    ) -> None:
        self.canvas.circle(*self._point(*centre), radius * mm, *self._paint(line, fill))

    def path(self, points: Sequence[Point], line: float = 0.2, fill: float | None = None) -> None:
        """One that is filled is closed."""
        path = self.canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        if fill is not None:
            path.close()
        self.canvas.drawPath(path, *self._paint(line, fill))

    def star(self, centre: Point, radius: float, tips: int = 5, waist: float = 0.4) -> None:
        corners = []
        for step in range(tips * 2):
            reach, angle = radius * (waist if step % 2 else 1), math.pi * step / tips
            x, y = reach * math.sin(angle), -reach * math.cos(angle)
            corners.append((centre[0] + x, centre[1] + y))
        self.path(corners, 0, BLACK)

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        ink: float = BLACK,
        least: float = SMALLEST,
    ) -> None:
        """Wrapped and shrunk to fit, and set midway between the box's top and bottom."""
        x, y, width, height = box
        font = lettering.BOLD if bold else lettering.REGULAR
        size, lines = lettering.fit(text, font, size, min(least, size), width, height)
        step = size * lettering.LEADING / mm
        first = y + (height - step * (len(lines) - 1) + size * _CAPITAL / mm) / 2
        self.canvas.setFont(font, size)
        self.canvas.setFillGray(ink)
        for row, line in enumerate(lines):
            spare = width - lettering.width_of(line, font, size)
            indent = {"left": 0, "centre": spare / 2, "right": spare}[align]
            self.canvas.drawString(*self._point(x + indent, first + row * step), line)

    def _point(self, x: float, y: float) -> Point:
        return (self.left + x) * mm, A4[1] - (self.top + y) * mm

    def _rectangle(self, box: Box) -> Box:
        x, y, width, height = box
        return *self._point(x, y + height), width * mm, height * mm

    def _paint(self, line: float, fill: float | None, ink: float = BLACK) -> tuple[int, int]:
        if line:
            self.canvas.setLineWidth(line * mm)
            self.canvas.setStrokeGray(ink)
        if fill is not None:
            self.canvas.setFillGray(fill)
        return int(line > 0), int(fill is not None)
