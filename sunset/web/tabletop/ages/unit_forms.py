"""The forms that act on the units that a person has tapped."""

from collections.abc import Iterable
from enum import Enum

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.ages.calling import term
from rulebook.tabletop.ages.corrections import CorrectCorps, CorrectUnit, Post, post_of
from rulebook.tabletop.ages.deeds import Deed
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.melee import Fight
from rulebook.tabletop.ages.movement import Move
from rulebook.tabletop.ages.orders import LoseCommander
from rulebook.tabletop.ages.pursuit import Catch
from rulebook.tabletop.ages.shooting import Shoot
from rulebook.tabletop.ages.state import (
    TURN,
    Confidence,
    Disorder,
    Mark,
    Order,
    Phase,
    Place,
    Troop,
)
from rulebook.tabletop.hand import Action
from sunset.knowledge.tabletop.ages_offers import chosen
from sunset.web.tabletop.ages.game_forms import GameForm, OmenForm, SideForm, among
from sunset.words.tabletop import said


class UnitsForm(GameForm):
    def build(self) -> None:
        self.add_units()
        self.add_ticks()

    @property
    def units(self) -> tuple[tuple[int, int], ...]:
        return tuple(sorted(set(self.cleaned_data["unit"])))


class MoveForm(UnitsForm):
    code = "move"
    deed = forms.TypedChoiceField(label="", choices=among(Deed), coerce=Deed)

    def action(self) -> Action:
        return Move(self.cleaned_data["deed"], self.units)


class ShootForm(UnitsForm):
    code = "shoot"

    def build(self) -> None:
        super().build()
        self.add_unit("target")

    def action(self) -> Action:
        return Shoot(self.units, self.cleaned_data["target"], self.ticks)


class MeleeForm(UnitsForm):
    code = "melee"

    def action(self) -> Action:
        return Fight(self.units, self.ticks)


class CatchForm(GameForm):
    code = "catch"

    def build(self) -> None:
        self.add_unit("unit")
        self.add_unit("target")

    def action(self) -> Action:
        return Catch(self.cleaned_data["unit"], self.cleaned_data["target"])


class LoseForm(SideForm):
    code = "lose"
    corps = forms.IntegerField(label="", required=False)

    def action(self) -> Action:
        return LoseCommander(self.side, self.cleaned_data["corps"])


class Correction(GameForm):
    """Its fields start from how the unit stands."""

    def build(self) -> None:
        self.add_unit("unit")
        self.fields["unit"].widget = forms.HiddenInput()
        key = (self.data if self.is_bound else self.initial).get("unit", "")
        self.initial = {"unit": key}
        if found := chosen(self.state, [key]):
            self.troop = found[0]
            self.describe(self.troop)

    def describe(self, troop: Troop) -> None:
        raise NotImplementedError

    def choose(self, name: str, label: str, kind: str, among: Iterable[Enum], now: Enum) -> None:
        members = {term(kind, member).code: member for member in among}
        self.fields[name] = forms.TypedChoiceField(
            label=label,
            choices=[(code, said(term(kind, member))) for code, member in members.items()],
            coerce=members.__getitem__,
            initial=term(kind, now).code,
        )

    def tick(self, name: str, label: str, now: bool) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False, initial=now)


class CorrectUnitForm(Correction):
    code = "correct_unit"

    def describe(self, troop: Troop) -> None:
        self.choose("disorder", pgettext("ages", "Disorder"), "disorder", Disorder, troop.disorder)
        self.choose("place", pgettext("ages", "Where it is"), "place", Place, troop.place)
        self.tick("column", pgettext("ages", "In column"), troop.column)
        if troop.unit.kind is Kind.ADAPTABLE_FOOT:
            self.tick("open_order", pgettext("ages", "In open order"), troop.open_order)
        self.tick("charged", _("It charged in this turn"), Mark.CHARGED in troop.marks)
        self.tick("afresh", _("Let it act again in this turn"), False)

    def action(self) -> Action:
        return CorrectUnit(**self.cleaned_data)


class CorrectCorpsForm(Correction):
    code = "correct_corps"

    def describe(self, troop: Troop) -> None:
        wing, general = self.state.wing(troop), self.state.army(troop.side).general
        self.choose(
            "confidence",
            pgettext("ages", "Corps confidence"),
            "confidence",
            Confidence,
            wing.confidence,
        )
        if self.state.phase in TURN and self.state.phase is not Phase.ORDERS:
            self.choose(
                "order", pgettext("ages", "Order"), "order", Order, wing.within_reach(wing.order)
            )
        self.choose("commander", pgettext("ages", "Commander"), "post", Post, post_of(wing.leader))
        self.choose("general", pgettext("ages", "General"), "post", Post, post_of(general))

    def action(self) -> Action:
        given = {name: value for name, value in self.cleaned_data.items() if name != "unit"}
        return CorrectCorps(self.troop.side, self.troop.corps, **given)


UNIT_FORMS = (
    MoveForm,
    ShootForm,
    MeleeForm,
    CatchForm,
    OmenForm,
    LoseForm,
    CorrectUnitForm,
    CorrectCorpsForm,
)
