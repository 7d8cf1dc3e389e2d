"""An army's supply, and the choice of how it forages."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from armies.rations import set_foraging
from campaign.locking import Act
from rulebook.terms import Foraging
from sunset.knowledge import sheets
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.terms import term


class ForagingForm(forms.Form):
    def __init__(self, chosen: Foraging, data: QueryDict | None) -> None:
        super().__init__(data, initial={"foraging": chosen})
        ways = ((way.value, capfirst(term(way, "foraging")), way) for way in Foraging)
        label = _("If no supplies reach it")
        self.fields["foraging"] = PickField(ways, label=label, widget=forms.RadioSelect)


@campaign_page
def supply_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    if sheet.army.supply is None:
        raise Http404
    form = ForagingForm(sheet.army.supply.foraging, posted(request))

    def save(act: Act) -> None:
        set_foraging(act, sheet.army.serial, form.cleaned_data["foraging"])

    if submit(request, viewer, form, save):
        messages.success(request, _("The choice is saved."))
        return go(viewer, "sheet", key)
    return show(
        request, viewer, "supply/army.html", sheet=sheet, form=form, table=viewer.rules.supply
    )
