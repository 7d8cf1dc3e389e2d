"""A domain's own ledger. Not even an ally reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.core.paginator import Page
from django.db.models import QuerySet, Sum
from django.http import Http404

from campaign import ledger
from campaign.models import Domain, LedgerLine
from rulebook.realm.forecast import Level
from sunset.knowledge.paging import page_of
from sunset.knowledge.viewer import Viewer
from sunset.words.happenings import ledger_line

PAGE = 40


@dataclass(frozen=True)
class Line:
    day: str
    words: str
    amount: int
    balance: int
    """After it."""


def require_treasury(viewer: Viewer) -> None:
    if not viewer.campaign.switches.treasury:
        raise Http404


def keeper(viewer: Viewer) -> Domain:
    """The domain whose books the viewer may open."""
    require_treasury(viewer)
    if viewer.domain is None or viewer.watching:
        raise Http404
    return viewer.domain


def balance(viewer: Viewer) -> int:
    return ledger.balance(keeper(viewer))


def length(viewer: Viewer) -> int:
    return _lines(viewer).count()


def page(viewer: Viewer, number: str | None, size: int = PAGE) -> Page[Line]:
    """The newest first."""

    def read(found: Iterable[LedgerLine]) -> list[Line]:
        rows = list(found)[::-1]
        earlier = _lines(viewer).filter(pk__lt=rows[0].pk if rows else 0)
        opening = earlier.aggregate(gold=Sum("amount", default=0))["gold"]
        return list(_worded(viewer, rows, opening))[::-1]

    return page_of(_lines(viewer).reverse(), size, number, read)


def whole(viewer: Viewer) -> list[Line]:
    """The oldest first."""
    return list(_worded(viewer, _lines(viewer), 0))


def history(viewer: Viewer, since: int, now: int) -> list[Level]:
    """The balance on the eve of `since`, and then after each day that changed it. What has been
    entered since the last turn counts as of that turn's last day, and opening gold as
    there from the first."""
    recent = _lines(viewer).filter(day__gte=since).exclude(code="opening")
    days = recent.values_list("day").annotate(Sum("amount"))
    changes = list(days.order_by("day"))
    levels = [Level(since - 1, now - sum(change for _day, change in changes))]
    for day, change in changes:
        levels.append(Level(min(day, viewer.campaign.day - 1), levels[-1].gold + change))
    return [Level(*level) for level in dict(levels).items()]


def _lines(viewer: Viewer) -> QuerySet[LedgerLine]:
    return ledger.lines_of(keeper(viewer))


def _worded(viewer: Viewer, rows: Iterable[LedgerLine], running: int) -> Iterator[Line]:
    for row in rows:
        running += row.amount
        words = ledger_line(row.code, row.particulars, viewer.setting)
        yield Line(viewer.day_name(row.day), words, row.amount, running)
