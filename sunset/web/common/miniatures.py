"""The way from a battle to its table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from sunset.knowledge.fighting.miniatures import game_view
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go


@campaign_page
def to_the_table(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """An old message may lead here after the battle has left it."""
    game = game_view(viewer, key)
    return redirect("game-table", game.key) if game and game.there else go(viewer, "battle", key)
