"""The field's page: the map, the choice of what to add (`?place=`), and an object (`?object=`)."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rulebook.tabletop.hand import SIDES, Action
from rulebook.tabletop.shturm import landscaping
from rulebook.tabletop.shturm.field import DECORATIONS, Kind, Place, Size
from rulebook.tabletop.shturm.field_check import measures
from rulebook.tabletop.shturm.lists import Running
from rulebook.tabletop.shturm.state import Fight
from sunset.knowledge.tabletop.shturm_field import field_view
from sunset.knowledge.tabletop.shturm_objects import about_object
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.pages import whole_number
from sunset.web.tabletop.forms import ActionForm
from sunset.web.tabletop.pages import serve, table_page
from sunset.words.tabletop import word

_MEASURE = re.compile(r"[0-9]{1,3}([.,][0-9]{1,2})?|[.,][0-9]{1,2}")
_LANES_OFFERED = range(5)


class MeasureField(forms.Field):
    """A point or a comma, whatever the reader's language: a phone's keypad has only one."""

    widget = forms.TextInput(attrs={"inputmode": "decimal", "autocomplete": "off"})

    def to_python(self, value: str | None) -> float | None:
        if not (text := (value or "").strip()):
            return None
        if not _MEASURE.fullmatch(text):
            raise forms.ValidationError(_("Give a number such as 2 or 0.75, or leave it empty."))
        return float(text.replace(",", "."))


def _one_of(codes: Iterable[object], coerce: Callable[[Any], object]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(code, code) for code in codes], coerce=coerce)


class AddForm(ActionForm):
    code = "add"
    kind = _one_of(Kind, Kind)
    place = _one_of(Place, Place)

    def action(self) -> Action:
        return landscaping.AddObject(**self.cleaned_data)


class DescribeForm(ActionForm):
    code = "describe"
    serial = forms.IntegerField()
    place = _one_of(Place, Place)
    name = forms.CharField(required=False)

    def build(self) -> None:
        for size in Size:
            label = word("shturm-size", size).capitalize()
            self.fields[size] = MeasureField(required=False, label=label)

    def action(self) -> Action:
        sent = self.cleaned_data
        sizes = {size: sent[size] for size in Size if sent[size] is not None}
        return landscaping.DescribeObject(sent["serial"], sent["place"], sent["name"], sizes)


class RemoveForm(ActionForm):
    code = "remove"
    serial = forms.IntegerField()

    def action(self) -> Action:
        return landscaping.RemoveObject(**self.cleaned_data)


class CrushForm(ActionForm):
    code = "crush"
    serial = forms.IntegerField()
    running = _one_of(Running, Running)

    def action(self) -> Action:
        return landscaping.CrushObject(**self.cleaned_data)


class SpotterForm(ActionForm):
    code = "spotter"
    serial = forms.IntegerField()
    side = _one_of(SIDES, int)

    def action(self) -> Action:
        return landscaping.PostSpotter(**self.cleaned_data)


class LanesForm(ActionForm):
    code = "lanes"
    lanes = _one_of(_LANES_OFFERED, int)

    def action(self) -> Action:
        return landscaping.CountLanes(**self.cleaned_data)


class AgreeForm(ActionForm):
    code = "agree"
    side = _one_of(SIDES, int)
    agrees = forms.BooleanField(required=False)

    def action(self) -> Action:
        return landscaping.AgreeToDensity(**self.cleaned_data)


_FORMS = (AddForm, DescribeForm, RemoveForm, CrushForm, SpotterForm, LanesForm, AgreeForm)


@table_page
def field_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Fight)
    template = "tabletop/shturm/field.html"
    return serve(request, sitter, template, lambda fresh: _content(request, fresh), _FORMS)


def _content(request: HttpRequest, sitter: Sitter) -> dict[str, object]:
    field = field_view(sitter)
    content: dict[str, object] = {"field": field, "lanes_offered": _LANES_OFFERED}
    if thing := field.find(whole_number(request.GET.get("object"), 0)):
        stored = {"name": thing.name, "place": thing.place} | {
            str(size): text for size, text in thing.sizes.items()
        }
        typed = request.POST if request.POST.get("do") == DescribeForm.code else None
        form = DescribeForm(sitter, typed, stored).for_page()
        sizes = [form[size] for size in measures(thing.kind)]
        rules = about_object(Kind.LIGHT_COVER if thing.ruin else thing.kind, sitter.book)
        return content | {"thing": thing, "form": form, "sizes": sizes, "rules": rules}
    places = (each for each in field.places if each.code == request.GET.get("place"))
    return content | {
        "adding": next(places, None) if field.editable else None,
        "object_kinds": [kind for kind in Kind if kind not in DECORATIONS],
        "decoration_kinds": DECORATIONS,
    }
