"""The first step of the guided start: the name and the deadline."""

from collections.abc import Mapping
from datetime import time
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.schedule import SATURDAY, Schedule
from rulebook.names import clean_name
from rulebook.tables import DEFAULT_PRESET, DEFAULT_SCALE, presets, rules_for
from rulebook.terms import TurnPace
from sunset.web.forms import PickField, as_field_error, zone_field
from sunset.words.terms import term

LAST_WEEK = 100_000


class NameForm(forms.Form):
    def __init__(self, data: QueryDict | None, initial: Mapping[str, object]) -> None:
        super().__init__(data, initial=dict(initial))
        self.fields["name"] = forms.CharField(label=_("The campaign's name"))

    def clean_name(self) -> str:
        with as_field_error():
            return clean_name(self.cleaned_data["name"])


class NameAndDeadlineForm(NameForm):
    def __init__(self, data: QueryDict | None, initial: Mapping[str, object]) -> None:
        super().__init__(data, initial)
        paces = ((pace.value, capfirst(term(pace, "turn-pace")), pace) for pace in TurnPace)
        self.fields |= {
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

    def schedule(self) -> Schedule:
        data = self.cleaned_data
        return Schedule(data["pace"], data["weekday"], data["time"], ZoneInfo(data["zone"]))


class FoundingForm(NameAndDeadlineForm):
    def __init__(self, data: QueryDict | None, own_zone: str) -> None:
        usual = {"pace": TurnPace.WEEKLY.value, "weekday": SATURDAY, "time": time(20)}
        super().__init__(data, usual | {"zone": own_zone or "UTC"})
        self.fields["zone"].widget.attrs["data-guess-zone"] = not (self.is_bound or own_zone)
        self.fields |= {
            "preset": PickField(
                ((key, term(key, "preset"), key) for key in presets()),
                label=_("Rules"),
                initial=DEFAULT_PRESET,
            ),
            "scale": PickField(
                ((key, capfirst(term(key, "scale")), key) for key in rules_for().scales),
                label=_("Size of a unit"),
                initial=DEFAULT_SCALE,
            ),
            "week": forms.IntegerField(
                label=_("The week that it has reached"),
                help_text=_("The first turn here takes this number. It cannot be changed later."),
                min_value=1,
                max_value=LAST_WEEK,
                initial=1,
            ),
        }
