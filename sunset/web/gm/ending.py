"""Ending the campaign, and opening it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaign.locking import Act
from rulebook.refusal import Refusal
from sunset.desk.ending import continue_campaign, end_campaign, set_opened
from sunset.knowledge import battles
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, posted, show, submit


class EndingForm(forms.Form):
    word = forms.CharField(
        label=_("A closing word"),
        help_text=_("If you like. Every member will read it."),
        required=False,
        widget=forms.Textarea({"rows": 5}),
    )


@campaign_page
def ending_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = EndingForm(posted(request))

    def take_step(act: Act) -> None:
        match request.POST.get("step"):
            case "end":
                end_campaign(act, form.cleaned_data["word"])
            case "continue":
                continue_campaign(act)
            case "open" | "close" as step:
                set_opened(act, step == "open")
            case _:
                raise Refusal("not-a-choice")

    if submit(request, viewer, form, take_step):
        return go(viewer, "ending")
    return show(request, viewer, "gm/ending.html", form=form, battles=battles.open_battles(viewer))
