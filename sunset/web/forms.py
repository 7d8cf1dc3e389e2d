"""What the site's forms share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from django import forms
from django.forms.renderers import TemplatesSetting
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from accounts.people import time_zones
from rulebook.refusal import Refusal
from rulebook.tables import OfficerRules
from rulebook.terms import OPEN_FIELD, BattleType, Stance
from sunset.words.refusals import explain
from sunset.words.terms import term

T = TypeVar("T")


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class Select(forms.Select):
    """Django's own renders a template for each option, which is slow for every time zone, or for
    every division beside every unit."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = self.format_value(value) or []
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" if key in chosen else "", label) for key, label in self.choices),
        )
        attributes = flatatt(self.build_attrs(self.attrs, attrs))
        return format_html('<select name="{}"{}>{}</select>', name, attributes, options)


class PickField(forms.ChoiceField, Generic[T]):
    """A choice that is sent as an opaque key, and cleans to the value that the key stands for."""

    widget = Select

    def __init__(self, options: Iterable[tuple[str, str, T]], **kwargs: Any) -> None:
        """Each option is (key, label, value)."""
        options = list(options)
        self.values = {key: value for key, _label, value in options}
        gone = {"invalid_choice": _("That choice is no longer open. Choose again.")}
        choices = [(key, label) for key, label, _value in options]
        super().__init__(choices=choices, error_messages=gone, **kwargs)

    def clean(self, value: Any) -> T | None:
        return self.values.get(super().clean(value))


def stance_field() -> PickField[Stance]:
    options = (
        (
            stance.value,
            f"{capfirst(term(stance, 'stance'))}: {term(stance, 'stance-meaning')}",
            stance,
        )
        for stance in Stance
    )
    return PickField(options, label=_("Stance"), widget=forms.RadioSelect)


def battle_type_field(**kwargs: Any) -> PickField[BattleType]:
    kinds = (kind for kind in OPEN_FIELD if kind is not BattleType.NO_BATTLE)
    options = ((kind.value, term(kind, "battle").capitalize(), kind) for kind in kinds)
    return PickField(options, label=_("Battle type"), **kwargs)


def officer_fields(limits: OfficerRules) -> dict[str, forms.Field]:
    labels = {"leadership": _("Leadership"), "strategy": _("Strategy"), "morale": _("Morale")}
    ratings = {name: getattr(limits, name) for name in labels}
    return {
        name: forms.IntegerField(
            label=labels[name],
            min_value=rating.least,
            max_value=rating.most,
            initial=rating.default,
        )
        for name, rating in ratings.items()
    }


def zone_field() -> forms.ChoiceField:
    choices = [(zone, zone.replace("_", " ")) for zone in time_zones()]
    return forms.ChoiceField(label=_("Time zone"), choices=choices, widget=Select)


@contextmanager
def as_field_error() -> Iterator[None]:
    """Inside a form's cleaning, show a refusal beside the field."""
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(explain(refusal)) from refusal
