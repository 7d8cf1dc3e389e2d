"""Opening, closing and deleting a table, and the lock that every change to it takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from rulebook import codec
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.log import Line
from tabletop.honours import outlive
from tabletop.models import Roster, Seat, Step, Table, new_secret

Made = TypeVar("Made", Table, Roster)

MAX_TABLES = 500


def just_made(owned: QuerySet[Made], had: int | None, game: str, name: str) -> Made | None:
    """What a form that is sent twice made the first time. Its page showed `had` of these."""
    newest = owned.order_by("pk").last() if had is not None and had < owned.count() else None
    return newest if newest and (newest.game, newest.name) == (game, name) else None


def open_table(
    owner: User, game: str, name: str, side: int | None = None, had: int | None = None
) -> Table:
    """Its owner is its referee, and may play a side as well.

    `had` is how many tables his page showed him to own. By it a form sent twice opens one.
    """
    name = clean_name(name)
    with holding(owner):
        owned = Table.objects.filter(owner=owner)
        if made := just_made(owned, had, game, name):
            return made
        if owned.count() >= MAX_TABLES:
            raise Refusal("too-many-tables", most=MAX_TABLES)
        table = Table.objects.create(owner=owner, game=game, name=name)
        Seat.objects.create(table=table, user=owner, side=side, referee=True)
    return table


def rename_table(table_id: int, by: User, name: str) -> None:
    with managing(table_id, by) as table:
        if (name := clean_name(name)) != table.name:
            table.name = name
            post_notice(table, by.username, Line("table-renamed", {"name": name}))


def set_closed(table_id: int, by: User, closed: bool) -> None:
    with managing(table_id, by) as table:
        if table.closed != closed:
            table.closed = closed
            line = Line("table-was-closed") if closed else Line("table-reopened")
            post_notice(table, by.username, line)


def renew_link(table_id: int, by: User, shown: str) -> None:
    """Stop the link that the page showed. Those who have seats keep them."""
    with managing(table_id, by) as table:
        if table.token == shown:
            table.token = new_secret()


def delete_table(table_id: int, by: User) -> None:
    """Only once it is closed, so that no single tap ends a game and loses its log."""
    with transaction.atomic():
        with managing(table_id, by) as table:
            if not table.closed:
                raise Refusal("table-close-first")
        outlive(table)
        table.delete()


@contextmanager
def holding(user: User) -> Iterator[None]:
    """The lock on what one person owns. It is taken before any table's."""
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        yield


@contextmanager
def changing(table_id: int) -> Iterator[Table]:
    """Lock a table and raise its version. It is saved unless the block raises."""
    with transaction.atomic():
        table = Table.objects.select_for_update(no_key=True).filter(pk=table_id).first()
        if table is None:
            raise Refusal("table-gone")
        table.version += 1
        yield table
        table.save()


@contextmanager
def managing(table_id: int, by: User) -> Iterator[Table]:
    """`changing`, for its owner alone."""
    with changing(table_id) as table:
        if table.owner_id != by.pk:
            raise Refusal("table-owner-only")
        yield table


def post_notice(table: Table, actor: str, *lines: Line) -> None:
    """Log something that is no part of the game, and cannot be undone. Once in a `changing`."""
    Step.objects.create(table=table, number=table.version, actor=actor, lines=codec.dump(lines))
