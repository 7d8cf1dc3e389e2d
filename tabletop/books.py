"""Each GM's open values."""

from rulebook.tabletop.book import Book
from tabletop.models import Entries


def book_of(user_id: int, game: str) -> Book:
    entries = Entries.objects.filter(user_id=user_id).first()
    return Book(game, entries.values if entries else None)
