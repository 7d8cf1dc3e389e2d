"""A unit that has left its army, kept so that the GM can undo it."""

from dataclasses import dataclass

from rulebook.armies import Army, Unit
from rulebook.wounded import Convalescent

KEPT_WEEKS = 8


@dataclass(frozen=True, slots=True)
class Leaver:
    day: int
    army: Army
    """As it was, cut down to this unit and its division. Only if every unit left does it keep its
    order, its officers (as `staff`) and the engines that were abandoned."""
    wounded: tuple[Convalescent, ...] = ()
    """They went with it."""

    @property
    def domain(self) -> int:
        return self.army.domain

    @property
    def unit(self) -> Unit:
        return self.army.units[0]

    @property
    def men(self) -> int:
        return self.unit.men + sum(each.unit.men for each in self.wounded)
