"""Starting a fight or a raid, and deleting it."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.locking import Act
from sunset.knowledge.viewer import Viewer
from sunset.turns.affrays import delete_fight, start_fight
from sunset.web.gm.fights.start_forms import FightForm, RaidForm, StartForm
from sunset.web.pages import campaign_page, go, posted, press, show, submit


@campaign_page
def new_fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _start(request, viewer, FightForm(viewer, posted(request)), "affrays/start.html")


@campaign_page
def new_raid(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _start(request, viewer, RaidForm(viewer, posted(request)), "affrays/raid.html")


@campaign_page
@require_POST
def delete(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if press(request, viewer, partial(delete_fight, key=key)):
        messages.success(request, _("The fight is deleted."))
    return go(viewer, "fights")


def _start(request: HttpRequest, viewer: Viewer, form: StartForm, template: str) -> HttpResponse:
    keys: list[str] = []

    def start(act: Act) -> None:
        opening = form.opening(at_once="at_once" in request.POST)
        keys.append(start_fight(act, opening, form.cleaned_data["stamp"]))

    growing = "more" in request.POST
    if growing:
        form.errors.clear()  # He has not finished with it.
    elif submit(request, viewer, form, start):
        return go(viewer, "fight", keys[0])
    faulty = form.is_bound and not growing and not form.non_field_errors()
    return show(request, viewer, template, form=form, faulty=faulty)
