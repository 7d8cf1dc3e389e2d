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


class Claim(StrEnum):
    """What an occupier has won, which only the GM is told."""

    FULL = "full"
    """No stronghold holds out."""
    BUT_FOR_HIDDEN = "but-for-hidden"
    """Only hidden ones do."""


@dataclass(frozen=True, slots=True)
class Pillage:
    """One that is under way."""

    men: int
    """Needed on each of its days."""
    days: int
    days_done: int = 0
    work: int = 0
    """In men's days."""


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
    decreed: bool = False
    """The GM has said who occupies it, or that nobody does, and wages are not counted."""
    claim: Claim | None = None
    """The last of which the GM was told."""
    pillage: Pillage | None = None

    @property
    def lord(self) -> int:
        return self.conqueror or self.domain

    @property
    def payee(self) -> int:
        """Who has its income."""
        return self.occupier or self.lord
