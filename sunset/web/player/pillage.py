"""Ordering the pillage of a province."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from battles.pillaging import order_pillage
from campaign.locking import Act
from sunset.knowledge import estates
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words import terms


class PillageForm(forms.Form):
    def __init__(self, land: estates.OwnLand, data: QueryDict | None) -> None:
        super().__init__(data, initial={"armies": [each.key for each in land.pillagers]})
        self.fields["armies"] = forms.MultipleChoiceField(
            label=_("Who pillages"),
            choices=[(each.key, _label(each)) for each in land.troops],
            widget=forms.CheckboxSelectMultiple,
            error_messages={
                "required": _("Choose at least one army."),
                "invalid_choice": _("That choice is no longer open. Choose again."),
            },
        )


def _label(troops: estates.Troops) -> str:
    where = _("in %(hex)s") if troops.inside else _("will march there from %(hex)s")
    return f"{troops.name}: {terms.men(troops.men)}, {where % {'hex': troops.hex}}"


@campaign_page
def pillage_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    land = estates.province(viewer, key)
    form = PillageForm(land, posted(request))

    def chosen() -> list[estates.Troops]:
        return [each for each in land.troops if each.key in form.cleaned_data["armies"]]

    def order(act: Act) -> None:
        order_pillage(act, land.serial, [each.serial for each in chosen()])

    if not submit(request, viewer, form, order):
        table = viewer.rules.conquest.spoils
        return show(request, viewer, "conquest/pillage.html", land=land, form=form, spoils=table)
    messages.success(request, _("The pillage is ordered."))
    men = sum(each.men for each in {*chosen(), *land.pillagers})
    if men < (needed := land.pillage.men if land.pillage else land.effort.men):
        short = _("It has %(present)s of the %(needed)s men that it needs, and will yield less.")
        messages.info(request, short % {"present": men, "needed": needed})
    return go(viewer, "realm", query="#lands")
