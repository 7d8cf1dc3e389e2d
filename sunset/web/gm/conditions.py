"""Declaring the weather, and giving scouting modifiers."""

from functools import partial

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.days import days_of_turn
from rulebook.scouting import Favour
from rulebook.terms import TurnPace
from rulebook.weather import Spell
from sunset.desk import conditions
from sunset.knowledge.gm.scouting import favours
from sunset.knowledge.viewer import Viewer
from sunset.knowledge.weather import weather
from sunset.web.forms import PickField
from sunset.web.gm.fields import HexField, day_field, domain_field
from sunset.web.pages import campaign_page, go, press, show, submit
from sunset.words.terms import term


def _days(viewer: Viewer) -> dict[str, forms.Field]:
    week = days_of_turn(viewer.campaign.day, TurnPace.WEEKLY)
    return {
        "first_day": day_field(viewer, label=_("First day"), initial=week[0]),
        "last_day": day_field(viewer, label=_("Last day"), initial=week[-1]),
    }


class WeatherForm(forms.Form):
    prefix = "weather"

    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        kinds = ((kind, capfirst(term(kind, "weather")), kind) for kind in viewer.rules.weather)
        self.fields = {
            "kind": PickField(kinds, label=_("Weather")),
            **_days(viewer),
            "centre": HexField(
                viewer.land,
                label=_("Around the hex"),
                required=False,
                help_text=_("Leave it empty for the whole map."),
            ),
            "radius": forms.IntegerField(
                label=_("Hexes around it"), min_value=0, max_value=999, initial=4
            ),
        }


class FavourForm(forms.Form):
    prefix = "favour"

    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields = {
            "name": forms.CharField(label=_("What it is for")),
            "value": forms.IntegerField(
                label=_("Modifier"),
                min_value=-20,
                max_value=20,
                initial=1,
                help_text=_("A spy gives +1, and a view from the air +2. A minus hides the force."),
            ),
            "observer": domain_field(viewer, or_any=True, label=_("Whose scouts")),
            "target": domain_field(viewer, or_any=True, label=_("Whose force")),
            **_days(viewer),
        }


@campaign_page
def conditions_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sent = request.POST
    if "end" in sent:
        for spell in (each.spell for each in weather(viewer) if each.key == sent["end"]):
            press(request, viewer, partial(conditions.end_weather, spell=spell))
        for favour in (each.favour for each in favours(viewer) if each.key == sent["end"]):
            press(request, viewer, partial(conditions.end_favour, favour=favour))
        return go(viewer, "conditions")
    sky = WeatherForm(viewer, sent if "declare" in sent else None)
    boon = FavourForm(viewer, sent if "give" in sent else None)
    if submit(
        request, viewer, sky, lambda a: conditions.declare_weather(a, Spell(**sky.cleaned_data))
    ):
        messages.success(request, _("The weather is declared, and the players are told."))
        return go(viewer, "conditions")
    if submit(
        request, viewer, boon, lambda a: conditions.give_favour(a, Favour(**boon.cleaned_data))
    ):
        messages.success(request, _("The modifier is in force. Nobody is told of it."))
        return go(viewer, "conditions")
    context = {"weather": weather(viewer), "favours": favours(viewer)}
    return show(request, viewer, "gm/conditions.html", sky=sky, boon=boon, **context)
