"""An army's divisions and units."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.armies import Army, Division
from sunset.desk import troops
from sunset.desk.bench import Upshot
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.editor import fields, tempers
from sunset.web.gm.editor.armies import opened, serve_army
from sunset.web.gm.editor.forms import Deed, Fields, altered, editor_page, one_of
from sunset.words import terms


@editor_page
def new_division_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    commanders = {division.commander for division in army.divisions}
    free = [officer for officer in army.officers if officer not in commanders]
    asked: Fields = {
        "name": fields.name_field(),
        "commander": fields.commander_field(viewer, free, initial="new"),
        **fields.levy_fields(viewer),
    }

    def add(act: Act, data: dict[str, Any]) -> Upshot:
        return troops.add_division(act, seen, data["name"], data["commander"], fields.levy(data))

    deed = Deed("add", asked, add, _("The division is added."), seen.edition)
    return serve_army(request, viewer, key, "add", [deed], heading=_("Add a division"))


@editor_page
def division_page(request: HttpRequest, viewer: Viewer, key: str, part: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    division = _division(viewer, army, part)
    commander = fields.commander_field(
        viewer,
        army.officers,
        initial=viewer.key("officer", division.commander.serial),
        help_text=_("The commander of another division changes places with this one's."),
    )
    asked: Fields = {"name": fields.name_field(division.name), "commander": commander}
    if len(army.divisions) > 1:
        asked["role"] = fields.role_field(len(army.divisions), division.roles)

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        chosen = data["name"], data["commander"], data.get("role")
        return troops.change_division(act, seen, division.serial, *chosen)

    def remove(act: Act, _data: dict[str, Any]) -> Upshot:
        return troops.remove_units(act, seen, {unit.serial for unit in division.units})

    deeds = [
        Deed("save", asked, save, _("The division is changed."), seen.edition),
        Deed("remove", {}, remove, _("The division is removed."), seen.edition),
    ]
    question = _("Remove this division with its units and their wounded? Its commander stays.")
    return serve_army(request, viewer, key, "part", deeds, heading=division.name, question=question)


@editor_page
def new_units_page(request: HttpRequest, viewer: Viewer, key: str, part: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    division = _division(viewer, army, part)
    deed = Deed(
        "add",
        fields.levy_fields(viewer, like=division.units[-1].type),
        lambda act, data: troops.add_units(act, seen, division.serial, fields.levy(data)),
        _("The units are added."),
        seen.edition,
    )
    heading = _("Add units to “%(division)s”") % {"division": division.name}
    return serve_army(request, viewer, key, "add", [deed], heading=heading)


@editor_page
def unit_page(request: HttpRequest, viewer: Viewer, key: str, part: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    unit = one_of(army.units, part, lambda each: viewer.key("unit", each.serial))
    asked: Fields = {
        "men": fields.men_field(label=_("Men"), initial=unit.men),
        "type": fields.troop_field(viewer, unit.type),
        "billet": fields.billet_field(viewer, army),
        **tempers.for_one(viewer, army, unit),
    }

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        changes = altered(data, "type", unit.type), altered(data, "men", unit.men)
        return troops.change_units(
            act, seen, {unit.serial}, *changes, data["billet"], tempers.amendment(data)
        )

    def remove(act: Act, _data: dict[str, Any]) -> Upshot:
        return troops.remove_units(act, seen, {unit.serial})

    deeds = [
        Deed("save", asked, save, _("The unit is changed."), seen.edition),
        Deed("remove", {}, remove, _("The unit is removed."), seen.edition),
    ]
    heading = terms.troop_name(viewer.rules.troops[unit.type])
    question = _("Remove this unit and its wounded?")
    return serve_army(request, viewer, key, "part", deeds, heading=heading, question=question)


@editor_page
def units_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """Both buttons are in one form, and read the same ticks."""
    army, seen = opened(viewer, key)
    serials = {viewer.key("unit", unit.serial): unit.serial for unit in army.units}
    ticked = set(request.POST.getlist("units")) & serials.keys()
    units = {serials[each] for each in ticked}
    asked: Fields = {
        "type": fields.troop_field(viewer, blank=_("Do not change")),
        "men": fields.men_field(required=False, help_text=_("Leave it empty to change nothing.")),
        "billet": fields.billet_field(viewer, army),
        **tempers.for_several(viewer, army),
    }

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        changes = data["type"], data["men"], data["billet"], tempers.amendment(data)
        return troops.change_units(act, seen, units, *changes)

    def remove(act: Act, _data: dict[str, Any]) -> Upshot:
        return troops.remove_units(act, seen, units)

    deeds = [
        Deed("save", asked, save, _("The units are changed."), seen.edition),
        Deed("remove", {}, remove, _("The units are removed."), seen.edition),
    ]
    return serve_army(request, viewer, key, "units", deeds, ticked=ticked)


def _division(viewer: Viewer, army: Army, part: str) -> Division:
    return one_of(army.divisions, part, lambda each: viewer.key("division", each.serial))
