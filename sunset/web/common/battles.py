"""What both a side and the GM have of a battle besides its page: its pulse and its dice."""

from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRefresh

from sunset.knowledge import battles
from sunset.knowledge.fighting import command, report
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show


@campaign_page
def pulse(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """Asked by a waiting page, which reloads itself once the battle has moved."""
    if command.pulse(viewer, key) == request.GET.get("seen"):
        return HttpResponse(status=204)
    return HttpResponseClientRefresh()


@campaign_page
def dice_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    proof, battle = report.proof(viewer, key), battles.battle(viewer, key)
    return show(request, viewer, "battles/dice.html", proof=proof, battle=battle)
