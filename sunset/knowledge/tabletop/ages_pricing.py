"""Whose costs a person's own army list goes by, and where he may field it at those costs."""

from dataclasses import dataclass

from accounts.models import User
from tabletop.models import Roster, Table

MOST_TABLES = 3


@dataclass(frozen=True)
class Pricing:
    gm: str
    """Empty if the costs are his own."""
    tables: tuple[tuple[str, str], ...]
    """The key and name of that GM's latest open tables at which he has a seat."""


def pricing(user: User, roster: str) -> Pricing:
    gm = Roster.objects.select_related("priced_by").get(owner=user, key=roster).priced_by
    tables = Table.objects.filter(owner=gm, game="ages", closed=False, seats__user=user)
    latest = tables.order_by("-pk").values_list("key", "name")[:MOST_TABLES]
    return Pricing("" if gm == user else gm.username, tuple(latest))
