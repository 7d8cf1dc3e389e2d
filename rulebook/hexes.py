"""Geometry: flat-topped 6-mile hexes, and the 24-mile regions that hold 16 each."""

import math
from typing import NamedTuple

from rulebook.terms import COMPASS, Heading

_AXIAL_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_DIAGONALS = ((1, 1), (2, -1), (1, -2), (-1, -1), (-2, 1), (-1, 2))
_SHARED_BORDER = ((2, 0), (0, 2), (2, -2))
_REGION_SPAN = 4
_REGION_OFFSETS = ((0, 0), *_AXIAL_STEPS, *_DIAGONALS, *_SHARED_BORDER)
# The sixteen offsets are all different modulo 4, which is why regions tile the plane.
_OFFSET_IN_REGION = {(q % _REGION_SPAN, r % _REGION_SPAN): (q, r) for q, r in _REGION_OFFSETS}


def _axial_distance(dq: int, dr: int) -> int:
    return max(abs(dq), abs(dr), abs(dq + dr))


class Region(NamedTuple):
    a: int
    b: int

    def distance(self, other: "Region") -> int:
        return _axial_distance(self.a - other.a, self.b - other.b)

    def within(self, radius: int) -> list["Region"]:
        """This region and all those at most `radius` away."""
        return [
            Region(self.a + da, self.b + db)
            for da in range(-radius, radius + 1)
            for db in range(max(-radius, -radius - da), min(radius, radius - da) + 1)
        ]

    def hexes(self) -> list["Hex"]:
        """Its sixteen hexes, from the centre outward, whether or not a map has them."""
        q, r = self.a * _REGION_SPAN, self.b * _REGION_SPAN
        return [Hex.from_axial(q + dq, r + dr) for dq, dr in _REGION_OFFSETS]


class Hex(NamedTuple):
    """Counted from 1 at the top left. Even columns sit half a hex lower."""

    column: int
    row: int

    @staticmethod
    def from_axial(q: int, r: int) -> "Hex":
        return Hex(q + 1, r + 1 + q // 2)

    @property
    def axial(self) -> tuple[int, int]:
        q = self.column - 1
        return q, self.row - 1 - q // 2

    @property
    def region(self) -> Region:
        q, r = self.axial
        dq, dr = _OFFSET_IN_REGION[q % _REGION_SPAN, r % _REGION_SPAN]
        return Region((q - dq) // _REGION_SPAN, (r - dr) // _REGION_SPAN)

    def neighbours(self) -> list["Hex"]:
        """Clockwise from north."""
        q, r = self.axial
        return [Hex.from_axial(q + dq, r + dr) for dq, dr in _AXIAL_STEPS]

    def distance(self, other: "Hex") -> int:
        (q, r), (other_q, other_r) = self.axial, other.axial
        return _axial_distance(q - other_q, r - other_r)

    def heading_to(self, other: "Hex") -> Heading:
        """The nearest of the eight compass points."""
        if other == self:
            return Heading.STILL
        (q, r), (other_q, other_r) = self.axial, other.axial
        east = 1.5 * (other_q - q)
        south = math.sqrt(3) * (other_r - r + (other_q - q) / 2)
        return COMPASS[round(math.atan2(east, -south) / (math.pi / 4)) % len(COMPASS)]
