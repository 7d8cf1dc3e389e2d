"""The map: as it stands, one hex of it, and as it stood after an earlier turn."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.notes import pin_note
from rulebook.refusal import Refusal
from sunset.knowledge import battles, dungeons, estates, geography, reports, turns
from sunset.knowledge.viewer import Viewer
from sunset.knowledge.weather import weather
from sunset.web.common.scene import Scene, present, show_map
from sunset.web.pages import campaign_page, go, posted
from sunset.words.refusals import explain


class NoteForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Your note"),
        help_text=gettext_lazy("Nobody else can read it on the site."),
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )


@campaign_page
def home(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _overview(request, viewer)


@campaign_page
def hex_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    typed = request.GET.get("at", "")
    try:
        place = geography.hex_named(viewer, typed)
    except Refusal as refusal:
        return _overview(request, viewer, typed=typed, refused=explain(refusal))
    written = {note.at: note.text for note in geography.notes(viewer)}
    form = NoteForm(posted(request), initial={"text": written.get(place.at)})
    if viewer.keeps_notes and form.is_valid():
        text = "" if "remove" in request.POST else form.cleaned_data["text"]
        try:
            pin_note(viewer.campaign.pk, viewer.user.pk, place.at, text)
        except Refusal as refusal:
            form.add_error("text", explain(refusal))
        else:
            messages.success(request, _("The note is pinned.") if text else _("The note is gone."))
            return go(viewer, "map")
    scene = present(viewer)
    return show_map(
        request,
        viewer,
        "map/hex.html",
        scene,
        place=place,
        form=form,
        has_note=place.at in written,
        armies=[army for army in scene.armies if army.at == place.at],
        battles=[battle for battle in scene.battles if battle.at == place.at],
        reports=[
            report
            for report in scene.reports
            if report.at == place.at or (not report.exact and report.region == place.at.region)
        ],
    )


@campaign_page
def history(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    viewer = viewer.at(viewer.turn(number))
    turn = turns.turn_view(viewer, number)
    seen = reports.recent(viewer, today=turn.head.last_day)
    scene = Scene(seen, battles.battles(viewer, number), tracks=turn.tracks, past=True)
    return show_map(request, viewer, "map/history.html", scene, turn=turn)


def _overview(request: HttpRequest, viewer: Viewer, **context: object) -> HttpResponse:
    context |= {"notes": geography.notes(viewer), "weather": weather(viewer)}
    context["plight"] = estates.plight(viewer)
    context["dungeons"] = viewer.once(dungeons.marks)
    return show_map(request, viewer, "map/overview.html", present(viewer), **context)
