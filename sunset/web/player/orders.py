"""Giving an army its order on the map."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from armies.orders import March, order_hold, order_march
from campaign.locking import Act, set_ready
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import MarchPace
from sunset.knowledge import armies, geography, reports
from sunset.knowledge.viewer import Viewer
from sunset.web.common.scene import show_map
from sunset.web.forms import PickField, as_field_error, stance_field
from sunset.web.pages import campaign_page, go, posted, press, submit
from sunset.words.refusals import explain
from sunset.words.terms import term


class MarchForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.gazetteer = geography.gazetteer(viewer, self.data.get("waypoints", ""))
        typing = {"autocomplete": "off", "inputmode": "text", "placeholder": _("Tap the map")}
        paces = ((pace.value, capfirst(term(pace, "pace")), pace) for pace in MarchPace)
        days = [
            ("", _("At once"), 0),
            *((str(d), name, d) for d, name in armies.start_days(viewer)),
        ]
        self.fields = {
            "waypoints": forms.CharField(
                label=_("Waypoints"),
                required=False,
                max_length=1000,
                widget=forms.TextInput(typing),
            ),
            "pace": PickField(paces, label=_("Pace"), widget=forms.RadioSelect),
            "start_day": PickField(days, label=_("Start"), required=False),
            "halt_on_sighting": forms.BooleanField(
                label=_("Halt if the scouts report a force nearby"), required=False
            ),
        }

    def clean_waypoints(self) -> tuple[Hex, ...]:
        with as_field_error():
            return self.gazetteer.places_in(self.cleaned_data["waypoints"])

    def march(self) -> March:
        data = self.cleaned_data
        return March(data["waypoints"], data["pace"], data["start_day"], data["halt_on_sighting"])


class OrderForm(MarchForm):
    def __init__(self, viewer: Viewer, data: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(viewer, data, **kwargs)
        self.fields["stance"] = stance_field()
        box = forms.Textarea({"rows": 3, "aria-labelledby": "note-label"})
        self.fields["note"] = forms.CharField(
            label=_("A note to the GM"), required=False, widget=box
        )
        self.holds = data is not None and "hold" in data

    def clean(self) -> None:
        if self.holds:  # Whatever is left in the march's fields must not stand in the way.
            for name in self.errors.keys() - {"stance", "note"}:
                del self.errors[name]


@campaign_page
def order(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army = armies.army(viewer, key)
    standing = {
        "waypoints": request.GET.get("to") or " ".join(army.route.waypoints if army.route else ()),
        "pace": army.pace,
        "start_day": army.start_day or "",
        "halt_on_sighting": army.halt_on_sighting,
        "stance": army.stance,
        "note": army.note,
    }
    form = OrderForm(viewer, posted(request), initial=standing)

    def give(act: Act) -> None:
        stance, note = form.cleaned_data["stance"], form.cleaned_data["note"]
        standing_still = not (form.cleaned_data.get("waypoints") or army.route)
        if form.holds or (standing_still and (stance, note) != (army.stance, army.note)):
            ordered = order_hold(act, army.serial, stance, note, keep_tasks=not form.holds)
        else:
            ordered = order_march(act, army.serial, form.march(), stance, note)
        messages.success(request, f"{army.name}. {armies.view_of(viewer, ordered).doing}")

    if submit(request, viewer, form, give):
        return go(viewer, "map")
    return show_map(
        request,
        viewer,
        "map/order.html",
        form=form,
        army=armies.army(viewer, key),
        enemies=reports.recent(viewer),
        supplied_area=armies.supplied_area(viewer, key),
        **_forecast(viewer, key, form.data if form.is_bound else standing),
    )


@require_GET
@campaign_page
def preview(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return render(request, "map/preview.html", _forecast(viewer, key, request.GET))


@require_POST
@campaign_page
def ready(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    press(request, viewer, lambda act: set_ready(act, "ready" in request.POST))
    return go(viewer, "map")


def _forecast(viewer: Viewer, key: str, data: Any) -> dict[str, Any]:
    """The route that these fields describe or why there is none."""
    context: dict[str, Any] = {"colour": armies.banner_of(viewer, key).colour}
    form = MarchForm(viewer, data)
    if not form.is_valid():
        context["obstacle"] = next(iter(form.errors.values()))[0]
    elif form.cleaned_data["waypoints"]:
        try:
            context["route"] = armies.preview(viewer, key, form.march())
        except Refusal as refusal:
            context["obstacle"] = explain(refusal)
    return context
