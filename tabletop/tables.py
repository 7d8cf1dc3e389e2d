"""Opening a table, and the lock that every change to it takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.models import User
from rulebook import codec
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.log import Line
from tabletop.models import Seat, Step, Table

MAX_TABLES = 500


def open_table(owner: User, game: str, name: str, side: int | None = None) -> Table:
    """Its owner is its referee, and may play a side as well."""
    with transaction.atomic():
        if Table.objects.filter(owner=owner).count() >= MAX_TABLES:
            raise Refusal("too-many-tables", most=MAX_TABLES)
        table = Table.objects.create(owner=owner, game=game, name=clean_name(name))
        Seat.objects.create(table=table, user=owner, side=side, referee=True)
    return table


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


def post_notice(table: Table, actor: str, line: Line) -> None:
    """Log something that is no part of the game, and cannot be undone. Once in a `changing`."""
    Step.objects.create(table=table, number=table.version, actor=actor, lines=codec.dump([line]))
