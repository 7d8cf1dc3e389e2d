"""What a domain has learnt: its scouts' reports and its turns."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from sunset.knowledge import armies, battles, diplomacy, inbox, reports, turns
from sunset.knowledge.viewer import Viewer
from sunset.web.common.scene import show_map
from sunset.web.pages import campaign_page, show


class SearchForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict) -> None:
        super().__init__(data)
        others = [(b.key, b.name) for b in viewer.listed if b.key != viewer.side]
        orders = [
            ("", _("Newest first")),
            ("oldest", _("Oldest first")),
            ("detail", _("Most detailed first")),
            ("size", _("Largest first")),
        ]
        self.fields = {
            "words": forms.CharField(label=_("Search"), max_length=200, required=False),
            "domain": forms.ChoiceField(
                label=_("Domain"), choices=[("", _("All domains")), *others], required=False
            ),
            "order": forms.ChoiceField(label=_("Sort"), choices=orders, required=False),
        }


@campaign_page
def report_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SearchForm(viewer, request.GET)
    asked = form.cleaned_data if form.is_valid() else {}
    words, domain, order = (asked.get(name, "") for name in form.fields)
    page = reports.search(viewer, words, domain, order, request.GET.get("page"))
    return show(request, viewer, "reports/list.html", form=form, page=page)


@campaign_page
def report_on_map(request: HttpRequest, viewer: Viewer, number: int, key: str) -> HttpResponse:
    report = reports.report(viewer, number, key)
    own, others = armies.armies(viewer), list(diplomacy.others(viewer).values())
    return show_map(request, viewer, "map/report.html", report=report, own=own, others=others)


@campaign_page
def turn_report(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    viewer = viewer.at(viewer.turn(number))
    turn = turns.turn_view(viewer, number)
    inbox.read_digest(viewer, number)
    seen, settled = reports.of_turn(viewer, number), battles.published_before(viewer, number)
    return show(request, viewer, "reports/turn.html", turn=turn, reports=seen, settled=settled)
