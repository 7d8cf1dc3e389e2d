"""Everyone's orders for the coming turn, and a played turn whole."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from sunset.knowledge import battles, inbox, turns
from sunset.knowledge.gm import table
from sunset.knowledge.gm.edits import edits
from sunset.knowledge.gm.turns import WholeTurn, whole_turn
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show

ROLLS_A_PAGE = 100


@campaign_page
def orders_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    standings, made = table.standings(viewer), edits(viewer, viewer.campaign.turn)
    return show(request, viewer, "gm/orders.html", standings=standings, edits=made)


@campaign_page
def turn_page(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    viewer = viewer.at(viewer.turn(number))
    whole = whole_turn(viewer, number)
    inbox.read_digest(viewer, number)
    return show(
        request,
        viewer,
        "gm/turn.html",
        turn=turns.turn_view(viewer, number),
        whole=whole,
        settled=battles.published_before(viewer, number),
        edits=edits(viewer, number),
        **rolls_shown(request, whole),
    )


def rolls_shown(request: HttpRequest, whole: WholeTurn) -> dict[str, object]:
    """The page of scouting rolls that the address asks for."""
    observer, only = request.GET.get("observer", ""), request.GET.get("only", "")
    rolls = [
        roll
        for roll in whole.scouting
        if observer in ("", roll.observer.domain.key)
        and {
            "false": roll.false,
            "told": roll.told is not None,
            "lie": roll.questioning and roll.questioning.lie,
        }.get(only, True)
    ]
    return {
        "false_reports": sum(roll.false for roll in whole.scouting),
        "page": Paginator(rolls, ROLLS_A_PAGE).get_page(request.GET.get("page")),
        "observer": observer,
        "only": only,
    }
