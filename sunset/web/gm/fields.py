"""Fields that several of the desk's forms have."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rulebook.days import WEEK, is_saturday
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField, as_field_error


class HexField(forms.CharField):
    def __init__(self, land: HexMap, **kwargs: Any) -> None:
        self.land = land
        attributes = {"autocomplete": "off", "placeholder": land.name(Hex(1, 2))}
        super().__init__(widget=forms.TextInput(attributes), **kwargs)

    def clean(self, value: Any) -> Hex | None:
        text = super().clean(value)
        with as_field_error():
            return self.land.find(text) if text else None


def day_field(viewer: Viewer, **kwargs: Any) -> PickField[int]:
    """Any day of the next four weeks, and after that any Saturday for a year."""
    today = viewer.campaign.day
    year = range(today, today + 53 * WEEK)
    days = (day for day in year if day < today + 4 * WEEK or is_saturday(day))
    return PickField(((str(day), viewer.day_name(day), day) for day in days), **kwargs)


def domain_field(viewer: Viewer, or_any: bool = False, **kwargs: Any) -> PickField[int]:
    options = [(viewer.banners[s].key, viewer.banners[s].name, s) for s in viewer.domains]
    field = PickField(options, required=not or_any, **kwargs)
    if or_any:
        field.choices = [("", _("Any domain")), *((key, name) for key, name, _serial in options)]
    return field
