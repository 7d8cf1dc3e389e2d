"""What a unit costs in army points."""

from rulebook.tabletop.ages.lists import Unit
from rulebook.tabletop.book import Book


def cost(unit: Unit, book: Book) -> int:
    return book.whole(f"cost.{unit.kind}")
