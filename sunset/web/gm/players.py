"""The officers that only the GM can add."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from armies.organisation import add_officer, waive_limit
from rulebook.tables import OfficerRules
from sunset.knowledge import sheets
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import officer_fields
from sunset.web.pages import campaign_page, go, posted, press, show, submit


class OfficerForm(forms.Form):
    def __init__(self, limits: OfficerRules, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["name"] = forms.CharField(label=_("Officer's name"))
        self.fields |= officer_fields(limits)


@campaign_page
def officers(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if not viewer.is_gm:
        raise Http404
    sheet = sheets.sheet(viewer, key)
    serial = sheet.army.serial
    if "waive" in request.POST:
        press(request, viewer, lambda act: waive_limit(act, serial, request.POST["waive"] == "1"))
        return go(viewer, "officers", key)
    form = OfficerForm(viewer.rules.officers, posted(request))
    if submit(request, viewer, form, lambda act: add_officer(act, serial, **form.cleaned_data)):
        messages.success(request, _("The officer has joined the army."))
        return go(viewer, "sheet", key)
    return show(request, viewer, "armies/officers.html", sheet=sheet, form=form)
