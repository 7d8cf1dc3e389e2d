"""The GM's pages for all the treasuries, his lines in them, and requests to recruit."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.days import WEEK
from rulebook.realm.money import MAX_GOLD
from rulebook.refusal import Refusal
from sunset.knowledge import levies
from sunset.knowledge.gm.treasuries import next_payday, treasuries
from sunset.knowledge.levies import LevyView
from sunset.knowledge.viewer import Viewer
from sunset.treasury import payments, recruiting
from sunset.web.gm.fields import day_field
from sunset.web.pages import campaign_page, go, posted, show, submit, whole_number
from sunset.words.refusals import explain


def _note_field(required: bool) -> forms.CharField:
    told = _("The player will read it.")
    return forms.CharField(
        label=_("Note"), required=required, max_length=payments.MAX_NOTE, help_text=told
    )


class LineForm(forms.Form):
    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["amount"] = forms.IntegerField(
            label=_("Amount, gp"),
            min_value=-MAX_GOLD,
            max_value=MAX_GOLD,
            help_text=_("With a minus, it is taken away, even into debt."),
        )
        self.fields["note"] = _note_field(required=True)


class AnswerForm(forms.Form):
    def __init__(self, viewer: Viewer, levy: LevyView, data: QueryDict | None) -> None:
        super().__init__(data)
        self.refusing, today = data is not None and "refuse" in data, viewer.campaign.day
        if not self.refusing:
            self.fields["price"] = forms.IntegerField(
                label=_("Price, gp"),
                min_value=0,
                max_value=MAX_GOLD,
                initial=levy.price if levy.day else min(levy.wages, MAX_GOLD),
                help_text=_("It is paid when they arrive. Until then the player may withdraw."),
            )
            arrival = max(levy.day or today + WEEK, today)
            self.fields["day"] = day_field(viewer, label=_("They arrive on"), initial=str(arrival))
        self.fields["note"] = _note_field(required=False)


@campaign_page
def treasuries_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"treasuries": treasuries(viewer), "payday": next_payday(viewer)}
    asked = sorted(levies.levies(viewer), key=lambda levy: levy.day or 0)
    return show(request, viewer, "treasury/all.html", levies=asked, **context)


@campaign_page
def line_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    treasury = next((each for each in treasuries(viewer) if each.domain.key == key), None)
    if treasury is None:
        raise Http404
    form, serial = LineForm(posted(request)), treasury.serial

    def add(act: Act) -> None:
        lines = whole_number(request.POST.get("lines"), 0)
        if payments.add_line(act, serial, lines=lines, **form.cleaned_data):
            messages.success(request, _("The line is entered, and the player has been told."))
        else:
            messages.info(request, _("That line has been entered already, and was not repeated."))

    if submit(request, viewer, form, add):
        return go(viewer, "treasuries")
    return show(request, viewer, "treasury/line.html", form=form, treasury=treasury)


@campaign_page
def levy_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    levy = next((each for each in levies.levies(viewer) if each.key == key), None)
    if levy is None:
        messages.error(request, explain(Refusal("levy-closed")))
        return go(viewer, "treasuries")
    form, serial = AnswerForm(viewer, levy, posted(request)), levy.serial

    def answer(act: Act) -> None:
        if form.refusing:
            recruiting.refuse(act, serial, form.cleaned_data["note"])
        else:
            recruiting.grant(act, serial, **form.cleaned_data)

    if submit(request, viewer, form, answer):
        messages.success(request, _("The player has your answer."))
        return go(viewer, "treasuries")
    [treasury] = [each for each in treasuries(viewer) if each.domain == levy.domain]
    return show(request, viewer, "treasury/levy.html", form=form, levy=levy, treasury=treasury)
