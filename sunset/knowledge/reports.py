"""A domain's scouting reports. Whether one is true is never even read from the database here."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.http import Http404

from armies.models import Report
from rulebook import codec
from rulebook.hexes import Hex, Region
from rulebook.names import fold
from rulebook.reports import Sighting
from sunset.knowledge.paging import page_of
from sunset.knowledge.viewer import Banner, Viewer
from sunset.memo import Memo
from sunset.words import prisoners, sightings, terms

DAYS_ON_THE_MAP = 28
MOST_ON_THE_MAP = 200
PAGE = 40

_NEWEST = ("-day", "-sighting__level", "position", "turn")
_ORDERS = {
    "oldest": ("day", "sighting__level", "-position", "-turn"),
    "detail": ("-sighting__level", *_NEWEST),
    "size": ("-sighting__least_men", *_NEWEST),
}


@dataclass(frozen=True)
class ReportView:
    key: str
    turn: int
    domain: Banner
    day: str
    days_old: int
    age: str
    scouts: str
    source: Banner | None
    """The domain that shared or passed it."""
    at: Hex
    """The hex, or the middle of the region or the area."""
    hex: str
    exact: bool
    region: Region
    vagueness: int
    place: str
    facts: tuple[str, ...]
    divisions: tuple[str, ...]
    prisoner: prisoners.Testimony | None

    @property
    def text(self) -> str:
        told_by = self.source.name if self.source else self.scouts
        parts = (self.domain.name, self.place, *self.facts, *self.divisions, told_by, self.day)
        return " ".join((*parts, self.prisoner.text) if self.prisoner else parts)


@dataclass(frozen=True)
class _Row:
    turn: int
    position: int
    sighting: Sighting


_recent = Memo[tuple[ReportView, ...]](10_000, lambda views: len(views) + 1)


def recent(viewer: Viewer, today: int | None = None) -> list[ReportView]:
    """What the map shows at the end of the day `today`, newest first."""
    return list(viewer.once(of_the_last) if today is None else of_the_last(viewer, today=today))


def of_the_last(
    viewer: Viewer, days: int = DAYS_ON_THE_MAP, today: int | None = None
) -> tuple[ReportView, ...]:
    today = viewer.campaign.day - 1 if today is None else today
    stored = _stored(viewer, day__gt=today - days, day__lte=today)

    def worded() -> tuple[ReportView, ...]:
        return tuple(_view(viewer, row, today) for row in _read(stored)[:MOST_ON_THE_MAP])

    key = viewer.circumstances, viewer.campaign.switches, today, stored
    return _recent.get(key, worded)


def of_turn(viewer: Viewer, number: int) -> list[ReportView]:
    return [_view(viewer, row) for row in _rows(viewer, turn=number)]


def report(viewer: Viewer, turn: int, key: str) -> ReportView:
    for found in of_turn(viewer, turn):
        if found.key == key:
            return found
    raise Http404


def sighting(viewer: Viewer, turn: int, key: str) -> Sighting:
    return _row(viewer, turn, key).sighting


def position(viewer: Viewer, turn: int, key: str) -> int:
    return _row(viewer, turn, key).position


def search(
    viewer: Viewer, words: str, domain_key: str, order: str, number: str | None
) -> Page[ReportView]:
    """One page, filtered, searched and sorted by nothing but what the reports say.

    Words are sought in the reports as they are worded, so only a search for words reads them all.
    """
    stored = _held(viewer).order_by(*_ORDERS.get(order, _NEWEST))
    if domain_key:
        named = (serial for serial, banner in viewer.banners.items() if banner.key == domain_key)
        stored = stored.filter(sighting__domain=next(named, 0))
    if wanted := fold(words).split():
        views = (_view(viewer, row) for row in _decoded(stored))
        texts = ((view, fold(view.text)) for view in views)
        found = [view for view, text in texts if all(word in text for word in wanted)]
        return Paginator(found, PAGE).get_page(number)
    return page_of(stored, PAGE, number, lambda rows: [_view(viewer, r) for r in _decoded(rows)])


def describe(viewer: Viewer, sighting: Sighting, today: int, turn: int, key: str) -> ReportView:
    at = sighting.hex or (viewer.land.land_in(sighting.region) or sighting.region.hexes())[0]
    name = viewer.land.name(at)
    return ReportView(
        key=key,
        turn=turn,
        domain=viewer.banners[sighting.domain],
        day=viewer.day_name(sighting.day),
        days_old=today - sighting.day,
        age=sightings.age(today - sighting.day),
        scouts=terms.quoted(scout.name for scout in sighting.scouts),
        source=viewer.banners[sighting.source] if sighting.source else None,
        at=at,
        hex=name,
        exact=sighting.hex is not None,
        region=sighting.region,
        vagueness=sighting.vagueness,
        place=sightings.place(sighting, name),
        facts=tuple(sightings.facts(sighting)),
        divisions=tuple(sightings.division(units, viewer.rules) for units in sighting.units),
        prisoner=testimony(viewer, sighting),
    )


def testimony(viewer: Viewer, sighting: Sighting) -> prisoners.Testimony | None:
    if sighting.prisoner is None:
        return None
    supply = viewer.campaign.switches.supply
    return prisoners.testimony(sighting, viewer.land, viewer.rules, supply)


def _row(viewer: Viewer, turn: int, key: str) -> _Row:
    for row in _rows(viewer, turn=turn):
        if _view(viewer, row).key == key:
            return row
    raise Http404


def _rows(viewer: Viewer, **lookups: int) -> list[_Row]:
    return _read(_stored(viewer, **lookups))


def _held(viewer: Viewer) -> QuerySet[Report, Any]:
    rows = Report.objects.filter(reader=viewer.domain) if viewer.domain else Report.objects.none()
    return rows.values_list("turn", "position", Cast("sighting", TextField()))


def _stored(viewer: Viewer, **lookups: int) -> tuple[tuple[int, int, str], ...]:
    return tuple(_held(viewer).filter(**lookups))


def _decoded(stored: Iterable[Any]) -> list[_Row]:
    return [
        _Row(turn, position, codec.load(Sighting, json.loads(sighting)))
        for turn, position, sighting in stored
    ]


def _read(stored: tuple[tuple[int, int, str], ...]) -> list[_Row]:
    rows = _decoded(stored)
    return sorted(rows, key=lambda row: (-row.sighting.day, -row.sighting.level, row.position))


def _view(viewer: Viewer, row: _Row, today: int | None = None) -> ReportView:
    today = viewer.campaign.day - 1 if today is None else today
    key = viewer.key("report", viewer.domain.serial if viewer.domain else 0, row.turn, row.position)
    return describe(viewer, row.sighting, max(today, row.sighting.day), row.turn, key)
