"""The part of the "what if" form that says what the battle is fought on.

Walls and entrances are the viewer's own guess, like the enemy: a link may only suggest them.
"""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rulebook.armies import Battery
from rulebook.realm.walls import as_units
from rulebook.sites import Depths, Entrance, Walls
from rulebook.tables import Rules
from rulebook.terms import BattleType
from sunset.web.forms import PickField, battle_type_field
from sunset.web.pages import whole_number
from sunset.words.terms import term

MOST_COMPANIES = 1000
MOST_ENTRANCES = 12
MOST_ENGINES = 100
SUGGESTED = ("at", "ours", "capacity", "breaches", "entrances")
"""What a link may put in the address, besides the ground, the army and the report."""


class OpenField:
    key = ""

    def __init__(self, rules: Rules, query: QueryDict) -> None:
        self.rules, self.query = rules, query

    def fields(self) -> dict[str, forms.Field]:
        sides = [("ours", _("Ours"), True), ("theirs", _("The enemy"), False)]
        lands = [(key, term(key, "terrain").capitalize()) for key in self.rules.terrain]
        return {
            "type": battle_type_field(),
            "foremost": PickField(sides, label=_("The aware or offensive side")),
            "terrain": forms.ChoiceField(label=_("Terrain"), choices=lands),
        }

    def setting(self, data: Mapping[str, Any]) -> tuple[BattleType | Walls | Depths, str]:
        """With the terrain."""
        return data["type"], data["terrain"]

    def engines(self, data: Mapping[str, Any]) -> tuple[Battery, ...]:
        return ()


class _Site(OpenField):
    def _role(self) -> dict[str, forms.Field]:
        roles = [("ours", _("We attack"), True), ("theirs", _("We defend"), False)]
        initial = self.query.get("ours")
        return {"foremost": PickField(roles, label=_("Our part"), initial=initial)}

    def _count(self, name: str, label: str, least: int, most: int) -> dict[str, forms.Field]:
        initial = max(least, min(most, whole_number(self.query.get(name), least)))
        field = forms.IntegerField(label=label, min_value=least, max_value=most, initial=initial)
        return {name: field}

    @property
    def _terrain(self) -> str:
        """It matters only to reinforcements, and here every unit starts on the field."""
        return next(iter(self.rules.terrain))


class Assault(_Site):
    key = "walls"

    def fields(self) -> dict[str, forms.Field]:
        engines = [(key, term(key, "engine").capitalize()) for key in self.rules.siege.engines]
        kind = forms.ChoiceField(label=_("The type of the enemy's engines"), choices=engines)
        return {
            **self._role(),
            **self._count("capacity", _("Capacity of the walls, in companies"), 1, MOST_COMPANIES),
            **self._count("breaches", _("Breaches in them"), 0, MOST_COMPANIES),
            **self._count("engines", _("The enemy's engines"), 0, MOST_ENGINES),
            "engine": kind,
        }

    def setting(self, data: Mapping[str, Any]) -> tuple[Walls, str]:
        places, gaps = (as_units(data[name], self.rules) for name in ("capacity", "breaches"))
        return Walls("", places, data["breaches"], gaps), self._terrain

    def engines(self, data: Mapping[str, Any]) -> tuple[Battery, ...]:
        return (Battery(data["engine"], data["engines"]),) if data["engines"] else ()


class Descent(_Site):
    key = "dungeon"

    def fields(self) -> dict[str, forms.Field]:
        return {
            **self._role(),
            **self._count("entrances", _("Entrances that the attacker knows"), 1, MOST_ENTRANCES),
            **self._count("hidden", _("Entrances hidden from him"), 0, MOST_ENTRANCES),
        }

    def setting(self, data: Mapping[str, Any]) -> tuple[Depths, str]:
        known = [True] * data["entrances"] + [False] * data["hidden"]
        entrances = tuple(Entrance(serial, "", each) for serial, each in enumerate(known))
        return Depths(0, "", entrances), self._terrain


def supposed_ground(rules: Rules, query: QueryDict) -> OpenField:
    grounds: dict[str | None, type[OpenField]] = {Assault.key: Assault, Descent.key: Descent}
    return grounds.get(query.get("ground"), OpenField)(rules, query)
