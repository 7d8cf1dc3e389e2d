"""A domain's wounded."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.wounded import Convalescent
from sunset.desk import wounded
from sunset.desk.bench import Seen, Upshot, edition_of
from sunset.knowledge.gm import domains as known
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.fields import men_field
from sunset.web.gm.editor.forms import Deed, Fields, editor_page, serve
from sunset.web.gm.fields import day_field
from sunset.words import terms


@editor_page
def wounded_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    has, groups = known.holdings(viewer, key), known.wounded(viewer, key)
    if has.removed:
        raise Http404
    seen, back = Seen(has.serial, edition_of(groups)), ("edit-wounded", key)
    wards: dict[str, list[Convalescent]] = {}
    for each in groups:
        wards.setdefault(viewer.key("ward", each.army.serial, each.day), []).append(each)
    asked: Fields = {}
    for ward, own in wards.items():
        asked[ward] = _return_field(viewer, own[0])
        asked |= {_key(viewer, each): _count_field(viewer, each) for each in own}

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        men = {each.spare_serial: data[_key(viewer, each)] for each in groups}
        days = {each.spare_serial: data[ward] for ward, own in wards.items() for each in own}
        return wounded.change_wounded(act, seen, men, days)

    def add(act: Act, data: dict[str, Any]) -> Upshot:
        return wounded.add_wounded(act, seen, **data)

    deeds = [
        Deed("save", asked, save, _("The wounded are changed."), seen.edition, back),
        Deed(
            "add",
            _new_fields(viewer, has.serial),
            add,
            _("The wounded are added."),
            seen.edition,
            back,
        ),
    ]
    layout = [
        (own[0].army.name, ward, [_key(viewer, each) for each in own])
        for ward, own in wards.items()
    ]
    return serve(request, viewer, "wounded", deeds, has=has, wards=layout)


def _key(viewer: Viewer, group: Convalescent) -> str:
    return viewer.key("wounded", group.spare_serial)


def _count_field(viewer: Viewer, group: Convalescent) -> forms.Field:
    troop = terms.troop_name(viewer.rules.troops[group.unit.type])
    return men_field(label=f"{group.division.name}: {troop}", min_value=0, initial=group.unit.men)


def _return_field(viewer: Viewer, group: Convalescent) -> forms.Field:
    days = sorted({group.day, *day_field(viewer).values.values()})
    options = [("now", _("At once"), wounded.NOW), *((str(d), viewer.day_name(d), d) for d in days)]
    return PickField(options, label=_("Fit again"), initial=group.day)


def _new_fields(viewer: Viewer, domain: int) -> Fields:
    troops = viewer.rules.troops
    units = [
        (
            viewer.key("unit", unit.serial),
            f"{army.name}, {division.name}: {terms.troop_name(troops[unit.type])} ({unit.men})",
            unit.serial,
        )
        for army in viewer.armies
        if army.domain == domain
        for division in army.divisions
        for unit in division.units
    ]
    usual = viewer.campaign.day + viewer.rules.battle.aftermath.healing_days - 1
    return {
        "unit": PickField(units, label=_("Unit")),
        "men": men_field(label=_("Men"), help_text=_("They are not taken from the unit's men.")),
        "day": day_field(viewer, label=_("Fit again"), initial=usual),
    }
