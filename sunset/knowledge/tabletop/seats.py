"""Tables seen from outside the game: one's own, an invitation, and who sits where."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Prefetch

from accounts.models import User
from rulebook.tabletop.hand import SIDES
from sunset.knowledge.tabletop.origin import posted_seats
from sunset.knowledge.tabletop.sitter import Sitter
from tabletop.attendance import attended, posting_at, postings_at
from tabletop.models import Seat, Table
from tabletop.posting import Posting
from tabletop.seating import Place, free_places, has_begun, link_works, place_of


@dataclass(frozen=True)
class SeatView:
    name: str
    place: Place
    owner: bool
    mine: bool


@dataclass(frozen=True)
class TableView:
    key: str
    game: str
    name: str
    closed: bool
    changed_at: datetime
    seats: tuple[SeatView, ...]

    @property
    def mine(self) -> SeatView | None:
        return next((seat for seat in self.seats if seat.mine), None)

    @property
    def sides(self) -> list[tuple[int, list[str]]]:
        """Each side with its players."""
        return [(side, [s.name for s in self.seats if s.place.side == side]) for side in SIDES]

    @property
    def gm(self) -> str:
        return next((seat.name for seat in self.seats if seat.owner), "")


@dataclass(frozen=True)
class Invitation:
    table_id: int
    table: TableView
    free: list[Place]


@dataclass(frozen=True)
class Seating:
    table: TableView
    token: str
    """Blank unless he may invite people."""
    begun: bool
    free: list[Place]
    """Where he may move by himself."""


def tables_of(user: User) -> list[TableView]:
    """The latest changed first."""
    seats = Prefetch("seats", Seat.objects.select_related("user").order_by("pk"))
    tables = attended(user).defer("state").prefetch_related(seats).order_by("-changed_at", "-pk")
    posted = postings_at(tables)
    return [_view(t, t.seats.all(), user, posted.get(t.pk)) for t in tables]


def tables_owned(user: User) -> int:
    return Table.objects.filter(owner=user).count()


def sits_at_a_table(user: User) -> bool:
    return user.confined_to is None and Seat.objects.filter(user=user).exists()


def table_name(user: User, key: str) -> str:
    """Blank unless he has a seat there."""
    tables = attended(user).filter(key=key)
    return tables.values_list("name", flat=True).first() or ""


def invitation(token: str, user: User | None) -> Invitation | None:
    """A link that has stopped still opens for those who sit at the table."""
    table = Table.objects.filter(token=token).defer("state").first()
    if table is None:
        return None
    user_id = user.pk if user else None
    view = _view(table, _seats(table), user, posting_at(table))
    if not (link_works(table) or view.mine):
        return None
    return Invitation(table.pk, view, free_places(table, user_id))


def seating(sitter: Sitter) -> Seating:
    table, user_id = sitter.table, sitter.user.pk
    view = _view(table, _seats(table), sitter.user, sitter.posting)
    return Seating(view, _token(sitter), has_begun(table), free_places(table, user_id))


def awaited(sitter: Sitter) -> str:
    """The link's token, for one who may invite, while a side has no player."""
    if not _token(sitter) or sitter.state.over or sitter.posting:
        return ""
    played = set(sitter.table.seats.values_list("side", flat=True))
    return "" if played >= set(SIDES) else _token(sitter)


def _token(sitter: Sitter) -> str:
    return sitter.table.token if sitter.actor.referee and not sitter.table.closed else ""


def _seats(table: Table) -> Iterable[Seat]:
    return table.seats.select_related("user").order_by("pk")


def _view(
    table: Table, seats: Iterable[Seat], user: User | None, posting: Posting | None
) -> TableView:
    user_id = user.pk if user else None
    views = tuple(
        SeatView(s.user.username, place_of(s), s.user_id == table.owner_id, s.user_id == user_id)
        for s in seats
    )
    if posting:
        views = tuple(SeatView(*each) for each in posted_seats(table, posting, user))
    return TableView(table.key, table.game, table.name, table.closed, table.changed_at, views)
