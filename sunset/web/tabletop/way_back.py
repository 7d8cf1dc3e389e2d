"""The table that somebody stepped away from to write a list. His own pages lead back to it."""

from django.http import HttpRequest

from accounts.models import User
from sunset.knowledge.tabletop.seats import table_name

_TABLE = "left-table"


def remember_table(request: HttpRequest, key: str) -> None:
    if request.session.get(_TABLE) != key:
        request.session[_TABLE] = key


def forget_table(request: HttpRequest) -> None:
    request.session.pop(_TABLE, None)


def remembered_table(request: HttpRequest) -> tuple[str, str] | None:
    """Its key and name, while he has a seat there."""
    key = request.session.get(_TABLE)
    name = table_name(request.user, key) if key and isinstance(request.user, User) else ""
    return (str(key), name) if name else None
