"""Fights on their own: the list, and one of them."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from sunset.knowledge import affrays as known
from sunset.knowledge.bouts.view import told
from sunset.knowledge.opened import widest
from sunset.knowledge.viewer import Viewer
from sunset.turns.affrays import changing_fight
from sunset.web.common import bouts
from sunset.web.pages import campaign_page, is_fragment, show


@campaign_page
def fight_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = known.affray_list(widest(viewer), request.GET.get("page"))
    return show(request, viewer, "affrays/list.html", page=page)


@campaign_page
def fight_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    reading = request.method != "POST" and "seen" not in request.GET
    eyes = widest(viewer) if reading else viewer
    try:
        affray, bout, log = known.affray(eyes, key)
    except Http404:
        if not is_fragment(request):
            raise
        return HttpResponseClientRedirect(reverse("fights", args=[viewer.slug, viewer.side]))
    if eyes is not viewer or (log and not known.replays(bout, log)):
        fight = told(eyes, bout.setup, log or bout.fray.arena.log)
        return show(request, viewer, "affrays/told.html", affray=affray, fight=fight)
    loaded = [bout]
    venue = bouts.Venue(
        title=affray.name,
        back=reverse("fights", args=[viewer.slug, viewer.side]),
        back_label=_("Fights"),
        load=lambda: loaded.pop() if loaded else known.affray(viewer, key)[1],
        change=partial(changing_fight, key=key),
        paused=known.why_paused(viewer),
    )
    return bouts.serve(request, viewer, venue, "affrays/fight.html", affray=affray)
