"""The domain's own page."""

from django.http import HttpRequest, HttpResponse

from sunset.knowledge import armies, estates
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show
from sunset.web.player import treasury


@campaign_page
def realm_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    own = armies.armies(viewer)
    return show(
        request,
        viewer,
        "realm/page.html",
        armies=own,
        lands=estates.lands(viewer),
        men=sum(army.men for army in own),
        **treasury.overview(viewer),
    )
