"""Units that have left, and bringing them back."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.realm.leavers import KEPT_WEEKS
from rulebook.refusal import Refusal
from sunset.desk.bench import Upshot
from sunset.desk.leavers import undo_departures
from sunset.knowledge.gm.leavers import departures
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.editor.forms import Deed, editor_page, serve

ARMIES_A_PAGE = 20


@editor_page
def leavers_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    groups, ticked = departures(viewer), set(request.POST.getlist("units"))
    serials = {unit.key: unit.serial for group in groups for unit in group.units}

    def undo(act: Act, _data: dict[str, Any]) -> Upshot:
        if ticked - serials.keys():
            raise Refusal("leaver-gone")
        return undo_departures(act, {serials[key] for key in ticked})

    deed = Deed("undo", {}, undo, _("The units are back."), to=("leavers",))
    page = Paginator(groups, ARMIES_A_PAGE).get_page(request.GET.get("page"))
    return serve(request, viewer, "leavers", [deed], page=page, ticked=ticked, weeks=KEPT_WEEKS)
