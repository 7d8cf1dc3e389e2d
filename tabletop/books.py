"""Each GM's open values."""

from collections.abc import Mapping

from accounts.models import User
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.log import Line, Term
from tabletop.models import Entries, Table
from tabletop.tables import changing, holding, post_notice


def book_of(user_id: int, game: str) -> Book:
    entries = Entries.objects.filter(user_id=user_id).first()
    return Book(game, entries.values if entries else None)


def enter_values(user: User, game: str, changes: Mapping[str, tuple[str, str]]) -> None:
    """Each change is (what his page showed, what he wants), where "" stands for our default.

    Values that he left alone are not written, so a stale page undoes nothing.
    """
    with holding(user):
        entries = Entries.objects.filter(user=user).first() or Entries(user=user)
        changed = []
        for key, (shown, wanted) in changes.items():
            if wanted and not open_values(game)[key].admits(wanted):
                raise Refusal("not-a-choice")
            stored = entries.values.get(key, "")
            if stored not in (shown, wanted):
                raise Refusal("table-value-moved-on", value=Term("open-value", key))
            if stored != wanted:
                changed.append(key)
                entries.values[key] = wanted
        if changed:
            entries.values = {key: text for key, text in entries.values.items() if text}
            entries.save()
            _tell_tables(user, Book(game, entries.values), changed)


def _tell_tables(user: User, book: Book, keys: list[str]) -> None:
    basis = tuple(book.basis(key.partition(".")[2]) for key in keys)
    tables = Table.objects.filter(owner=user, game=book.game, closed=False).order_by("pk")
    for table_id, state in tables.values_list("pk", "state"):
        if not codec.load(GAMES[book.game].state, state).over:
            with changing(table_id) as table:
                post_notice(table, user.username, Line("table-values-changed", basis=basis))
