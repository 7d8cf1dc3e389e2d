"""The form of what one man fights with: a hero, or a monster.

`forays/sheet_fields.html` draws it, and `forays/sheet.html` shows a `Sheet`. Both need
`css/sheet.css`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rulebook.forays.bounds import MOST_CHARGES, MOST_WEAPONS, SPANS, read_amount
from rulebook.forays.sheets import Amount, Charge, Reach, Sheet, Weapon
from rulebook.names import clean_name
from sunset.web.forms import PickField, as_field_error
from sunset.words import terms
from sunset.words.kit import LABELS, dice_text, reach_name

PLAIN_SHEET = Sheet(hp=9, ac=2, attack=9, save=14, weapons=(Weapon("", Reach.MELEE, Amount(1, 6)),))
FIGURES = ("hp", "ac", "attack", "save", "cleaves")
ROWS = {"weapons": MOST_WEAPONS, "splashes": MOST_CHARGES, "cures": MOST_CHARGES}


class DiceField(forms.CharField):
    """Cleans to an `Amount`, or to None if it is empty."""

    def __init__(self, label: str, initial: Amount | None) -> None:
        attributes = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        super().__init__(
            label=label,
            initial=dice_text(initial) if initial else "",
            required=False,
            widget=forms.TextInput(attributes),
        )

    def clean(self, value: Any) -> Amount | None:
        text = super().clean(value)
        with as_field_error():
            return read_amount(text) if text else None


class _NameField(forms.CharField):
    def __init__(self, initial: str) -> None:
        widget = forms.TextInput({"autocomplete": "off"})
        super().__init__(label=_("Name"), initial=initial, required=False, widget=widget)

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        with as_field_error():
            return clean_name(text) if text else ""


def figure_field(name: str, initial: int, **kwargs: Any) -> forms.IntegerField:
    """A whole number that states its limits."""
    least, most = SPANS[name]
    span = _("From %(least)s to %(most)s") % {"least": terms.number(least), "most": most}
    given = {"label": LABELS.get(name), "help_text": span, **kwargs}
    return forms.IntegerField(min_value=least, max_value=most, initial=initial, **given)


@dataclass(frozen=True)
class Row:
    """A weapon, a splash or a way of healing."""

    fields: list[forms.BoundField]
    used: bool
    """An unused one is folded away."""


class SheetForm(forms.Form):
    """Once it is valid, `sheet` is what was typed. With a `prefix`, a page can have several."""

    def __init__(
        self, data: Mapping[str, Any] | None = None, sheet: Sheet = PLAIN_SHEET, **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        for name in FIGURES:
            self.fields[name] = figure_field(name, getattr(sheet, name))
        self.fields["nimble"] = forms.BooleanField(
            label=_("Can leave any position, even when held"), initial=sheet.nimble, required=False
        )
        for kind, most in ROWS.items():
            held = [*getattr(sheet, kind), *[None] * most]
            for number, item in enumerate(held[:most]):
                made = _weapon_fields(item) if kind == "weapons" else _charge_fields(kind, item)
                self.fields |= {f"{kind}{number}_{part}": field for part, field in made.items()}

    def clean(self) -> dict[str, Any]:
        for kind, most in ROWS.items():
            for number in range(most):
                self._check_row(kind, f"{kind}{number}_")
        faulty = any(name.startswith("weapons") for name in self.errors)
        if not faulty and not self._filled("weapons"):
            self.add_error("weapons0_dice", _("He needs at least one weapon. Give its damage."))
        return self.cleaned_data

    def _check_row(self, kind: str, row: str) -> None:
        if any(name.startswith(row) for name in self.errors):
            return
        name, dice = self.cleaned_data[f"{row}name"], self.cleaned_data[f"{row}dice"]
        if name and not dice:
            self.add_error(f"{row}dice", _("Give its dice, or clear its name to remove it."))
        elif dice and not name and kind != "weapons":
            self.add_error(f"{row}name", _("Give it a name, or clear its dice to remove it."))

    def _filled(self, kind: str) -> list[dict[str, Any]]:
        starts = (f"{kind}{number}_" for number in range(ROWS[kind]))
        rows = (
            {n.removeprefix(start): v for n, v in self.cleaned_data.items() if n.startswith(start)}
            for start in starts
        )
        return [row for row in rows if row["dice"]]

    @property
    def sheet(self) -> Sheet:
        def charges(kind: str) -> tuple[Charge, ...]:
            return tuple(Charge(r["name"], r["dice"], r["uses"] or 1) for r in self._filled(kind))

        weapons = []
        for row in self._filled("weapons"):
            reach = row["reach"] or Reach.MELEE
            shots = 0 if reach is Reach.MELEE else row["shots"] or 0
            weapons.append(Weapon(row["name"], reach, row["dice"], shots))
        return Sheet(
            **{name: self.cleaned_data[name] for name in (*FIGURES, "nimble")},
            weapons=tuple(weapons),
            splashes=charges("splashes"),
            cures=charges("cures"),
        )

    @property
    def figures(self) -> list[forms.BoundField]:
        return [self[name] for name in FIGURES]

    @property
    def rows(self) -> dict[str, list[Row]]:
        return {
            kind: [self._row(f"{kind}{number}_") for number in range(most)]
            for kind, most in ROWS.items()
        }

    def _row(self, start: str) -> Row:
        fields = [self[name] for name in self.fields if name.startswith(start)]
        typed = self[f"{start}name"].value() or self[f"{start}dice"].value()
        return Row(fields, bool(typed or any(field.errors for field in fields)))


def _weapon_fields(weapon: Weapon | None) -> dict[str, forms.Field]:
    reaches = ((reach.value, reach_name(reach), reach) for reach in Reach)
    reach = weapon.reach if weapon else Reach.MELEE
    return {
        "name": _NameField(weapon.name if weapon else ""),
        "dice": DiceField(_("Damage"), weapon.damage if weapon else None),
        "reach": PickField(reaches, label=_("Weapon class"), initial=reach.value, required=False),
        "shots": figure_field(
            "shots", weapon.shots if weapon else 0, label=_("Shots"), required=False
        ),
    }


def _charge_fields(kind: str, charge: Charge | None) -> dict[str, forms.Field]:
    label = _("Damage") if kind == "splashes" else _("Heals")
    return {
        "name": _NameField(charge.name if charge else ""),
        "dice": DiceField(label, charge.amount if charge else None),
        "uses": figure_field("uses", charge.uses if charge else 1, label=_("Uses"), required=False),
    }
