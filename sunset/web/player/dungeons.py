"""The dungeons that a domain knows, and sending an army to clear one."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from sunset.knowledge import armies, dungeons
from sunset.knowledge.viewer import Viewer
from sunset.turns.dungeons import order_clearing
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words import terms


@campaign_page
def dungeon_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "dungeons/list.html", dungeons=dungeons.marks(viewer))


@campaign_page
def dungeon_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    site, form = dungeons.dungeon(viewer, key), forms.Form(posted(request))
    options = (
        (army.key, f"{army.name} ({army.hex}, {terms.men(army.men)})", army.serial)
        for army in (*site.others, *site.sent)
    )
    form.fields["army"] = PickField(options, label=_("Army"))

    def send(act: Act) -> None:
        ordered = order_clearing(act, form.cleaned_data["army"], site.serial)
        messages.success(request, f"{ordered.name}. {armies.view_of(viewer, ordered).doing}")

    if submit(request, viewer, form, send):
        return go(viewer, "dungeon", key)
    return show(request, viewer, "dungeons/page.html", site=site, form=form)
