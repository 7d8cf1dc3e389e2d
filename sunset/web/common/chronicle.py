"""The chronicle, and what an opened campaign adds to it: every battle, and the replay."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from sunset.knowledge import battles, chronicle, opened, turns
from sunset.knowledge.chronicle.atlas import geography_of
from sunset.knowledge.fighting import report
from sunset.knowledge.viewer import Viewer
from sunset.web.common.scene import Scene
from sunset.web.drawing.ground import borders, ground
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, show, whole_number
from sunset.words.topics.chronicle import KINDS

MAX_SEARCH = 200


class SearchForm(forms.Form):
    def __init__(self, viewer: Viewer, request: HttpRequest) -> None:
        super().__init__(request.GET)
        kinds = ((kind.value, str(KINDS[kind]), kind) for kind in chronicle.kinds_for(viewer))
        domains = ((banner.key, banner.name, banner) for banner in viewer.listed)
        played = ((str(n), str(n), n) for n in range(viewer.campaign.turn - 1, 0, -1))
        self.fields = {
            "words": forms.CharField(
                label=_("Search"), max_length=MAX_SEARCH, widget=forms.SearchInput
            ),
            "kind": PickField([("", _("Everything"), None), *kinds], label=_("Kind of entry")),
            "domain": PickField([("", _("All domains"), None), *domains], label=_("About whom")),
            "turn": PickField([("", _("The latest"), None), *played], label=_("Up to turn")),
        }
        for field in self.fields.values():
            field.required = False


@campaign_page
def chronicle_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form, page = SearchForm(viewer, request), max(1, whole_number(request.GET.get("page"), 1))
    query = chronicle.Query(**form.cleaned_data) if form.is_valid() else None
    return show(
        request,
        viewer,
        "chronicle/page.html",
        form=form,
        page=page,
        query=query,
        narrowed=query != chronicle.Query(),
        chronicle=chronicle.read(viewer, query, page) if query else None,
        kinds=KINDS,
    )


@campaign_page
def battle_record(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    truth = opened.true_view(viewer)
    battle = battles.battle(truth, key)
    if not battle.head.closed:  # The GM may yet amend it.
        return show(request, viewer, "chronicle/battle.html", battle={"head": battle.head})
    told = report.report(truth, key)
    return show(request, viewer, "chronicle/battle.html", battle=battle, report=told)


@campaign_page
def replay(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    truth, last = opened.true_view(viewer), viewer.campaign.turn - 1
    if not last:
        return show(request, viewer, "chronicle/no_replay.html")
    number = min(max(1, whole_number(request.GET.get("turn"), 1)), last)
    played = truth.turn(number)
    then = truth.at(played)
    turn, known = turns.turn_view(then, number), geography_of(viewer, played)
    scene = Scene((), battles.battles(then, number), tracks=turn.tracks, past=True)
    return show(
        request,
        viewer,
        "chronicle/replay.html",
        turn=turn,
        scene=scene,
        geography=known,
        ground=ground(known.land),
        borders=borders(known),
        battle_route="battle-record" if viewer.domain else "battle",
    )
