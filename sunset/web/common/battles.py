"""What both a side and the GM have of a battle besides its page: its pulse and its dice."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from sunset.knowledge import battles
from sunset.knowledge.fighting import command, report
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, show


@campaign_page
def pulse(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """Asked by a waiting page, which reloads itself once the battle has moved."""
    if command.pulse(viewer, key) == request.GET.get("seen"):
        return HttpResponse(status=204)
    return HttpResponseClientRefresh()


@campaign_page
def dice_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    battle = battles.battle(viewer, key)
    if battle.head.miniatures:
        messages.info(request, _("It was fought at a table, so its dice are in the table's log."))
        return go(viewer, "battle", key)
    proof = report.proof(viewer, key)
    return show(request, viewer, "battles/dice.html", proof=proof, battle=battle)
