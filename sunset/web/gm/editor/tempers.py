"""The fields for units' tempers. An army that makes no loyalty rolls has none."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rulebook.armies import Army, Unit
from rulebook.tempers import MAX_LOYALTY, Amendment, temper_of
from rulebook.terms import Calamity
from sunset.knowledge.loyalty import shows_loyalty
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.forms import Fields
from sunset.words.tempers import CALAMITIES


def for_one(viewer: Viewer, army: Army, unit: Unit) -> Fields:
    if not shows_loyalty(viewer, army):
        return {}
    temper = temper_of(unit)

    def tick(label: str, ticked: bool) -> forms.Field:
        return forms.BooleanField(label=label, initial=ticked, required=False)

    due = _("Roll due: %(cause)s")
    return {
        "loyalty": _loyalty_field(initial=temper.loyalty),
        "grumbled": tick(_("Grumbles"), temper.grumbled),
        **{c.value: tick(due % {"cause": CALAMITIES[c]}, c in temper.calamities) for c in Calamity},
    }


def for_several(viewer: Viewer, army: Army) -> Fields:
    if not shows_loyalty(viewer, army):
        return {}
    due = _("Roll due: %(cause)s")
    options: list[tuple[str, str, dict[str, bool] | None]] = [
        ("", _("Do not change"), None),
        ("calm", _("No grumbling, and no roll due"), dict.fromkeys(("grumbled", *Calamity), False)),
        ("grumbled", _("Grumbles"), {"grumbled": True}),
        *((c.value, due % {"cause": CALAMITIES[c]}, {c.value: True}) for c in Calamity),
    ]
    return {
        "loyalty": _loyalty_field(help_text=_("Leave it empty to change nothing.")),
        "temper": PickField(options, label=_("Temper"), required=False),
    }


def amendment(data: Mapping[str, Any]) -> Amendment:
    """From either set of fields."""
    said = {**data, **(data.get("temper") or {})}
    suffered = {each: said[each] for each in Calamity if each in said}
    return Amendment(said.get("loyalty"), said.get("grumbled"), suffered)


def _loyalty_field(**kwargs: Any) -> forms.Field:
    return forms.IntegerField(
        label=_("Loyalty"), required=False, min_value=-MAX_LOYALTY, max_value=MAX_LOYALTY, **kwargs
    )
