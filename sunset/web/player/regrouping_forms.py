"""The forms that split, merge and reorganise an army."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from armies.organisation import NEW_DIVISION
from rulebook.organisation import Posting
from sunset.knowledge.sheets import DivisionView, OfficerView, Sheet, UnitView
from sunset.web.forms import PickField
from sunset.words import terms

NEW = "new"


def _officer_options(officers: Iterable[OfficerView]) -> list[tuple[str, str, int | None]]:
    label = _("%(name)s (leadership %(leadership)s, strategy %(strategy)s)")
    return [
        (o.key, label % {**vars(o), "strategy": terms.signed(o.strategy)}, o.serial)
        for o in officers
    ]


def _unit_label(unit: UnitView) -> str:
    label = f"{unit.type}, {terms.men(unit.men)}"
    return f"{label} ({unit.temper.words})" if unit.temper else label


class RenameForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"))


class UnitsForm(forms.Form):
    """A tick for each unit of an army."""

    def __init__(self, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(data)
        self.divisions = sheet.divisions
        for division in sheet.divisions:
            for unit in division.units:
                self.fields[unit.key] = forms.BooleanField(label=_unit_label(unit), required=False)

    def groups(self) -> list[tuple[DivisionView, list[forms.BoundField]]]:
        return [(d, [self[unit.key] for unit in d.units]) for d in self.divisions]

    def units(self) -> set[int]:
        return {u.serial for d in self.divisions for u in d.units if self.cleaned_data[u.key]}


class SplitForm(UnitsForm):
    def __init__(self, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(sheet, data)
        self.fields["name"] = forms.CharField(label=_("Name of the new army"))
        self.fields["leader"] = PickField(
            [("", _("Choose an officer"), None), *_officer_options(sheet.officers)],
            label=_("Its leader"),
            help_text=_("The commander of a division that goes, or an officer who commands none."),
        )


class MergeForm(forms.Form):
    def __init__(self, sheet: Sheet, others: Sequence[Sheet], data: QueryDict | None) -> None:
        super().__init__(data)
        armies = [
            (o.army.key, f"{o.army.name}, {terms.men(o.army.men)}", o.army.serial) for o in others
        ]
        officers = [officer for army in (sheet, *others) for officer in army.officers]
        self.fields["other"] = PickField(
            armies,
            label=_("Army to take in"),
            widget=forms.RadioSelect,
            initial=armies and armies[0][0],
        )
        self.fields["leader"] = PickField(_officer_options(officers), label=_("Leader of both"))


class ReorganiseForm(forms.Form):
    def __init__(self, sheet: Sheet, others: Sequence[Sheet], data: QueryDict | None) -> None:
        super().__init__(data)
        self.divisions = sheet.divisions
        officers = _officer_options([*sheet.officers, *(o for army in others for o in army.staff)])
        places = [
            *((d.key, d.name, d.serial) for d in sheet.divisions),
            (NEW, _("New division"), NEW_DIVISION),
            *(
                (d.key, f"{other.army.name}: {d.name}", d.serial)
                for other in others
                for d in other.divisions
            ),
        ]
        self.fields["leader"] = PickField(officers, label=_("Leader"), initial=sheet.leader.key)
        for division in sheet.divisions:
            self._add_posting(division.key, division.name, officers, division.commander.key)
            for unit in division.units:
                self.fields[unit.key] = PickField(
                    places, label=_unit_label(unit), initial=division.key
                )
        self._add_posting(NEW, "", [("", _("Choose an officer"), None), *officers], "")

    def _add_posting(self, key: str, name: str, officers: Any, commander: str) -> None:
        self.fields[f"name-{key}"] = forms.CharField(
            label=_("Name"), initial=name, required=key != NEW
        )
        self.fields[f"commander-{key}"] = PickField(
            officers, label=_("Commander"), initial=commander, required=key != NEW
        )

    def clean(self) -> dict[str, Any]:
        named = self.cleaned_data.get(f"name-{NEW}")
        filled = any(
            self.cleaned_data.get(unit.key) == NEW_DIVISION
            for division in self.divisions
            for unit in division.units
        )
        if filled and not named:
            self.add_error(f"name-{NEW}", _("The new division needs a name."))
        elif named and not filled:
            self.add_error(f"name-{NEW}", _("Send at least one unit to the new division."))
        return self.cleaned_data

    def groups(self) -> list[tuple[str, list[forms.BoundField], list[forms.BoundField]]]:
        """Each division's title, its own fields and its units' fields."""
        found = [(d.key, d.name, [self[unit.key] for unit in d.units]) for d in self.divisions]
        return [
            (title, [self[f"name-{key}"], self[f"commander-{key}"]], units)
            for key, title, units in [*found, (NEW, _("New division"), [])]
        ]

    def postings(self) -> list[Posting]:
        data = self.cleaned_data
        keys = [*((d.key, d.serial) for d in self.divisions), (NEW, NEW_DIVISION)]
        return [
            Posting(serial, data[f"name-{key}"], data[f"commander-{key}"]) for key, serial in keys
        ]

    def moves(self) -> dict[int, int]:
        return {u.serial: self.cleaned_data[u.key] for d in self.divisions for u in d.units}
