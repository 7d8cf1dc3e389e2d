"""The pages of a Three Ages game."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulebook.tabletop.ages.omens import RANKS, SUITS
from rulebook.tabletop.ages.state import Battle
from sunset.knowledge.tabletop.ages_board import armies
from sunset.knowledge.tabletop.ages_now import now
from sunset.knowledge.tabletop.ages_offers import offers
from sunset.knowledge.tabletop.ages_reference import reference
from sunset.knowledge.tabletop.ages_report import report
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.ages.game_forms import SHEET_FORMS
from sunset.web.tabletop.ages.unit_forms import UNIT_FORMS
from sunset.web.tabletop.pages import serve, table_page


@table_page
def sheet(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    def content(sitter: Sitter) -> dict[str, object]:
        deck = {"suits": SUITS, "ranks": [str(rank) for rank in range(1, RANKS + 1)]}
        asked = now(sitter, request.POST.dict())
        return {"now": asked, "armies": armies(sitter), **deck, **_echoes(request)}

    sitter.seen(Battle)
    return serve(request, sitter, "tabletop/ages/sheet.html", content, SHEET_FORMS)


@table_page
def units(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    def content(sitter: Sitter) -> dict[str, object]:
        return {"offers": offers(sitter, request.GET.getlist("unit")), **_echoes(request)}

    sitter.seen(Battle)
    onward = reverse("ages-sheet", args=[sitter.table.key])
    return serve(request, sitter, "tabletop/ages/units.html", content, UNIT_FORMS, onward)


@table_page
def report_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Battle)
    return serve(request, sitter, "tabletop/ages/report.html", lambda s: {"report": report(s)})


@table_page
def reference_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    found = {"reference": reference(sitter)}
    return serve(request, sitter, "tabletop/ages/reference.html", lambda _sitter: found)


def _echoes(request: HttpRequest) -> dict[str, object]:
    """What was tapped, and what a refused form had chosen, to be shown chosen again."""
    sent = request.POST
    return {
        "tapped": request.GET.getlist("unit"),
        "sent": sent.dict(),
        "sent_ticks": sent.getlist("tick"),
    }
