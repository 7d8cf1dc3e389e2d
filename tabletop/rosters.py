"""Players' armies and companies."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction

from accounts.models import User
from rulebook import codec
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.games import GAMES
from tabletop.models import Roster

T = TypeVar("T")

MAX_ROSTERS = 200


def new_roster(
    owner: User, game: str, name: str, record: object = None, priced_by: int | None = None
) -> Roster:
    if Roster.objects.filter(owner=owner).count() >= MAX_ROSTERS:
        raise Refusal("too-many-lists", most=MAX_ROSTERS)
    return Roster.objects.create(
        owner=owner,
        game=game,
        name=clean_name(name),
        priced_by_id=priced_by or owner.pk,
        record=codec.dump(record or GAMES[game].roster()),
    )


@contextmanager
def editing(owner: User, key: str, edition: int, kind: type[T]) -> Iterator[T]:
    """The list, to be changed in place. A change from a page of another edition is refused."""
    with transaction.atomic():
        row = Roster.objects.select_for_update().filter(owner=owner, key=key).first()
        if row is None or row.edition != edition:
            raise Refusal("list-moved-on")
        record = codec.load(kind, row.record)
        yield record
        row.record, row.edition = codec.dump(record), edition + 1
        row.save()
