"""Renaming, splitting, merging and reorganising an army."""

from collections.abc import Callable, Sequence

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armies import organisation
from armies.refit import refit_units
from battles.engagement import engaged_armies
from campaign.locking import Act
from rulebook.armies import Division
from rulebook.refusal import Refusal
from sunset.knowledge import sheets
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.web.player.regrouping_forms import (
    MergeForm,
    RenameForm,
    ReorganiseForm,
    SplitForm,
    UnitsForm,
)
from sunset.words import terms
from sunset.words.refusals import explain


@campaign_page
def rename(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army = sheets.sheet(viewer, key).army
    form = RenameForm(posted(request), initial={"name": army.name})

    def change(act: Act) -> list[Division]:
        organisation.rename_army(act, army.serial, form.cleaned_data["name"])
        return []

    return _regroup(request, viewer, key, "rename", form, change, _("The army is renamed."))


@campaign_page
def split(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = SplitForm(sheet, posted(request))

    def change(act: Act) -> list[Division]:
        name, leader = form.cleaned_data["name"], form.cleaned_data["leader"]
        serial, units = sheet.army.serial, form.units()
        return organisation.split_army(act, serial, units, name, leader, engaged_armies)

    done = _("The army is split. The new one has no orders yet.")
    return _regroup(request, viewer, key, "split", form, change, done)


@campaign_page
def merge(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = MergeForm(sheet, sheets.companions(viewer, key), posted(request))

    def change(act: Act) -> list[Division]:
        other, leader = form.cleaned_data["other"], form.cleaned_data["leader"]
        return organisation.merge_armies(act, sheet.army.serial, other, leader, engaged_armies)

    return _regroup(request, viewer, key, "merge", form, change, _("The armies are merged."))


@campaign_page
def reorganise(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = ReorganiseForm(sheet, sheets.companions(viewer, key), posted(request))

    def change(act: Act) -> list[Division]:
        plan = form.postings(), form.moves(), form.cleaned_data["leader"]
        return organisation.reorganise_army(act, sheet.army.serial, *plan, engaged_armies)

    return _regroup(request, viewer, key, "reorganise", form, change, _("The army is reorganised."))


@campaign_page
def refit(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form, disband = UnitsForm(sheet, posted(request)), "disband" in request.POST

    def change(act: Act) -> list[Division]:
        return refit_units(act, sheet.army.serial, form.units(), disband, engaged_armies)

    done = _("The units are disbanded.") if disband else _("The units are merged.")
    return _regroup(request, viewer, key, "refit", form, change, done)


def _regroup(
    request: HttpRequest,
    viewer: Viewer,
    key: str,
    page: str,
    form: forms.Form,
    change: Callable[[Act], Sequence[Division]],
    done: str,
) -> HttpResponse:
    """Apply the form, and tell the player of any roles that had to be mended."""
    mended: list[Division] = []
    if not submit(request, viewer, form, lambda act: mended.extend(change(act))):
        sheet = sheets.sheet(viewer, key)
        if form.is_bound and sheet.army.battle and page != "rename":
            held = explain(Refusal("in-battle", army=sheet.army.name))
            if held not in form.non_field_errors():  # Another fault was found first.
                form.add_error(None, held)
        return show(request, viewer, f"armies/{page}.html", sheet=sheet, form=form)
    messages.success(request, done)
    if mended:
        roles = "; ".join(f"{division.name}: {terms.roles(division.roles)}" for division in mended)
        told = _("Roles were changed to keep the marching order legal. %(roles)s.")
        messages.info(request, told % {"roles": roles})
    return go(viewer, "armies") if page == "split" else go(viewer, "sheet", key)
