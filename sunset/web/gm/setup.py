"""The guided start."""

from django.http import HttpRequest, HttpResponse

from sunset.knowledge.gm import table
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show


@campaign_page
def setup_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "gm/setup.html", standings=table.standings(viewer))
