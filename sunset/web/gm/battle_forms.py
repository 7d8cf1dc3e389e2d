"""The forms with which the GM steps into a battle."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec.structs import replace

from battles.umpiring import Terms
from rulebook.battle.aftermath import Aftermath
from rulebook.battle.setup import Edge
from rulebook.hexes import Hex
from rulebook.terms import OfficerFate
from rulebook.verdicts import Verdict
from sunset.knowledge.gm.battles import Combatant
from sunset.knowledge.gm.review import BattleSettings, Umpiring
from sunset.web.forms import PickField, battle_type_field
from sunset.words.terms import term

MAX_MODIFIER = 10
MAX_CHOICE_HOURS = 14 * 24
MAX_NOTE = 2000


def note_field(required: bool) -> forms.CharField:
    return forms.CharField(
        label=_("A word for both players"),
        required=required,
        max_length=MAX_NOTE,
        widget=forms.Textarea({"rows": 3}),
    )


class NoteForm(forms.Form):
    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["note"] = note_field(required=False)


class ResultForm(forms.Form):
    """The result of a game at a real table."""

    def __init__(self, sides: Sequence[Combatant], data: QueryDict | None) -> None:
        super().__init__(data)
        self.sides = sides
        self.units = [u for side in sides for _army, d in side.divisions for u in d.units]
        winners = [(side.domain.key, side.domain.name, side.serial) for side in sides]
        self.fields["winner"] = PickField(
            [*winners, ("draw", _("Nobody: a draw"), None)],
            label=_("Winner"),
            widget=forms.RadioSelect,
        )
        self.fields["note"] = note_field(required=False)
        for side in sides:
            self.fields[side.domain.key] = PickField(
                _retreats(side),
                label=_("Retreat"),
                required=False,
                help_text=_retreat_help(side),
            )
        for unit in self.units:
            self.fields[unit.key] = forms.IntegerField(
                label=unit.type,
                min_value=0,
                max_value=unit.men,
                required=False,
                widget=forms.NumberInput({"placeholder": "0", "inputmode": "numeric"}),
            )

    def groups(self) -> list[dict[str, Any]]:
        return [
            {
                "domain": side.domain,
                "retreat": self[side.domain.key],
                "divisions": [
                    (army, division, [(unit, self[unit.key]) for unit in division.units])
                    for army, division in side.divisions
                ],
            }
            for side in self.sides
        ]

    def verdict(self) -> Verdict:
        data = self.cleaned_data
        chosen = [side for side in self.sides if self.data.get(side.domain.key)]
        return Verdict(
            winner=data["winner"],
            losses={unit.serial: data[unit.key] or 0 for unit in self.units},
            retreats={side.serial: data[side.domain.key] for side in chosen},
        )


def _retreat_help(side: Combatant) -> str:
    if not side.enclosed:
        return _("Sides that both stay in the hex meet again on Saturday, unless they march.")
    spared = _("Beaten defenders whom you let stay or retreat come out without their engines.")
    return "" if side.attacks else spared


def _retreats(side: Combatant, yields: bool = True) -> list[tuple[str, str, Hex | None]]:
    """The first is what the rules would have."""
    by_rule = _("If it lost: it has no way out")
    if side.line_of_retreat:
        by_rule = _("If it lost: to %(hex)s, by the rules") % {"hex": side.line_of_retreat}
    if side.sallied:
        by_rule = _("If it lost: back inside its walls")
    if side.enclosed:
        by_rule = _("If it lost: all are taken prisoner")
    if not yields or (side.enclosed and side.attacks):
        by_rule = _("Stays, by the rules")
    options: list[tuple[str, str, Hex | None]] = [("", by_rule, None), ("stay", _("Stays"), None)]
    for way in side.ways_out:
        label = f"{way.hex}, {term(way.terrain, 'terrain')}"
        if way.blocked:
            label = _("%(hex)s (an enemy is there)") % {"hex": label}
        options.append((way.hex, label, way.at))
    return options


class TermsForm(NoteForm):
    def __init__(self, battle: Umpiring, data: QueryDict | None) -> None:
        super().__init__(data)
        self.battle, self.parties = battle, battle.parties
        if not battle.enclosed:
            self.fields["type"] = battle_type_field(initial=battle.type)
            self.fields["foremost"] = PickField(
                [(str(side), party.domain.name, side) for side, party in enumerate(battle.parties)],
                label=_("The aware or offensive side"),
                initial=battle.foremost,
            )
        for side, party in enumerate(battle.parties):
            self.fields[f"attack-{side}"] = forms.IntegerField(
                label=_("Added to its attack throws"),
                min_value=-MAX_MODIFIER,
                max_value=MAX_MODIFIER,
                initial=party.edge.attack,
            )
            self.fields[f"ground-{side}"] = forms.BooleanField(
                label=_("It holds the better ground"),
                required=False,
                initial=party.edge.better_ground,
            )

    def groups(self) -> list[tuple[object, ...]]:
        return [
            (p.domain, self[f"attack-{n}"], self[f"ground-{n}"]) for n, p in enumerate(self.parties)
        ]

    def terms(self) -> Terms:
        data = self.cleaned_data
        edges = [Edge(data[f"ground-{side}"], data[f"attack-{side}"]) for side in (0, 1)]
        battle = self.battle
        return Terms(data.get("type", battle.type), data.get("foremost", battle.foremost), edges)


class AmendForm(forms.Form):
    COUNTS = ("dead", "wounded", "prisoners", "deserters")

    def __init__(
        self,
        battle: Umpiring,
        sides: Sequence[Combatant],
        aftermath: Aftermath,
        data: QueryDict | None,
    ) -> None:
        super().__init__(data)
        self.parties, self.aftermath = battle.parties, aftermath
        self.fields["note"] = note_field(required=True)
        fates = [(fate.value, term(fate, "fate"), fate) for fate in OfficerFate]
        labels = (_("Dead"), _("Wounded"), _("Prisoners"), _("Deserters"))
        for side, (party, bill) in enumerate(zip(battle.parties, aftermath.bills, strict=True)):
            for unit, ((title, men), paid) in enumerate(zip(party.units, bill.tolls, strict=False)):
                for name, label in zip(self.COUNTS, labels, strict=True):
                    self.fields[f"{name}-{side}-{unit}"] = forms.IntegerField(
                        min_value=0,
                        max_value=men,
                        required=False,
                        initial=getattr(paid, name) or None,
                        widget=forms.NumberInput(
                            {"placeholder": "0", "aria-label": f"{label}: {title}"}
                        ),
                    )
            for officer, (title, fate) in enumerate(zip(party.officers, bill.fates, strict=True)):
                self.fields[f"fate-{side}-{officer}"] = PickField(fates, label=title, initial=fate)
            ways = _retreats(sides[side], yields=side == aftermath.yielding)
            chosen = (
                key
                for key, _label, place in ways[1:]
                if battle.retreats.get(party.serial, ()) == place
            )
            self.fields[f"retreat-{side}"] = PickField(
                ways, label=_("Retreat"), required=False, initial=next(chosen, "")
            )

    def clean(self) -> dict[str, Any]:
        for side, party in enumerate(self.parties):
            for unit, (_title, men) in enumerate(party.units):
                if sum(self._counts(side, unit).values()) > men:
                    problem = _("These add up to more than the unit's %(men)s.") % {"men": men}
                    self.add_error(f"dead-{side}-{unit}", problem)
        return self.cleaned_data

    def _counts(self, side: int, unit: int) -> dict[str, int]:
        return {name: self.cleaned_data.get(f"{name}-{side}-{unit}") or 0 for name in self.COUNTS}

    def groups(self) -> list[dict[str, Any]]:
        return [
            {
                "domain": party.domain,
                "units": [
                    (title, men, [self[f"{name}-{side}-{unit}"] for name in self.COUNTS])
                    for unit, (title, men) in enumerate(party.units)
                ],
                "officers": [self[f"fate-{side}-{n}"] for n in range(len(party.officers))],
                "retreat": self[f"retreat-{side}"],
            }
            for side, party in enumerate(self.parties)
        ]

    def amended(self) -> Aftermath:
        bills = []
        for side, bill in enumerate(self.aftermath.bills):
            tolls = [replace(paid, **self._counts(side, n)) for n, paid in enumerate(bill.tolls)]
            fates = [self.cleaned_data[f"fate-{side}-{n}"] for n in range(len(bill.fates))]
            surrendered = bill.surrendered and not self.data.get(f"retreat-{side}")
            bills.append(
                replace(bill, tolls=tuple(tolls), fates=tuple(fates), surrendered=surrendered)
            )
        return replace(self.aftermath, bills=tuple(bills))

    def retreats(self) -> dict[int, Hex | None]:
        return {
            party.serial: self.cleaned_data[f"retreat-{side}"]
            for side, party in enumerate(self.parties)
            if self.data.get(f"retreat-{side}")
        }


class SettingsForm(forms.Form):
    def __init__(self, settings: BattleSettings, data: QueryDict | None) -> None:
        super().__init__(data, initial=vars(settings))
        self.fields["choice_hours"] = forms.IntegerField(
            label=_("Hours for a choice"),
            help_text=_("Then the plan makes it."),
            min_value=1,
            max_value=MAX_CHOICE_HOURS,
        )
        self.fields["review_every_battle"] = forms.BooleanField(
            label=_("Hold every battle until I have reviewed it"),
            help_text=_("Otherwise the next turn finishes and publishes what you have not held."),
            required=False,
        )
