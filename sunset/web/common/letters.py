"""Letters and announcements."""

from collections.abc import Callable

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from rulebook.refusal import Refusal
from sunset.knowledge import letters
from sunset.knowledge.viewer import Viewer
from sunset.notify.letters import Draft, announce, write
from sunset.web.pages import campaign_page, posted, show, whole_number
from sunset.words.refusals import explain


class LetterForm(forms.Form):
    text = forms.CharField(
        label=_("Your letter"), required=False, widget=forms.Textarea({"rows": 5, "required": True})
    )
    stamp = forms.CharField(required=False, max_length=64)


@campaign_page
def letters_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "letters/list.html", bag=letters.postbag(viewer))


@campaign_page
def conversation(
    request: HttpRequest, viewer: Viewer, other: str, own: str | None = None
) -> HttpResponse:
    pair, form = letters.pair_with(viewer, other, own), LetterForm(posted(request))

    def send(draft: Draft) -> None:
        if not letters.speaks_for(viewer, pair.own):
            raise Refusal("domain-has-player")
        write(viewer.campaign.pk, pair.own, pair.other, draft)

    if _sent(viewer, form, send):
        return redirect(f"{request.path}#new")
    page = _page(request)
    thread = letters.open_thread(viewer, pair, page)
    return show(request, viewer, "letters/conversation.html", thread=thread, form=form, page=page)


@campaign_page
def announcements(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = LetterForm(posted(request))
    form.fields["text"].label = _("A new announcement")
    if form.is_bound and viewer.domain:
        raise Http404
    if _sent(viewer, form, lambda draft: announce(viewer.campaign.pk, draft)):
        return redirect(f"{request.path}#new")
    page = _page(request)
    thread = letters.open_announcements(viewer, page)
    return show(request, viewer, "letters/announcements.html", thread=thread, form=form, page=page)


def _page(request: HttpRequest) -> int:
    return max(1, whole_number(request.GET.get("page"), 1))


def _sent(viewer: Viewer, form: LetterForm, send: Callable[[Draft], None]) -> bool:
    """Unlike `submit`, it does not mind which turn the page showed."""
    if not form.is_valid():
        return False
    try:
        send(Draft(viewer.user, **form.cleaned_data))
    except Refusal as refusal:
        form.add_error("text", explain(refusal))
    return not form.errors
