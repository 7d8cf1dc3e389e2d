"""The GM's scouting modifiers, and every domain's reports with their truth."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404

from armies import models
from rulebook import codec
from rulebook.reports import Report, Sighting
from rulebook.scouting import Favour
from rulebook.testimony import Questioning
from sunset.desk import conditions
from sunset.desk.reports import Filing, waiting
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.prisoners import QuestioningView, questioning
from sunset.knowledge.reports import ReportView, describe
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words.topics.umpire import days, who_scouts

REPORTS_A_PAGE = 40


@dataclass(frozen=True)
class FavourView:
    key: str
    favour: Favour
    who: str
    days: str


@dataclass(frozen=True)
class HeldReport:
    reader: Banner
    report: ReportView
    true: bool
    sighting: Sighting
    filing: Filing
    questioning: QuestioningView | None


@dataclass(frozen=True)
class WaitingReport:
    key: str
    reader: Banner
    report: ReportView
    stored: Report
    questioning: QuestioningView | None


def favours(viewer: Viewer) -> list[FavourView]:
    require_true_view(viewer)
    words = viewer.setting
    return [
        FavourView(viewer.key(f"favour {f}"), f, who_scouts(f, words), days(f, words))
        for f in conditions.favours(viewer.campaign)
    ]


def waiting_reports(viewer: Viewer) -> list[WaitingReport]:
    require_true_view(viewer)
    return [
        WaitingReport(
            viewer.key(f"planted {report.reader} {report.sighting}"),
            viewer.banners[report.reader],
            describe(viewer, report.sighting, report.sighting.day, 0, ""),
            report,
            questioning(viewer, report.sighting, report.questioning),
        )
        for report in waiting(viewer.campaign)
    ]


def held_reports(
    viewer: Viewer, reader_key: str, number: str | None
) -> tuple[Page[models.Report], list[HeldReport]]:
    """One page, newest first, of one domain's reports or of all."""
    rows = _rows(viewer).order_by("-day", "reader__serial", "position")
    for serial, banner in viewer.banners.items():
        if banner.key == reader_key:
            rows = rows.filter(reader__serial=serial)
    page = Paginator(rows, REPORTS_A_PAGE).get_page(number)
    return page, [_held(viewer, row) for row in page]


def held_report(viewer: Viewer, turn: int, key: str) -> HeldReport:
    for row in _rows(viewer).filter(turn=turn):
        if _key(viewer, row) == key:
            return _held(viewer, row)
    raise Http404


def _rows(viewer: Viewer) -> QuerySet[models.Report]:
    require_true_view(viewer)
    rows = models.Report.objects.filter(reader__campaign=viewer.campaign)
    return rows.select_related("reader").defer("reader__hexes")


def _key(viewer: Viewer, row: models.Report) -> str:
    return viewer.key("report", row.reader.serial, row.turn, row.position)


def _held(viewer: Viewer, row: models.Report) -> HeldReport:
    seen, reader = codec.load(Sighting, row.sighting), row.reader.serial
    today = max(viewer.campaign.day - 1, seen.day)
    view = describe(viewer, seen, today, row.turn, _key(viewer, row))
    filing = Filing(reader, row.turn, row.position)
    asked = questioning(viewer, seen, row.questioning and codec.load(Questioning, row.questioning))
    return HeldReport(viewer.banners[reader], view, row.true, seen, filing, asked)
