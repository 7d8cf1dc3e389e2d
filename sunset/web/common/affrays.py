"""Fights on their own: the list, and one of them."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from sunset.knowledge import affrays as known
from sunset.knowledge.opened import widest
from sunset.knowledge.viewer import Viewer
from sunset.turns.affrays import changing_fight
from sunset.web.common import bouts
from sunset.web.pages import campaign_page, show


@campaign_page
def fight_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = known.affray_list(widest(viewer), request.GET.get("page"))
    return show(request, viewer, "affrays/list.html", page=page)


@campaign_page
def fight_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    affray, _bout, _log = known.affray(viewer, key)
    venue = bouts.Venue(
        title=affray.name,
        back=reverse("fights", args=[viewer.slug, viewer.side]),
        back_label=_("Fights"),
        load=lambda: known.affray(viewer, key)[1],
        change=partial(changing_fight, key=key),
    )
    return bouts.serve(request, viewer, venue)
