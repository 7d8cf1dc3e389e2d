"""The lands: their peasants, and the GM's word on occupation and conquest."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.realm.estates import LAND_VALUES, MAX_FAMILIES, Settled
from sunset.desk import estates
from sunset.knowledge.gm.estates import TrueLand, true_land, true_lands
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.fields import owner_field
from sunset.web.gm.editor.forms import Deed, editor_page, serve
from sunset.words.terms import term


@editor_page
def lands_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return serve(request, viewer, "lands", [], lands=true_lands(viewer))


@editor_page
def land_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    land = true_land(viewer, key)
    deeds = [_peasants(land), _occupation(viewer, land), *_conquests(viewer, land)]
    return serve(request, viewer, "land", deeds, land=land)


def _peasants(land: TrueLand) -> Deed:
    estate, (least, most) = land.estate, LAND_VALUES
    classes = ((each.value, capfirst(term(each, "settled")), each) for each in Settled)
    fields: dict[str, forms.Field] = {
        "families": forms.IntegerField(
            label=_("Peasant families"),
            min_value=0,
            max_value=MAX_FAMILIES,
            initial=estate.families,
        ),
        "land_value": forms.IntegerField(
            label=_("Land value"),
            help_text=_("From %(least)s to %(most)s gp a family.") % {"least": least, "most": most},
            min_value=least,
            max_value=most,
            initial=estate.land_value,
        ),
        "settled": PickField(classes, label=_("Class of land"), initial=estate.settled.value),
    }
    return Deed(
        "save",
        fields,
        lambda act, data: estates.set_peasants(act, land.seen, **data),
        _("The change is in force."),
        land.seen.edition,
        ("land", land.land.key),
    )


def _occupation(viewer: Viewer, land: TrueLand) -> Deed:
    rulings: list[tuple[str, str, tuple[bool, int | None]]] = [
        ("rules", _("By the rules"), (False, None)),
        ("nobody", _("Nobody"), (True, None)),
    ]
    rulings += [
        (viewer.banners[serial].key, viewer.banners[serial].name, (True, serial))
        for serial in viewer.domains
        if serial != land.estate.lord
    ]
    decreed = land.occupier.key if land.occupier else "nobody"
    field = PickField(
        rulings,
        label=_("Who occupies it"),
        help_text=_("Your word holds at once, whatever the armies do, until you change it."),
        initial=decreed if land.estate.decreed else "rules",
    )
    return Deed(
        "rule",
        {"occupier": field},
        lambda act, data: estates.rule_on_occupation(act, land.seen, *data["occupier"]),
        _("The change is in force."),
        land.seen.edition,
        ("land", land.land.key),
    )


def _conquests(viewer: Viewer, land: TrueLand) -> list[Deed]:
    """All three are always served, so that a second click is told that it came too late."""
    estate = land.estate

    def deed(button: str, fields: dict[str, forms.Field], lord: int = 0) -> Deed:
        return Deed(
            button,
            fields,
            lambda act, data: estates.hand_over(act, land.seen, data.get("lord", lord)),
            _("The land has changed hands, and everybody is told."),
            land.seen.edition,
            ("land", land.land.key),
        )

    return [
        deed("confirm", {}, estate.occupier or 0),
        deed("undo", {}, estate.domain),
        deed("decree", {"lord": owner_field(viewer, estate.lord, label=_("New lord"))}),
    ]
