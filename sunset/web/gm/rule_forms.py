"""A form for any values of the rules table."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count, takewhile
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.dials import Choice, Dial, Flag, Numbers, Path, Ratio, Several, Steps, Whole
from rulebook.house import Values, dial_of
from rulebook.refusal import Refusal
from sunset.web.forms import Select
from sunset.words.refusals import explain
from sunset.words.rules.groups import Group
from sunset.words.rules.values import ratio, said

SPARE_ROWS = 2


@dataclass
class Control:
    """One value: a field or, for a table of steps, rows of two."""

    path: str
    label: str
    dial: Dial
    usual: str | None
    """The preset's value in words, if the one in force is another."""
    rows: list[tuple[forms.BoundField | None, forms.BoundField]] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return type(self.dial).__name__.lower()

    @property
    def input(self) -> forms.BoundField:
        return self.rows[0][1]


class RulesForm(forms.Form):
    """It carries the values that it was opened with, and `changes` holds only what the GM altered
    in it. So a page left open does not undo what was changed from another."""

    def __init__(
        self,
        groups: Sequence[Group],
        values: Values,
        usual: Mapping[str, Any],
        data: QueryDict | None,
        prefix: str = "",
        ignored: Collection[str] = (),
    ) -> None:
        """`prefix` goes before each path in `groups`. What is typed for `ignored` is not read."""
        super().__init__(data)
        self.ignored = ignored
        self.values: Values = {}
        self.changes: Values = {}
        self.groups = [
            (
                group,
                [
                    self._control(prefix + name, str(label), values.get(prefix + name), usual)
                    for name, label in group.labels.items()
                ],
            )
            for group in groups
        ]

    @property
    def controls(self) -> list[Control]:
        return [control for _group, controls in self.groups for control in controls]

    def _control(self, path: str, label: str, value: Any, usual: Mapping[str, Any]) -> Control:
        dial = dial_of(path)
        changed = path in usual and usual[path] != value
        control = Control(path, label, dial, said(dial, usual[path]) if changed else None)
        self.fields[f"{path}:was"] = forms.CharField(
            required=False, widget=forms.HiddenInput, initial=_mark(value)
        )
        if isinstance(dial, Steps):
            control.rows = self._steps(control, dial, value)
        else:
            control.rows = [(None, self._field(path, dial, value))]
        return control

    def _steps(
        self, control: Control, dial: Steps, rows: list[dict[str, Any]]
    ) -> list[tuple[forms.BoundField | None, forms.BoundField]]:
        (at, threshold), (gives, outcome), path = dial.threshold, dial.outcome, control.path
        bounded = [row for row in rows if row[at] is not None]
        sent = sum(1 for _n in takewhile(lambda n: f"{path}:{n}:at" in self.data, count()))
        size = min(dial.most, sent or len(bounded) + SPARE_ROWS)
        found: list[tuple[forms.BoundField | None, forms.BoundField]] = []
        for n, row in enumerate([*bounded, *[{}] * size][:size]):
            bound = _("Bound in row %(row)s") % {"row": n + 1}
            value = _("Value in row %(row)s") % {"row": n + 1}
            found.append(
                (
                    self._field(f"{path}:{n}:at", threshold, row.get(at), bound),
                    self._field(f"{path}:{n}:gives", outcome, row.get(gives), value),
                )
            )
        if dial.are_bands:
            last = self._field(f"{path}:above", outcome, rows[-1][gives], _("Above that"))
            found.append((None, last))
        return found

    def _field(self, name: str, dial: Dial, value: Any, cell: str = "") -> forms.BoundField:
        """`cell` names a field of a table, which may be left empty."""
        made: forms.Field
        if isinstance(dial, Flag):
            made = forms.BooleanField(required=False)
        elif isinstance(dial, Several):
            choices = [(each, capfirst(said(dial, [each]))) for each in dial.options]
            made = _Lenient(widget=forms.CheckboxSelectMultiple(choices=choices), required=False)
        elif isinstance(dial, Choice):
            choices = [(each or "", capfirst(said(dial, each))) for each in dial.options]
            blank = [("", "—")] if cell else []
            made = _Lenient(widget=Select(choices=[*blank, *choices]), required=False)
        elif isinstance(dial, Whole):
            limits = {"min": dial.least, "max": dial.most}
            made = _Lenient(widget=forms.NumberInput(limits), required=False)
        else:
            made = _Lenient(widget=forms.TextInput({"autocomplete": "off"}), required=False)
        made.initial = value if value is None else _typed(dial, value)
        if cell:
            made.widget.attrs["aria-label"] = cell
        self.fields[name] = made
        return self[name]

    def clean(self) -> None:
        for control in self.controls:
            if control.path in self.ignored:
                continue
            try:
                value = control.dial.checked(Path(control.path), self._read(control))
            except Refusal as refusal:
                control.errors.append(self._explained(control, refusal))
                for _bound, each in control.rows:
                    each.field.widget.attrs["aria-invalid"] = "true"
                continue
            self.values[control.path] = value
            if _mark(value) != self.cleaned_data.get(f"{control.path}:was"):
                self.changes[control.path] = value
        if wrong := [control.label for control in self.controls if control.errors]:
            problem = _("Nothing was saved. Correct what is marked below: %(labels)s.")
            raise forms.ValidationError(problem % {"labels": "; ".join(wrong)})

    def _explained(self, control: Control, refusal: Refusal) -> str:
        if "rule" in refusal.particulars:
            refusal.particulars["rule"] = control.label
        return explain(refusal)

    def _read(self, control: Control) -> Any:
        dial = control.dial
        if not isinstance(dial, Steps):
            return _parsed(dial, self.cleaned_data[control.path])
        (at, threshold), (gives, outcome) = dial.threshold, dial.outcome
        rule, rows, above = Path(control.path), [], []
        for bound, value in control.rows:
            typed = [
                self.cleaned_data[each.name].strip()
                for each in (value if bound is None else bound, value)
            ]
            row = {gives: _parsed(outcome, typed[1])}
            if bound is None:
                above.append(row)
            elif all(typed):
                rows.append(row | {at: threshold.checked(rule, _parsed(threshold, typed[0]))})
            elif any(typed):
                raise Refusal("rule-half-a-row", rule=rule)
        return [*sorted(rows, key=lambda row: Fraction(row[at])), *above]


class _Lenient(forms.Field):
    """It takes whatever is sent, for the rulebook to judge."""

    def to_python(self, value: Any) -> Any:
        return "" if value is None else value


def _mark(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _typed(dial: Dial, value: Any) -> Any:
    if isinstance(dial, Numbers):
        return "; ".join(str(_typed(dial.each, each)) for each in value)
    return ratio(Fraction(value)) if isinstance(dial, Ratio) else value


def _parsed(dial: Dial, sent: Any) -> Any:
    """What was typed, as JSON. What cannot be read is left as it is, to be refused."""
    if isinstance(dial, Numbers):
        return [_parsed(dial.each, each) for each in re.split(r",\s|[;\s]+", sent) if each]
    if isinstance(dial, Choice):
        return sent or None
    if not isinstance(dial, Whole | Ratio):
        return sent.strip() if isinstance(sent, str) else sent
    text = sent.strip().translate(_PLAIN).removeprefix("+")
    if isinstance(dial, Whole):
        with suppress(ValueError):
            return int(text)
    return "0" + text if text.startswith(".") else text


_PLAIN: Mapping[int, str | int | None] = str.maketrans({",": ".", "−": "-", "–": "-", "⁄": "/"})
