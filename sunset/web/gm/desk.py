"""The GM's desk: the way to everything that he can change, and the archive."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from sunset.exchange.archive import archive_text
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.gm.estates import claims
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show


@campaign_page
def desk_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "gm/desk.html", claims=claims(viewer))


@campaign_page
def archive_download(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    require_true_view(viewer)
    name = f"{viewer.slug}-turn-{viewer.campaign.turn}.json"
    return HttpResponse(
        archive_text(viewer.campaign.pk, [viewer.user.username] if viewer.keeps_notes else []),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
