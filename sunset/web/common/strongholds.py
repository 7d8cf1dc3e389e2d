"""The strongholds that a viewer knows of."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from sunset.knowledge import armies, strongholds
from sunset.knowledge.sieges import Mark, Part
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show


@campaign_page
def stronghold_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `army`, it is a choice of where to send that army."""
    army = armies.army(viewer, key) if (key := request.GET.get("army")) else None
    known = strongholds.listed(viewer, army.at if army else None)
    groups: dict[str, list[Mark]] = {}
    for mark in known if army else sorted(known, key=_rank):
        groups.setdefault("" if army else _heading(viewer, mark), []).append(mark)
    return show(request, viewer, "sieges/list.html", groups=groups.items(), army=army)


def _rank(mark: Mark) -> tuple[bool, bool]:
    return mark.besieger is None, mark.part is not Part.DEFENDER


def _heading(viewer: Viewer, mark: Mark) -> str:
    if mark.besieger:
        return _("Under siege")
    if viewer.domain is None:
        return _("Not under siege")
    return _("Held by you") if mark.part is Part.DEFENDER else _("Held by others")
