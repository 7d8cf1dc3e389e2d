"""A domain's battle: commanding in it, waiting on it, and reading its report."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from battles.fight import Grip
from battles.staking import Word
from campaign.locking import Act
from rulebook.battle.choices import Answer
from rulebook.refusal import Refusal
from sunset.knowledge import battles, sheets
from sunset.knowledge.fighting import command, miniatures, report, story
from sunset.knowledge.viewer import GM_SIDE, Viewer
from sunset.turns.battles import choose, set_grip, stake
from sunset.turns.plans import change_plan
from sunset.web.common.plan_form import PlanForm
from sunset.web.pages import campaign_page, go, posted, press, show, submit
from sunset.web.player.answers import read_answer, read_words


@campaign_page
def battle_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    form, sent = forms.Form(posted(request)), request.POST
    draft: Answer | None = None
    words: list[Word] = []

    def answer(act: Act) -> None:
        nonlocal draft, words
        if head.held:
            raise Refusal("battle-held")
        view = command.command_view(viewer, key)
        if "stake" in sent:
            stake(act, key, read_words(view.staking, sent))
            messages.success(request, _("The stakes are saved."))
            return
        prompt = view.prompt
        if prompt is None or prompt.moment != sent.get("moment"):
            raise Refusal("choice-passed")
        if "by-plan" not in sent:
            words, draft = read_words(view.staking, sent), read_answer(prompt, sent)
        choose(act, key, prompt.moment, draft, _grip(request), words)

    head = battles.battle(viewer, key).head  # Another domain's is not found, whatever is sent.
    if submit(request, viewer, form, answer):
        call = command.command_view(viewer, key).foray if words else None
        if call and call.yours:
            return go(viewer, "foray", key, call.number)
        return go(viewer, "battle", key)
    battle = battles.battle(viewer, key)
    if battle.head.closed:
        told = report.report(viewer, key)
        game = miniatures.game_view(viewer, key) if battle.head.miniatures else None
        ended = {"battle": battle, "report": told, "game": game}
        return show(request, viewer, "battles/published.html", form=form, **ended)
    if battle.head.at_table:
        away = {"game": miniatures.game_view(viewer, key), "pulse": command.pulse(viewer, key)}
        return show(request, viewer, "battles/at_table.html", battle=battle, form=form, **away)
    view = command.command_view(viewer, key)
    if draft and view.prompt and view.prompt.moment == sent.get("moment"):
        view = command.command_view(viewer, key, draft, words)
    context = {"battle": battle, "view": view, "chapters": story.story(viewer, key), "form": form}
    return show(
        request, viewer, "battles/command.html", grip=_grip(request) or view.grip, **context
    )


@require_POST
@campaign_page
def grip(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    battles.battle(viewer, key)

    def change(act: Act) -> None:
        chosen = _grip(request)
        if chosen is None:
            raise Refusal("not-a-choice")
        set_grip(act, key, chosen)

    press(request, viewer, change)
    if viewer.is_gm and request.GET.get("then") == "desk":
        return redirect("battle", viewer.slug, GM_SIDE, key)
    return go(viewer, "battle", key)


@campaign_page
def plan_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = PlanForm(sheet, posted(request))
    if submit(request, viewer, form, lambda act: change_plan(act, sheet.army.serial, form.plan())):
        messages.success(request, _("The battle plan is saved."))
        return (
            go(viewer, "battle", sheet.army.battle)
            if sheet.army.battle
            else go(viewer, "sheet", key)
        )
    return show(request, viewer, "armies/plan.html", sheet=sheet, form=form)


def _grip(request: HttpRequest) -> Grip | None:
    return {grip.value: grip for grip in Grip}.get(request.POST.get("grip", ""))
