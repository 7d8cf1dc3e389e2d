"""The heroes' part of a battle plan's form."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rulebook.plans import Venture
from sunset.knowledge.sheets import OfficerView
from sunset.web.forms import PickField
from sunset.words import terms

_USUAL_STAKE = 2


class VentureFields:
    """One hero's. A form that was opened before he was a hero leaves his venture alone."""

    def __init__(self, officer: OfficerView, now: Venture | None, highest: int) -> None:
        self.officer, self.now = officer, now or Venture(officer.serial)
        self.names = (f"venture-{officer.key}", f"stake-{officer.key}")
        ways = {
            "commands": _("Only commands"),
            "shooting": _("Forays before the shooting"),
            "melee": _("Forays before the melee"),
        }
        if officer.hero and officer.hero.br:
            ways["line"] = _("Stands in line, as a unit of BR %(br)s") % {
                "br": terms.number(officer.hero.br)
            }
        way = PickField(
            ((key, label, key) for key, label in ways.items()),
            label=officer.name,
            initial=self._way() if self._way() in ways else "commands",
            required=False,
            widget=forms.RadioSelect,
        )
        stake = PickField(
            ((str(n), terms.number(Fraction(n, 2)), n) for n in range(1, highest + 1)),
            label=_("His stake each round, BR"),
            initial=str(min(self.now.stake or _USUAL_STAKE, highest)),
            required=False,
        )
        self.fields: dict[str, forms.Field] = dict(zip(self.names, (way, stake), strict=True))

    def _way(self) -> str:
        if self.now.in_line or not self.now.stake:
            return "line" if self.now.in_line else "commands"
        return "shooting" if self.now.shooting else "melee"

    def venture(self, data: Mapping[str, Any]) -> Venture | None:
        """None if he only commands."""
        way, stake = (data[name] for name in self.names)
        way, serial = way or self._way(), self.officer.serial
        if way in ("commands", "line"):
            return Venture(serial, in_line=True) if way == "line" else None
        return Venture(serial, stake or self.now.stake or 1, shooting=way == "shooting")
