"""What a unit costs in army points, and what an army has to spend."""

from dataclasses import dataclass

from rulebook.tabletop.ages.kinds import traits
from rulebook.tabletop.ages.lists import STANDARD_EXTRAS, STANDARD_POINTS, ArmyList, Unit
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Basis, Source

LEAST_COST, MOST_COST = 1, 3


@dataclass(frozen=True)
class Price:
    parts: tuple[Basis, ...]
    """The type's cost, then what each trait adds."""

    @property
    def unbounded(self) -> int:
        return sum(int(part.value) for part in self.parts)

    @property
    def points(self) -> int:
        return min(max(self.unbounded, LEAST_COST), MOST_COST)

    @property
    def source(self) -> Source:
        """The GM's only if he has entered every part of it."""
        ours = any(part.source is Source.OURS for part in self.parts)
        return Source.OURS if ours else Source.ENTERED


@dataclass(frozen=True)
class Purse:
    spent: int
    most: int

    @property
    def left(self) -> int:
        return self.most - self.spent


def price(unit: Unit, book: Book) -> Price:
    names = (f"cost.{unit.kind}", *(f"surcharge.{trait}" for trait in traits(unit)))
    return Price(tuple(map(book.basis, names)))


def cost(unit: Unit, book: Book) -> int:
    """The values that add to it are noted as read, so that the log says whose they are."""
    found = price(unit, book)
    for part in (part for part in found.parts if int(part.value)):
        book.choice(part.key.removeprefix(f"{book.game}."))
    return found.points


def purses(army: ArmyList, book: Book) -> tuple[Purse, Purse]:
    """The core and the extras. At any size the extras are a fifth, rounded down, as 6 is of 30."""
    extras = army.points * STANDARD_EXTRAS // STANDARD_POINTS

    def spent(extra: bool) -> int:
        return sum(cost(unit, book) for unit in army.units if unit.extra == extra)

    return Purse(spent(False), army.points - extras), Purse(spent(True), extras)
