"""Recruits, from a player's request to their arrival."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rulebook.armies import Unit
from rulebook.hexes import Hex
from rulebook.tables import Rules

FRAME = 3
"""The serials that a new army needs beside its units': its own, a division's and a leader's."""


@dataclass(frozen=True, slots=True)
class Levy:
    serial: int
    domain: int
    type: str
    men: int
    hex: Hex
    stronghold: str
    name: str
    """Of the army that they form, if they join none."""
    price: int = 0
    day: int | None = None
    """When they arrive. None until the GM grants them."""
    serials: tuple[int, ...] = ()
    """Set aside at the grant, since a turn cannot make any: the `FRAME`, then the units'."""

    def size(self, rules: Rules) -> int:
        """In units."""
        return -(-self.men // rules.full_unit(self.type))

    def reserved(self, new_serial: Callable[[], int], rules: Rules) -> "Levy":
        """With all the serials that it needs under these rules."""
        more = (new_serial() for _ in range(FRAME + self.size(rules) - len(self.serials)))
        return replace(self, serials=(*self.serials, *more))

    def units(self, rules: Rules) -> tuple[Unit, ...]:
        """Full ones, and one for the men left over."""
        full = rules.full_unit(self.type)
        return tuple(
            Unit(self.serials[FRAME + index], self.type, min(full, self.men - index * full))
            for index in range(self.size(rules))
        )
