"""Armies' sheets, and setting the stance and the marching order."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from armies.orders import set_formation
from campaign.locking import Act
from rulebook.roles import Roles
from rulebook.terms import Role
from sunset.knowledge import absentees, battles, sheets
from sunset.knowledge.sheets import Sheet
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import stance_field
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.terms import term


class OneRole(forms.RadioSelect):
    """Radio buttons for a field that takes a list."""

    allow_multiple_selected = True


class FormationForm(forms.Form):
    def __init__(self, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(data, initial={"stance": sheet.army.stance})
        self.fields["stance"] = stance_field()
        self.divisions = sheet.divisions if len(sheet.divisions) > 1 else ()
        for division in self.divisions:
            self.fields[division.key] = forms.MultipleChoiceField(
                label=division.name,
                choices=[(role.value, capfirst(term(role, "role"))) for role in Role],
                initial=division.roles,
                required=False,
                widget=forms.CheckboxSelectMultiple if sheet.small else OneRole,
            )

    def role_fields(self) -> list[forms.BoundField]:
        return [self[division.key] for division in self.divisions]

    def roles(self) -> dict[int, Roles]:
        return {d.serial: frozenset(map(Role, self.cleaned_data[d.key])) for d in self.divisions}


@campaign_page
def army_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = battles.published(viewer, request.GET.get("page"))
    return show(
        request,
        viewer,
        "armies/list.html",
        sheets=sheets.sheets(viewer),
        battles=[*battles.open_battles(viewer), *page],
        page=page,
        wounded=absentees.wounded(viewer),
        captives=absentees.captives(viewer),
    )


@campaign_page
def sheet_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return show(request, viewer, "armies/sheet.html", sheet=sheets.sheet(viewer, key))


@campaign_page
def formation(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = FormationForm(sheet, posted(request))

    def save(act: Act) -> None:
        set_formation(act, sheet.army.serial, form.cleaned_data["stance"], form.roles())

    if submit(request, viewer, form, save):
        messages.success(request, _("The stance and the marching order are saved."))
        return go(viewer, "sheet", key)
    shares = viewer.rules.armies
    return show(request, viewer, "armies/formation.html", sheet=sheet, form=form, shares=shares)
