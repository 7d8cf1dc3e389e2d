"""The page of a fight man to man, wherever it is stored."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.locking import Act
from rulebook.forays.bout import Bout
from rulebook.refusal import Refusal
from sunset.knowledge.bouts.view import told
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import posted, show, submit, whole_number


@dataclass(frozen=True)
class Venue:
    """Where a fight is kept. The page checks who commands which band."""

    title: str
    back: str
    """An address."""
    back_label: str
    load: Callable[[], Bout]
    """Raises `Http404` if the viewer may not see it. A waiting page asks for it often."""
    change: Callable[[Act], AbstractContextManager[Bout]]
    """Takes the campaign's lock, loads it afresh, and saves it unless the block raises."""
    veiled: bool = False
    """The enemy's heroes go unnamed, as in a battle."""
    paused: str = ""
    """Why no player may act just now, if none may. `change` must refuse him too."""
    onward: str = ""
    """The address to go to when an action ends the fight. Without one, the page stays."""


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
    form, bout = forms.Form(posted(request)), venue.load()

    def do(act: Act) -> None:
        nonlocal bout
        with venue.change(act) as bout:
            band = bout.waits_for
            if band is not None and act.domain not in (None, bout.setup.bands[band].domain):
                raise Refusal("choice-passed")
            bout.take(whole_number(request.POST.get("moment"), -1), None)

    if submit(request, viewer, form, do):
        return redirect((bout.waits_for is None and venue.onward) or request.path)
    fight = told(viewer, bout.setup, bout.fray.arena.log, venue.veiled)
    context |= {"venue": venue, "fight": fight, "form": form, "moment": bout.play.moment}
    return show(request, viewer, template, **context)
