"""The GM's review queue, and his ways of stepping into a battle."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from battles import umpiring
from battles.fight import Fight
from sunset.knowledge import battles
from sunset.knowledge.fighting import command, miniatures, report, story
from sunset.knowledge.gm import review
from sunset.knowledge.gm.battles import combatants, true_meeting
from sunset.knowledge.viewer import Viewer
from sunset.turns.battles import set_battle_settings, umpire
from sunset.web.gm.battle_forms import AmendForm, NoteForm, ResultForm, SettingsForm, TermsForm
from sunset.web.pages import campaign_page, go, posted, press, show, submit
from sunset.words.refusals import REFUSALS

BUTTONS: dict[str, Callable[[Fight], None]] = {
    "publish": umpiring.publish,
    "finish": umpiring.finish,
    "hold": lambda fight: umpiring.hold(fight, True),
    "release": lambda fight: umpiring.hold(fight, False),
}


@campaign_page
def battle_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SettingsForm(review.settings(viewer), posted(request))
    if submit(request, viewer, form, lambda act: set_battle_settings(act, **form.cleaned_data)):
        messages.success(request, _("Saved."))
        return go(viewer, "battles")
    going, page = battles.open_battles(viewer), battles.published(viewer, request.GET.get("page"))
    groups = [
        (_("Waiting for you"), [battle for battle in going if battle.calls]),
        (_("Under way"), [battle for battle in going if not battle.calls]),
        (_("Published"), list(page)),
    ]
    context = {"groups": groups, "any": bool(going or page), "page": page}
    return show(request, viewer, "gm/battles.html", form=form, **context)


@campaign_page
def battle_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    battle = battles.battle(viewer, key)
    if pressed := next((name for name in BUTTONS if name in request.POST), None):
        # To stop a battle he need not have seen its latest state.
        edition = None if pressed == "hold" else request.POST.get("edition", "")
        press(request, viewer, lambda act: umpire(act, key, edition, BUTTONS[pressed]))
        return go(viewer, "battle", key)
    told = report.report(viewer, key)
    return show(
        request,
        viewer,
        "gm/battle.html",
        battle=battle,
        meeting=true_meeting(viewer, key),
        umpiring=review.umpiring(viewer, key),
        view=command.command_view(viewer, key),
        report=told,
        game=miniatures.game_view(viewer, key) if battle.head.miniatures else None,
        chapters=() if told else story.story(viewer, key),
        settings=review.settings(viewer),
    )


@campaign_page
def terms_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    form = TermsForm(review.umpiring(viewer, key), posted(request))

    def step(fight: Fight) -> None:
        umpiring.set_terms(fight, form.terms(), form.cleaned_data["note"])

    return _step_in(request, viewer, key, "terms", form, step)


@campaign_page
def amend_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    aftermath, sides = review.pending_aftermath(viewer, key), combatants(viewer, key)
    if aftermath is None or not sides:
        messages.info(request, _("Only a battle that awaits review can be amended."))
        return go(viewer, "battle", key)
    form = AmendForm(review.umpiring(viewer, key), sides, aftermath, posted(request))

    def step(fight: Fight) -> None:
        umpiring.amend(fight, form.amended(), form.retreats(), form.cleaned_data["note"])

    return _step_in(request, viewer, key, "amend", form, step)


@campaign_page
def table_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    form = ResultForm(combatants(viewer, key), posted(request))

    def step(fight: Fight) -> None:
        umpiring.enter_result(fight, form.verdict(), form.cleaned_data["note"])

    return _step_in(request, viewer, key, "table", form, step)


@campaign_page
def void_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    form = NoteForm(posted(request))

    def step(fight: Fight) -> None:
        umpiring.void(fight, form.cleaned_data["note"])

    return _step_in(request, viewer, key, "void", form, step)


def _step_in(
    request: HttpRequest,
    viewer: Viewer,
    key: str,
    page: str,
    form: forms.Form,
    step: Callable[[Fight], None],
) -> HttpResponse:
    if battles.battle(viewer, key).head.closed:
        messages.info(request, str(REFUSALS["battle-closed"]))
        return go(viewer, "battle", key)
    edition = request.POST.get("edition", "")
    if submit(request, viewer, form, lambda act: umpire(act, key, edition, step)):
        return go(viewer, "battle", key)
    context = {"battle": battles.battle(viewer, key), "umpiring": review.umpiring(viewer, key)}
    return show(request, viewer, f"gm/{page}.html", form=form, **context)
