"""The coming turn's dry run and its approval, a rewind, and the turns that one abandoned."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.locking import Act
from sunset.knowledge.gm import table, unplayed
from sunset.knowledge.viewer import Viewer
from sunset.turns import approval
from sunset.turns.rewind import MAX_REASON, rewind
from sunset.web.forms import PickField
from sunset.web.gm.review import rolls_shown
from sunset.web.pages import campaign_page, go, posted, press, show, submit, whole_number


class RewindForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        self.turns = range(viewer.campaign.turn - 1, viewer.campaign.first_week - 1, -1)
        label = _("Turn %(turn)s")
        self.fields = {
            "to": PickField(
                ((str(turn), label % {"turn": turn}, turn) for turn in self.turns),
                label=_("The turn to play again"),
            ),
            "reason": forms.CharField(
                label=_("Why, for the players"),
                required=False,
                max_length=MAX_REASON,
                widget=forms.Textarea({"rows": 2}),
            ),
        }


@campaign_page
def dry_run_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    run = unplayed.dry_run(viewer)
    context = {**vars(run), **rolls_shown(request, run.whole), "clock": table.clock(viewer)}
    return show(request, viewer, "gm/dry_run.html", unplayed=True, **context)


@require_POST
@campaign_page
def decide(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sent, number = request.POST, viewer.campaign.turn
    if "approve" in sent:
        seen = sent.get("edition", "")
        if press(request, viewer, lambda act: approval.approve(act, seen, "keep" in sent)):
            messages.success(request, _("The turn is approved, and the players are told."))
            return go(viewer, "turn", number)
        return go(viewer, "dry-run" if viewer.campaign.awaiting_since else "clock")
    if "reopen" in sent:
        if press(request, viewer, approval.reopen):
            messages.success(request, _("Orders are open again, and the players are told."))
    elif "wanted" in sent:
        press(request, viewer, lambda act: approval.set_approval(act, sent["wanted"] == "1"))
    return go(viewer, "clock")


@campaign_page
def rewind_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    made, form = unplayed.rewinds(viewer), RewindForm(viewer, posted(request))

    def go_back(act: Act) -> None:
        rewind(act.campaign_id, actor=act.actor, coming=act.turn, **form.cleaned_data)

    if submit(request, viewer, form, go_back):
        done = _("The campaign is as it was just before turn %(turn)s, and the players are told.")
        messages.success(request, done % {"turn": form.cleaned_data["to"]})
        return go(viewer, "clock")
    return show(request, viewer, "gm/rewind.html", form=form, rewinds=made)


@campaign_page
def abandoned_page(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    lost = unplayed.abandoned_turn(viewer, number, whole_number(request.GET.get("turn"), 0))
    context = {**vars(lost), **rolls_shown(request, lost.whole)}
    return show(request, viewer, "gm/abandoned.html", unplayed=True, **context)
