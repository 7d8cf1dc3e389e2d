"""The map with a panel beside it. A request from htmx gets the panel alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property

from sunset.knowledge import armies, battles, geography, reports, sieges
from sunset.knowledge.armies import ArmyView
from sunset.knowledge.battles import BattleHead
from sunset.knowledge.reports import ReportView
from sunset.knowledge.sieges import Mark
from sunset.knowledge.turns import Track
from sunset.knowledge.viewer import Viewer
from sunset.web.drawing.ground import borders, ground
from sunset.web.pages import is_fragment, show


@dataclass(frozen=True)
class Scene:
    """What stands on the map: armies as they are now, or their tracks in a past turn."""

    reports: Sequence[ReportView]
    battles: Sequence[BattleHead]
    armies: Sequence[ArmyView] = ()
    tracks: Sequence[Track] = ()
    past: bool = False
    sieges: Sequence[Mark] = ()

    @cached_property
    def marked_reports(self) -> list[ReportView]:
        """Of reports that put one domain in one place, the map marks only the newest."""
        newest: dict[object, ReportView] = {}
        for report in self.reports:
            newest.setdefault((report.domain, report.at, report.exact), report)
        return list(newest.values())

    @cached_property
    def in_want(self) -> list[ArmyView]:
        return [a for a in self.armies if a.hungry_weeks or (a.supply and a.supply.falls_short)]

    @property
    def vaguenesses(self) -> list[int]:
        return sorted({report.vagueness for report in self.reports if not report.exact})


def present(viewer: Viewer) -> Scene:
    return Scene(
        reports.recent(viewer),
        battles.open_battles(viewer),
        armies.armies(viewer),
        sieges=sieges.besieged(viewer),
    )


def show_map(
    request: HttpRequest, viewer: Viewer, panel: str, scene: Scene | None = None, **context: object
) -> HttpResponse:
    if is_fragment(request):
        return show(request, viewer, panel, layout="map/fragment.html", scene=scene, **context)
    known = geography.geography(viewer)
    if "notes" not in context:
        context["notes"] = geography.notes(viewer)
    return show(
        request,
        viewer,
        panel,
        layout="map/page.html",
        scene=scene or present(viewer),
        geography=known,
        ground=ground(known.land),
        borders=borders(known),
        **context,
    )
