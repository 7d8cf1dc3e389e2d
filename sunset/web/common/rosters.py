"""The viewer's armies as a file."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from sunset.exchange.roster_files import roster_file
from sunset.knowledge.rosters import roster
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def spreadsheet(content: bytes, name: str, kind: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{kind}")}
    return HttpResponse(content, content_type=_TYPES[kind], headers=headers)


@campaign_page
def roster_download(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    content = roster_file(kind, roster(viewer), viewer.rules)
    return spreadsheet(content, f"{viewer.slug}-armies-turn-{viewer.campaign.turn}", kind)
