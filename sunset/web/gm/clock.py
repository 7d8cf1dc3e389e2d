"""The GM's hand on the clock: the schedule, a pause, an extension, or the turn now."""

import logging
from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.dates import WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.locking import Act
from rulebook.refusal import Refusal
from rulebook.terms import TurnPace
from sunset.knowledge.gm import table
from sunset.knowledge.viewer import Viewer
from sunset.turns import controls
from sunset.turns.approval import hold_turn
from sunset.turns.play import run_turn
from sunset.web.forms import PickField, zone_field
from sunset.web.pages import campaign_page, go, posted, press, show, submit, whole_number
from sunset.words.refusals import explain
from sunset.words.terms import term

logger = logging.getLogger(__name__)


class ScheduleForm(forms.Form):
    def __init__(self, clock: table.ClockView, data: QueryDict | None) -> None:
        super().__init__(data, initial=vars(clock))
        paces = ((pace.value, capfirst(term(pace, "turn-pace")), pace) for pace in TurnPace)
        self.fields = {
            "pace": PickField(paces, label=_("Pace"), widget=forms.RadioSelect),
            "weekday": PickField(
                ((str(day), str(name), day) for day, name in WEEKDAYS.items()),
                label=_("Day of the deadline"),
                help_text=_("Not used at a turn a day."),
            ),
            "time": forms.TimeField(
                label=_("Time"), widget=forms.TimeInput({"type": "time"}, "%H:%M")
            ),
            "zone": zone_field(),
        }


class ExtendForm(forms.Form):
    def __init__(self, data: QueryDict | None = None) -> None:
        super().__init__(data)
        hours = {1: _("An hour"), 3: _("Three hours"), 24: _("A day"), 48: _("Two days")}
        hours |= {72: _("Three days"), 168: _("A week")}
        options = ((str(count), label, timedelta(hours=count)) for count, label in hours.items())
        self.fields = {
            "seen": forms.DateTimeField(),
            "by": PickField(options, label=_("Extend by"), initial="24"),
        }


@campaign_page
def clock_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ScheduleForm(table.clock(viewer), posted(request))

    def save(act: Act) -> None:
        data = form.cleaned_data
        controls.set_schedule(act, data["pace"], data["weekday"], data["time"], data["zone"])

    if submit(request, viewer, form, save):
        messages.success(request, _("The schedule is saved."))
        return go(viewer, "clock")
    waiting = [row for row in table.standings(viewer) if row.player and not row.ready]
    context = {"clock": table.clock(viewer), "extension": ExtendForm(), "waiting": waiting}
    return show(request, viewer, "gm/clock.html", form=form, **context)


@require_POST
@campaign_page
def extend(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ExtendForm(request.POST)
    if submit(request, viewer, form, lambda act: controls.extend(act, **form.cleaned_data)):
        messages.success(request, _("The deadline is extended, for this turn only."))
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return go(viewer, "clock")


@require_POST
@campaign_page
def pause(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    press(request, viewer, lambda act: controls.set_paused(act, "pause" in request.POST))
    return go(viewer, "clock")


@require_POST
@campaign_page
def run_now(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    number = whole_number(request.POST.get("turn"), 0)
    try:
        if viewer.campaign.approve_turns and hold_turn(viewer.campaign.pk, number):
            return go(viewer, "dry-run")
        played = run_turn(viewer.campaign.pk, number, keep_deadline="keep" in request.POST)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return go(viewer, "clock")
    except Exception:
        logger.exception("Turn %s of campaign %s failed", number, viewer.slug)
        failed = _("The turn failed, and nothing was changed. The cause is in the server's log.")
        messages.error(request, failed)
        return go(viewer, "clock")
    if played:
        return go(viewer, "turn", number)
    messages.info(request, _("That turn had already been played, so nothing more was done."))
    return go(viewer, "clock")
