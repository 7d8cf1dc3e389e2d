"""Passing an army's siege engines on, or abandoning them."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armies.engines import part_with_engines, tally
from battles.engagement import engaged_armies
from campaign.locking import Act
from rulebook.refusal import Refusal
from sunset.knowledge import sheets, trains
from sunset.knowledge.viewer import Viewer
from sunset.web.common.engine_fields import engine_counts, engine_fields
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit


@campaign_page
def engines_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet, form = sheets.sheet(viewer, key), forms.Form(posted(request))
    counts, takers = engine_fields(dict(sheet.engines), {}), trains.takers(viewer, key)
    form.fields = dict(counts)
    if takers:
        options = ((army.key, army.name, army.serial) for army in takers)
        form.fields["to"] = PickField(options, label=_("Pass them to"), required=False)
    abandoning = "abandon" in request.POST

    def part(act: Act) -> None:
        data, seen = form.cleaned_data, request.POST.get("seen", "")
        to = None if abandoning else data.get("to")
        if to is None and not abandoning:
            raise Refusal("engines-out-of-reach")
        part_with_engines(act, sheet.army.serial, seen, engine_counts(data), to, engaged_armies)

    if submit(request, viewer, form, part):
        done = _("The engines are abandoned.") if abandoning else _("The engines are passed on.")
        messages.success(request, done)
        return go(viewer, "sheet", key)
    rows = [(name, count) for name, (_kind, count) in zip(counts, sheet.engines, strict=True)]
    shown = {"sheet": sheet, "form": form, "rows": rows, "seen": tally(sheet.engines)}
    return show(request, viewer, "armies/engines.html", **shown)
