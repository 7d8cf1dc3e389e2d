"""The parts of the rules that a campaign may leave to the GM's own books."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Switches:
    treasury: bool = False
    supply: bool = False

    @property
    def loyalty(self) -> bool:
        return self.treasury or self.supply
