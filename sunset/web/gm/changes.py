"""The log of changes."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from sunset.knowledge.gm import edits, unplayed
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, show


@campaign_page
def changes_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    actors, turns = edits.actors_and_turns(viewer)
    choices: dict[str, tuple[str, str, list[tuple[str, str, object]]]] = {
        "turn": (_("Before turn"), _("Any turn"), [(str(n), str(n), n) for n in turns]),
        "domain": (
            _("Domain"),
            _("Any domain"),
            [(banner.key, banner.name, serial) for serial, banner in viewer.banners.items()],
        ),
        "actor": (_("Made by"), _("Anybody"), [(name, name, name) for name in actors]),
    }
    form = forms.Form(request.GET)
    for name, (label, anything, options) in choices.items():
        form.fields[name] = PickField([("", anything, None), *options], label=label, required=False)
    form.full_clean()
    sieve = edits.Sieve(**form.cleaned_data)
    shown, page = edits.log(viewer, sieve, request.GET.get("page"))
    context = {"filtered": sieve != edits.Sieve(), "rewinds": unplayed.rewinds(viewer)}
    return show(request, viewer, "gm/changes.html", form=form, edits=shown, page=page, **context)
