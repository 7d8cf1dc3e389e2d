"""One row of a side: a hero, or so many monsters or soldiers."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from rulebook.forays.ground import Ground
from rulebook.forays.lineup import Monster, usual_start
from rulebook.forays.setup import MOST_MEN, Band
from rulebook.forays.soldiers import soldiers
from sunset.knowledge.gm import fighters
from sunset.knowledge.gm.fighters import Champion
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField, Select
from sunset.web.gm.fights.ground_form import place_field
from sunset.web.gm.fights.rows import RowForm
from sunset.words import terms

Fighter = Champion | Monster | str
"""The last is a troop type."""
Option = tuple[str, str, Fighter | None]


def hero_options(viewer: Viewer) -> list[Option]:
    def label(hero: Champion) -> str:
        name = f"{viewer.banners[hero.domain].name}: {terms.officer_name(hero.officer)}"
        return _("%(name)s (a captive)") % {"name": name} if hero.captive else name

    return [
        (f"hero-{viewer.key('officer', hero.officer.serial)}", label(hero), hero)
        for hero in fighters.heroes(viewer)
    ]


def fighter_options(viewer: Viewer) -> list[Option]:
    """A monster goes by its name, since its serial may pass to another."""
    monsters = (kept.monster for kept in fighters.monsters(viewer))
    troops = (troop for troop in viewer.rules.troops.values() if not troop.retired)
    return [
        *hero_options(viewer),
        *((f"monster-{viewer.key('monster ' + each.name)}", each.name, each) for each in monsters),
        *((f"troop-{troop.key}", terms.troop_name(troop), troop.key) for troop in troops),
    ]


class _GroupedSelect(Select):
    """By what stands before the hyphen in each key."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        titles = {"hero": _("Heroes"), "monster": _("Your monsters"), "troop": _("Soldiers")}
        groups = []
        for kind, choices in groupby(self.choices, lambda choice: choice[0].partition("-")[0]):
            marked = ((key, " selected" if key == value else "", label) for key, label in choices)
            options = format_html_join("", '<option value="{}"{}>{}</option>', marked)
            if kind:
                options = format_html('<optgroup label="{}">{}</optgroup>', titles[kind], options)
            groups.append((options,))
        attributes, inner = self.build_attrs(self.attrs, attrs), format_html_join("", "{}", groups)
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attributes), inner)


class BandForm(RowForm):
    def __init__(
        self, viewer: Viewer, side: int, options: list[Option], sent: QueryDict | None, prefix: str
    ) -> None:
        super().__init__(sent, prefix=prefix)
        self.side, self._rules = side, viewer.rules
        owners = [(viewer.banners[s].key, viewer.banners[s].name, s) for s in viewer.domains]
        self.fields = {
            "pick": PickField(
                [("", "—", None), *options], label=_("Who"), required=False, widget=_GroupedSelect
            ),
            "men": forms.IntegerField(
                label=_("How many"), min_value=1, max_value=MOST_MEN, initial=1, required=False
            ),
            "whose": PickField(
                [("", _("Your own"), None), *owners], label=_("Whose they are"), required=False
            ),
            "start": place_field(_("By weapon"), (side,), label=_("Starts in")),
            "hand": forms.BooleanField(label=_("By hand"), initial=True, required=False),
        }

    def band(self, ground: Ground) -> Band:
        data, side = self.cleaned_data, self.side
        who, men, whose = data["pick"], data["men"] or 1, data["whose"]
        if isinstance(who, str):
            band = soldiers(side, who, men, whose, ground, self._rules)
            return replace(band, start=data["start"] or band.start)
        if isinstance(who, Monster):
            band = Band(side, who.name, who.sheet, men, morale=who.morale, domain=whose)
        else:
            hero, serial = who.officer.hero, who.officer.serial
            band = Band(side, who.officer.name, hero.sheet, domain=who.domain, officer=serial)
        return replace(band, start=data["start"] or usual_start(band.sheet, side, ground))
