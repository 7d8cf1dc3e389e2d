"""The page of a fight man to man, wherever it is stored."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from campaign.locking import Act
from rulebook.forays.bout import Bout
from sunset.knowledge.bouts.view import live
from sunset.knowledge.bouts.witness import Witness
from sunset.knowledge.viewer import Viewer
from sunset.web.common.bout_acts import apply
from sunset.web.common.bout_forms import CorrectionForm, DeedForm
from sunset.web.pages import is_fragment, posted, show, submit


@dataclass(frozen=True)
class Venue:
    """Where a fight is kept. The page checks who commands which band."""

    title: str
    back: str
    """An address."""
    back_label: str
    load: Callable[[], Bout] = field(compare=False)
    """Raises `Http404` if the viewer may not see it. A waiting page asks for it often."""
    change: Callable[[Act], AbstractContextManager[Bout]] = field(compare=False)
    """Takes the campaign's lock, loads it afresh, and saves it unless the block raises."""
    veiled: bool = False
    """The enemy's heroes go unnamed, as in a battle."""
    paused: str = ""
    """Why no player may act just now, if none may. `change` must refuse him too."""
    onward: str = ""
    """The address to go to when an action ends the fight. Without one, the page stays."""
    side: int | None = None
    """The viewer's, for one who belongs to a side without having a band in the fight."""
    final: bool = False
    """Its end cannot be undone. `change` must refuse that too."""


def serve(
    request: HttpRequest,
    viewer: Viewer,
    venue: Venue,
    template: str = "bouts/page.html",
    **context: object,
) -> HttpResponse:
    """Answers GET, POST and the waiting page's pulse, all at the caller's one address.

    Another `template` extends `bouts/page.html`, and fills its blocks `about` and `more`.
    """
    if request.method == "GET" and "seen" in request.GET:
        return _answer_pulse(request, viewer, venue)
    bout, sent = venue.load(), posted(request)
    correcting = request.POST.get("do") == "correct" and viewer.domain is None
    among = live(viewer, bout).corrections if correcting else None
    form = CorrectionForm(among, sent) if among else DeedForm(sent)

    def do(act: Act) -> None:
        nonlocal bout
        with venue.change(act) as bout:
            apply(bout, Witness(viewer, bout.setup, venue.veiled, venue.side), request.POST, form)

    if submit(request, viewer, form, do):
        return redirect((bout.waits_for is None and venue.onward) or request.path)
    if form.is_bound:
        bout = venue.load()
    view = live(viewer, bout, venue.veiled, venue.side)
    context |= {"venue": venue, "view": view, "fight": view.told, "form": form}
    context |= {"moment": bout.play.moment, "label": bout.setup.label}
    context["pulse"] = _pulse(viewer, venue, bout)
    context["deed"] = DeedForm() if correcting else form
    if view.corrections:
        context["correction"] = form if correcting else CorrectionForm(view.corrections, None)
    return show(request, viewer, template, **context)


def _pulse(viewer: Viewer, venue: Venue, bout: Bout) -> str:
    """It needs no replay of the fight."""
    play, turn = bout.play, viewer.campaign.turn
    return f"{turn}.{bout.setup.label}.{play.moment}.{len(play.steps)}.{bool(venue.paused):d}"


def _answer_pulse(request: HttpRequest, viewer: Viewer, venue: Venue) -> HttpResponse:
    try:
        still = _pulse(viewer, venue, venue.load()) == request.GET["seen"]
    except Http404:
        if not is_fragment(request):
            raise
        still = False
    return HttpResponse(status=204) if still else HttpResponseClientRefresh()
