"""The page on which the GM says how a stronghold is built."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.realm.strongholds import Material
from sunset.desk import works
from sunset.desk.bench import edition_of
from sunset.desk.strongholds import MAX_VALUE
from sunset.knowledge.gm.works import built_at
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.forms import Deed, Fields, editor_page, serve
from sunset.words.terms import term


@editor_page
def works_page(request: HttpRequest, viewer: Viewer, place: str) -> HttpResponse:
    built = built_at(viewer, place)
    keep, edition = built.keep, edition_of(built.keep)
    materials = ((each.value, capfirst(term(each, "material")), each) for each in Material)
    fields: Fields = {
        "material": PickField(materials, label=_("Built of"), initial=keep.works.material.value),
        "value": forms.IntegerField(
            label=_("Value, gp"),
            help_text=_("Its structural hit points and its capacity follow from this."),
            min_value=0,
            max_value=MAX_VALUE,
            initial=keep.value,
        ),
        "on_rock": _tick(_("Stands on rock"), keep.works.on_rock),
        "moat": _tick(_("Has a moat"), keep.works.moat),
        "hidden": _tick(_("Hidden from other domains"), keep.hidden),
    }
    save = Deed(
        "save",
        fields,
        lambda act, data: works.rebuild(act, keep.hex, edition, works.Build(**data)),
        _("The stronghold is changed."),
        edition,
        ("edit-works", place),
    )
    return serve(request, viewer, "works", [save], built=built)


def _tick(label: str, initial: bool) -> forms.BooleanField:
    return forms.BooleanField(label=label, initial=initial, required=False)
