"""The fields of the editor's forms."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.armies import Army, Officer
from rulebook.editing import Levy
from rulebook.roles import EVERY_ROLE, Roles
from rulebook.terms import Role, Stance
from sunset.desk.officers import MAX_XP, Traits
from sunset.desk.troops import Billet
from sunset.exchange.scenario_armies import MAX_UNITS_IN_ARMY
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.forms import Fields
from sunset.words import terms


def name_field(initial: str = "", **kwargs: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off"})
    return forms.CharField(initial=initial, widget=widget, **{"label": _("Name"), **kwargs})


def stance_choice(initial: Stance) -> PickField[Stance]:
    options = ((each.value, capfirst(terms.term(each, "stance")), each) for each in Stance)
    return PickField(options, label=_("Stance"), initial=initial.value)


def owner_field(viewer: Viewer, but: int | None = None, **kwargs: Any) -> PickField[int | None]:
    """None is chosen beforehand, since an army in the wrong hands is a secret told."""
    domains = [(viewer.banners[serial], serial) for serial in viewer.domains if serial != but]
    options = [(banner.key, banner.name, serial) for banner, serial in domains]
    return PickField([("", _("Choose a domain"), None), *options], **kwargs)


def troop_field(viewer: Viewer, held: str = "", blank: str = "") -> PickField[str | None]:
    """A retired type is offered only to a unit that is of it."""
    rules = viewer.rules
    options: list[tuple[str, str, str | None]] = [
        (key, f"{terms.troop_name(troop)} ({rules.full_unit(key)})", key)
        for key, troop in rules.troops.items()
        if key == held or not troop.retired
    ]
    return PickField(
        [("", blank, None), *options] if blank else options,
        label=_("Troop type"),
        help_text=_("In brackets, the men in a full unit."),
        initial=held,
        required=not blank,
    )


def men_field(**kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(**{"label": _("Men in each"), "min_value": 1, **kwargs})


def levy_fields(viewer: Viewer, like: str = "") -> Fields:
    offered = like in viewer.rules.troops and not viewer.rules.troops[like].retired
    return {
        "type": troop_field(viewer, like if offered else ""),
        "count": forms.IntegerField(
            label=_("How many units"), min_value=1, max_value=MAX_UNITS_IN_ARMY, initial=1
        ),
        "men": men_field(required=False, help_text=_("Leave it empty for full units.")),
    }


def levy(data: Mapping[str, Any]) -> Levy:
    return Levy(data["type"], data["count"], data["men"])


def trait_fields(viewer: Viewer, officer: Officer | None) -> Fields:
    """A rating that a house rule has since put out of bounds may stay."""
    now = officer or Officer.deputy(0, viewer.rules)
    nameless = _("Leave it empty for a nameless officer.")
    made: Fields = {
        "name": name_field(now.name, label=_("Officer's name"), required=False, help_text=nameless)
    }
    labels = {"leadership": _("Leadership"), "strategy": _("Strategy"), "morale": _("Morale")}
    for name, label in labels.items():
        limits, value = getattr(viewer.rules.officers, name), getattr(now, name)
        least, most = min(limits.least, value), max(limits.most, value)
        made[name] = forms.IntegerField(label=label, min_value=least, max_value=most, initial=value)
    made["xp"] = forms.IntegerField(
        label=_("XP"), min_value=0, max_value=max(MAX_XP, now.xp), initial=now.xp
    )
    return made


def traits(data: Mapping[str, Any]) -> Traits:
    return Traits(*(data[field.name] for field in fields(Traits)))


def commander_field(viewer: Viewer, officers: Iterable[Officer], **kwargs: Any) -> forms.Field:
    options = [(viewer.key("officer", o.serial), terms.officer_name(o), o.serial) for o in officers]
    new = ("new", _("A new, nameless officer"), None)
    return PickField([new, *options], label=_("Commander"), **kwargs)


def role_field(divisions: int, held: Roles) -> PickField[Roles]:
    """Of an army with at least two."""
    sets = [frozenset({role}) for role in Role]
    if divisions == 2:
        sets += [*(EVERY_ROLE - one for one in sets), EVERY_ROLE]
    return PickField(
        (("-".join(sorted(each)), capfirst(terms.roles(each)), each) for each in sets),
        label=pgettext("of a division", "Role"),
        help_text=_("The other divisions make way, so that the marching order stays legal."),
        initial="-".join(sorted(held)),
    )


def other_armies(viewer: Viewer, army: Army) -> list[tuple[str, Army]]:
    """Each with a label: its own domain's first, and the nearest first."""
    others = [other for other in viewer.armies if other.serial != army.serial]
    others.sort(key=lambda o: (o.domain != army.domain, o.domain, o.hex.distance(army.hex)))
    return [
        (f"{viewer.banners[o.domain].name}: {o.name} ({viewer.land.name(o.hex)})", o)
        for o in others
    ]


def billet_field(viewer: Viewer, army: Army) -> PickField[Billet | None]:
    """Any division of its own domain, or another domain's army, whose main body takes them."""
    homes = [(d.name, army, d) for d in army.divisions]
    for label, other in other_armies(viewer, army):
        if other.domain == army.domain:
            homes += [(f"{label}, {d.name}", other, d) for d in other.divisions]
        else:
            homes.append((label, other, max(other.divisions, key=lambda d: Role.MAIN in d.roles)))
    options: list[tuple[str, str, Billet | None]] = [
        (viewer.key("division", division.serial), label, Billet(host.serial, division.serial))
        for label, host, division in homes
    ]
    new = Billet(army.serial, _("New division"))
    options.insert(len(army.divisions), ("new", _("A new division of this army"), new))
    return PickField([("", _("Do not move"), None), *options], label=_("Move to"), required=False)
