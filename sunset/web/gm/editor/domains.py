"""The list of domains; founding, changing, removing and restoring one."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from sunset.desk import domains, removal
from sunset.knowledge.gm import domains as known
from sunset.knowledge.gm.works import built
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.editor.fields import name_field
from sunset.web.gm.editor.forms import Deed, Fields, editor_page, serve


def _looks(name: str, colour: str) -> Fields:
    picker = forms.CharField(label=_("Colour"), initial=colour, widget=forms.ColorInput)
    return {"name": name_field(name), "colour": picker}


@editor_page
def domain_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    rows = known.domains(viewer)
    found = Deed(
        "found",
        _looks("", domains.next_colour(viewer.domains.values())),
        lambda act, data: domains.found(act, **data),
        _("The domain is founded."),
    )
    live, removed = ([row for row in rows if row.removed == gone] for gone in (False, True))
    return serve(request, viewer, "domains", [found], domains=live, removed=removed)


@editor_page
def domain_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    has = known.holdings(viewer, key)
    save = Deed(
        "save",
        _looks(has.domain.name, has.domain.colour),
        lambda act, data: domains.change_domain(act, has.looks, **data),
        _("The domain is changed."),
        has.looks.edition,
    )
    estate = forms.BooleanField(
        label=_("With the armies, land, wounded and captured officers that it had"),
        required=False,
        initial=True,
    )
    restore = Deed(
        "restore",
        {"name": name_field(has.domain.name), "with_estate": estate},
        lambda act, data: removal.restore_domain(act, has.serial, **data),
        _("The domain is restored."),
    )
    if has.removed:
        return serve(request, viewer, "restore_domain", [restore], has=has)
    keeps = [each for each in built(viewer) if each.keep.domain == has.serial]
    unveil = Deed(
        "unveil",
        {},
        lambda act, _data: domains.make_known(act, has.serial),
        _("The players are told of the domain."),
    )
    secret = viewer.domains[has.serial].is_veiled
    return serve(request, viewer, "domain", [save, unveil], has=has, secret=secret, keeps=keeps)


@editor_page
def remove_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    has = known.holdings(viewer, key)
    if has.removed:
        raise Http404
    remove = Deed(
        "remove",
        {},
        lambda act, _data: removal.remove_domain(act, has.whole),
        _("The domain is removed. You can restore it at the foot of this page."),
        has.whole.edition,
    )
    return serve(request, viewer, "remove_domain", [remove], has=has)
