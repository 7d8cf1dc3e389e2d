"""A person's own armies and companies. Nobody else sees one until it takes the field."""

from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from django.http import Http404

from accounts.models import User
from rulebook import codec
from rulebook.tabletop.book import Book
from rulebook.tabletop.games import GAMES
from tabletop.books import book_of
from tabletop.models import Roster

T = TypeVar("T")


@dataclass(frozen=True)
class RosterView(Generic[T]):
    key: str
    game: str
    name: str
    edition: int
    record: T


@dataclass(frozen=True)
class RosterEntry:
    key: str
    game: str
    name: str
    changed_at: datetime
    priced_by: str


def roster_entries(user: User) -> list[RosterEntry]:
    """Those of both games, the latest changed first."""
    rows = Roster.objects.filter(owner=user).order_by("-changed_at", "-pk")
    columns = ("key", "game", "name", "changed_at", "priced_by__username")
    return [RosterEntry(*row) for row in rows.values_list(*columns)]


def own_rosters(user: User, kind: type[T]) -> list[RosterView[T]]:
    """The latest changed first."""
    rows = Roster.objects.filter(owner=user, game=_game(kind)).order_by("-changed_at", "-pk")
    return [_view(row, kind) for row in rows]


def own_roster(user: User, key: str, kind: type[T]) -> tuple[RosterView[T], Book]:
    """With the open values that it is priced by."""
    row = Roster.objects.filter(owner=user, key=key, game=_game(kind)).first()
    if row is None:
        raise Http404
    return _view(row, kind), book_of(row.priced_by_id, row.game)


def _game(kind: type) -> str:
    return next(code for code, game in GAMES.items() if game.roster is kind)


def _view(row: Roster, kind: type[T]) -> RosterView[T]:
    return RosterView(row.key, row.game, row.name, row.edition, codec.load(kind, row.record))
