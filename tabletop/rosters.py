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
from tabletop.tables import holding, just_made

T = TypeVar("T")

MAX_ROSTERS = 200


def new_roster(
    owner: User,
    game: str,
    name: str,
    record: object = None,
    priced_by: int | None = None,
    had: int | None = None,
) -> Roster:
    """`had` is how many lists his page showed. By it a form sent twice makes one."""
    name = clean_name(name)
    with holding(owner):
        owned = Roster.objects.filter(owner=owner)
        if made := just_made(owned, had, game, name):
            return made
        if owned.count() >= MAX_ROSTERS:
            raise Refusal("too-many-lists", most=MAX_ROSTERS)
        return Roster.objects.create(
            owner=owner,
            game=game,
            name=name,
            priced_by_id=priced_by or owner.pk,
            record=codec.dump(record or GAMES[game].roster()),
        )


def copy_roster(owner: User, key: str, name: str, had: int | None = None) -> Roster:
    with holding(owner):
        row = _own(owner, key)
        record: object = codec.load(GAMES[row.game].roster, row.record)
        return new_roster(owner, row.game, name, record, row.priced_by_id, had)


def rename_roster(owner: User, key: str, name: str) -> None:
    with transaction.atomic():
        row = _own(owner, key)
        row.name = clean_name(name)
        row.save()


def reprice_roster(owner: User, key: str, priced_by: int) -> None:
    with transaction.atomic():
        row = _own(owner, key)
        row.priced_by_id = priced_by
        row.save()


def delete_roster(owner: User, key: str) -> None:
    """A game in which it took the field has its own copy."""
    Roster.objects.filter(owner=owner, key=key).delete()


def _own(owner: User, key: str) -> Roster:
    row = Roster.objects.select_for_update().filter(owner=owner, key=key).first()
    if row is None:
        raise Refusal("list-gone")
    return row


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
