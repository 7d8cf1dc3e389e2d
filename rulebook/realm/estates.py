"""A domain's land and peasants."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.hexes import Hex

MAX_FAMILIES = 1_000_000
LAND_VALUES = 3, 9


class Settled(StrEnum):
    CIVILISED = "civilised"
    BORDERLANDS = "borderlands"
    OUTLANDS = "outlands"


@dataclass(frozen=True, slots=True)
class Estate:
    """A conquered one lives on as its conqueror's province."""

    domain: int
    """Whose homeland it is, or was."""
    families: int = 0
    land_value: int = 6
    settled: Settled = Settled.CIVILISED
    conqueror: int | None = None
    hexes: tuple[Hex, ...] = ()
    """Of a province. A homeland is whatever else its domain owns."""
    occupier: int | None = None
    requisitioned: int = 0
    """The gp taken in the year from `requisitioned_on`. Its lord is not told what enemies took."""
    requisitioned_on: int = 0

    @property
    def lord(self) -> int:
        return self.conqueror or self.domain

    @property
    def payee(self) -> int:
        """Who has its income."""
        return self.occupier or self.lord
