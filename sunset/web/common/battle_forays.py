"""The page of one of a battle's forays, under way or over."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from rulebook.forays.bout import Bout
from rulebook.refusal import Refusal
from sunset.knowledge.fighting import forays
from sunset.knowledge.viewer import Viewer
from sunset.turns.battles import foraying
from sunset.web.common.bouts import Venue, serve
from sunset.web.pages import campaign_page, go, is_fragment, show
from sunset.words.refusals import explain


@campaign_page
def foray_page(request: HttpRequest, viewer: Viewer, key: str, number: int) -> HttpResponse:
    found = forays.foray(viewer, key, number)
    back = reverse("battle", args=[viewer.slug, viewer.side, key])
    if (first := found.bout) is None:
        if request.method == "POST":
            messages.error(request, explain(Refusal("fight-is-over")))
            return go(viewer, "foray", key, number)
        if is_fragment(request):
            return HttpResponseClientRefresh()
        return show(request, viewer, "battles/foray_over.html", foray=found, back=back)
    unread = [first]

    def load() -> Bout:
        """It is read again only after a refusal, by when it may have ended."""
        return unread.pop() if unread else forays.foray(viewer, key, number).bout or first

    venue = Venue(
        title=found.title,
        back=back,
        back_label=_("Back to the battle"),
        load=load,
        change=lambda act: foraying(act, key, number),
        veiled=True,
        paused=explain(Refusal("battle-held")) if found.held else "",
        side=found.side,
        final=True,
    )
    return serve(request, viewer, venue, "battles/foray.html", call=found.call)
