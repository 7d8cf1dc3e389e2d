"""Raising an army, the army's own page, and giving it away."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.allegiance import wounded_of
from rulebook.armies import Army
from rulebook.terms import Quarters, Stance
from sunset.desk import hosts
from sunset.desk.bench import Seen, Upshot, edition_of
from sunset.knowledge import dungeons, sheets, supply
from sunset.knowledge.armies import own_army
from sunset.knowledge.gm import domains as known
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.editor.fields import levy, levy_fields, name_field, owner_field, stance_choice
from sunset.web.gm.editor.forms import Deed, Fields, editor_page, serve
from sunset.web.gm.fields import HexField
from sunset.web.pages import go


def opened(viewer: Viewer, key: str) -> tuple[Army, Seen]:
    army = own_army(viewer, key)
    return army, Seen(army.serial, edition_of(army))


def serve_army(
    request: HttpRequest, viewer: Viewer, key: str, page: str, deeds: Sequence[Deed], **more: object
) -> HttpResponse:
    return serve(request, viewer, page, deeds, sheet=sheets.sheet(viewer, key), **more)


@editor_page
def raise_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.domains:
        return go(viewer, "domains")
    nameless = _("Leave it empty for a nameless officer.")
    fields: Fields = {
        "domain": owner_field(viewer, label=_("Domain"), initial=request.GET.get("domain")),
        "name": name_field(label=_("Name of the new army")),
        "hex": HexField(viewer.land, label=_("Hex"), initial=request.GET.get("at", "")[:20]),
        "stance": stance_choice(Stance.DEFENSIVE),
        "leader": name_field(label=_("Its leader"), required=False, help_text=nameless),
        "division": name_field(_("First division"), label=_("Name of its first division")),
        **levy_fields(viewer),
    }

    def muster(act: Act, data: dict[str, Any]) -> Upshot:
        details = hosts.Details(data["name"], data["hex"], data["stance"])
        first = data["leader"], data["division"], levy(data)
        return hosts.raise_army(act, data["domain"], details, *first)

    done = _("The army is raised. Add its other units and divisions here.")
    return serve(request, viewer, "raise", [Deed("raise", fields, muster, done)])


@editor_page
def army_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    save = Deed(
        "save",
        _details(viewer, army),
        lambda act, data: hosts.change_army(act, seen, hosts.Details(**data)),
        _("The army is changed."),
        seen.edition,
    )
    remove = Deed(
        "remove",
        {},
        lambda act, _data: hosts.remove_army(act, seen),
        _("The army is removed."),
        seen.edition,
    )
    theirs = known.wounded(viewer, viewer.banners[army.domain].key)
    wounded = sum(each.unit.men for each in wounded_of(army, theirs, viewer.armies))
    lairs = dungeons.marks(viewer) if army.quarters is Quarters.LAIR else ()
    lair = next((mark for mark in lairs if mark.at == army.hex), None)
    return serve_army(request, viewer, key, "army", [save, remove], wounded=wounded, lair=lair)


@editor_page
def give_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    heirs = owner_field(viewer, but=army.domain, label=_("New owner"))
    give = Deed(
        "give",
        {"domain": heirs, "name": name_field(army.name)},
        lambda act, data: hosts.give_army(act, seen, **data),
        _("The army has changed hands."),
        seen.edition,
    )
    return serve_army(request, viewer, key, "give", [give], alone=len(viewer.domains) == 1)


def _hunger(viewer: Viewer, army: Army) -> Fields:
    fields: Fields = {}
    supplied, rations = supply.quartermaster(viewer, army) is not None, army.rations
    if supplied or army.hungry:
        fields["hungry_weeks"] = forms.IntegerField(
            label=_("Weeks of hunger"),
            min_value=0,
            max_value=max(hosts.MAX_HUNGRY_WEEKS, rations.hungry_weeks),
            initial=rations.hungry_weeks,
            required=False,
        )
    if supplied:
        fields["foraged"] = forms.BooleanField(
            label=_("Slowed by foraging"), required=False, initial=rations.foraged
        )
    return fields


def _details(viewer: Viewer, army: Army) -> Fields:
    fatigue = army.condition.fatigue
    return {
        "name": name_field(army.name),
        "hex": HexField(viewer.land, label=_("Hex"), initial=viewer.land.name(army.hex)),
        "stance": stance_choice(army.stance),
        "fatigue": forms.IntegerField(
            label=_("Fatigue"),
            min_value=0,
            max_value=max(hosts.MAX_FATIGUE, fatigue),
            initial=fatigue,
        ),
        **_hunger(viewer, army),
        "clear_order": forms.BooleanField(label=_("Clear its order"), required=False),
        "limit_waived": forms.BooleanField(
            label=_("Any number of divisions"), required=False, initial=army.limit_waived
        ),
    }
