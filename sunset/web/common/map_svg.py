"""The map as one SVG file, with no more on it than the viewer's own map shows."""

import re

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header

from sunset.knowledge.frame import frame
from sunset.knowledge.geography import geography
from sunset.knowledge.viewer import Viewer
from sunset.web.common.scene import present
from sunset.web.drawing.ground import borders, ground
from sunset.web.drawing.sheet import sheet
from sunset.web.pages import campaign_page

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@campaign_page
def download(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    known, scene, top = geography(viewer), present(viewer), frame(viewer)
    drawn = render_to_string(
        "map/sheet.svg",
        {
            "frame": top,
            "geography": known,
            "scene": scene,
            "ground": ground(known.land),
            "borders": borders(known),
            "sheet": sheet(known, scene.armies, scene.marked_reports, top.campaign),
        },
    )
    response = HttpResponse(_NOT_XML.sub("", drawn), content_type="image/svg+xml; charset=utf-8")
    name = f"{viewer.slug}-map-turn-{top.turn}.svg"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
