"""One person at one table. Everything that he is shown of it is read through this."""

from functools import cached_property
from typing import TypeVar

from django.http import Http404

from accounts.models import User
from rulebook import codec
from rulebook.tabletop.book import Book
from rulebook.tabletop.games import GAMES, State
from rulebook.tabletop.hand import SIDES, commands
from tabletop.attendance import actor_of, posting_at
from tabletop.books import book_of
from tabletop.models import Table

S = TypeVar("S")


class Sitter:
    """Raises `Http404` for a table that he has no seat at, as for one that does not exist."""

    def __init__(self, user: User, key: str) -> None:
        table = Table.objects.filter(key=key).first()
        self.posting = posting_at(table) if table else None
        actor = actor_of(user, table, self.posting) if table else None
        if table is None or actor is None:
            raise Http404
        self.user, self.table, self.actor = user, table, actor

    @property
    def sides(self) -> list[int]:
        """Those that he acts for, and whose secrets he sees."""
        return [side for side in SIDES if commands(self.actor.side, self.actor.referee, side)]

    @property
    def pulse(self) -> str:
        return f"{self.table.version}.{self.actor.side}.{self.actor.referee:d}"

    @cached_property
    def state(self) -> State:
        return codec.load(GAMES[self.table.game].state, self.table.state).seen_by(self.sides)

    @cached_property
    def book(self) -> Book:
        return book_of(self.table.owner_id, self.table.game)

    def seen(self, kind: type[S]) -> S:
        """The state as he may see it. A table of the other game has no such page."""
        if not isinstance(self.state, kind):
            raise Http404
        return self.state
