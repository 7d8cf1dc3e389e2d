"""The forms of a fight. Most are a row of buttons, with hidden fields that name whom."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.aiming import Aim
from rulebook.tabletop.shturm.arms import Arm
from rulebook.tabletop.shturm.attack import Attack
from rulebook.tabletop.shturm.course import EndGame, NextTurn
from rulebook.tabletop.shturm.fielding import SetPoints
from rulebook.tabletop.shturm.marking import MarkMachine, MarkMen, MarkStructure, Station
from rulebook.tabletop.shturm.morale import Morale
from rulebook.tabletop.shturm.state import Health, Stance
from rulebook.tabletop.shturm.support import LaySmoke, Treat
from rulebook.tabletop.shturm.throws import BareTest, Trial
from sunset.web.forms import PickField
from sunset.web.pages import whole_number
from sunset.web.tabletop.forms import ActionForm

_MACHINE_MARKS = {
    "destroyed": {"destroyed": True},
    "running": {"destroyed": False},
    "track": {"track": True},
    "mended": {"track": False},
    "height": {"height": True},
    "open": {"height": False},
}
_MEN_MARKS: dict[str, dict[str, Any]] = {
    **{health: {"health": health} for health in Health},
    **{stance: {"stance": stance} for stance in Stance},
    "fired": {"fired": True},
    "quiet": {"fired": False},
}


class SerialsField(forms.Field):
    """One that cannot be read is −1, which the rules refuse like any that they do not know."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False, label="")

    def clean(self, value: Any) -> tuple[int, ...]:
        return tuple(whole_number(text, -1) for text in value or ())


def _one_of(values: Iterable[Any], required: bool = True) -> PickField[Any]:
    return PickField(((str(each), "", each) for each in values), label="", required=required)


def _marks(marks: dict[str, Any], required: bool = True) -> PickField[Any]:
    options = ((str(code), "", changes) for code, changes in marks.items())
    return PickField(options, label="", required=required)


def _number(required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(label="", required=required)


def _modifier() -> forms.IntegerField:
    return forms.IntegerField(label=_("Agreed modifier"), required=False)


class AttackForm(ActionForm):
    code = "attack"

    side, arm = _one_of(SIDES), _one_of(Arm, required=False)
    attackers, targets, structures, caught = (SerialsField() for _each in range(4))
    spotter, modifier = _number(required=False), _modifier()

    def action(self) -> Attack:
        sent = self.cleaned_data
        fields: dict[str, Any] = sent | {"modifier": sent["modifier"] or 0}
        return Attack(Aim(**fields))


class MoraleForm(ActionForm):
    code = "morale"

    side, enemy = _one_of(SIDES), _one_of(("near", "far"))
    group, commander, modifier = _number(), _number(required=False), _modifier()

    def action(self) -> Morale:
        sent = self.cleaned_data
        near, modifier = sent["enemy"] == "near", sent["modifier"] or 0
        return Morale(sent["side"], sent["group"], near, sent["commander"], modifier)


class BareTestForm(ActionForm):
    code = "test"

    trial, modifier = _one_of(Trial), _modifier()
    count = forms.IntegerField(
        label=pgettext_lazy("shturm fight", "Number of dice"), required=False
    )
    experienced, attack, defence = (forms.BooleanField(required=False) for _each in range(3))

    def action(self) -> BareTest:
        sent = self.cleaned_data
        count = 1 if sent["count"] is None else sent["count"]
        fields: dict[str, Any] = sent | {"count": count, "modifier": sent["modifier"] or 0}
        return BareTest(**fields)


class StationForm(ActionForm):
    code = "station"

    side, men = _one_of(SIDES), SerialsField()
    to = forms.RegexField(r"\A(open|height|(in|on)-[0-9]{1,8})\Z", label="")

    def action(self) -> Station:
        sent = self.cleaned_data
        kind, _dash, serial = sent["to"].partition("-")
        inside, aboard = (int(serial) if kind == each else None for each in ("in", "on"))
        return Station(sent["side"], sent["men"], inside, aboard, kind == "height")


class MenForm(ActionForm):
    code = "men"

    side, men, mark = _one_of(SIDES), SerialsField(), _marks(_MEN_MARKS)

    def action(self) -> MarkMen:
        sent = self.cleaned_data
        return MarkMen(sent["side"], sent["men"], **sent["mark"])


class MachineForm(ActionForm):
    code = "machine"

    side, mark = _one_of(SIDES), _marks(_MACHINE_MARKS, required=False)
    serial, damage = _number(), _number(required=False)

    def action(self) -> MarkMachine:
        sent = self.cleaned_data
        return MarkMachine(sent["side"], sent["serial"], sent["damage"], **sent["mark"] or {})


class StructureForm(ActionForm):
    code = "structure"

    serial, damage = _number(), _number(required=False)
    razed = forms.BooleanField(required=False)

    def action(self) -> MarkStructure:
        sent = self.cleaned_data
        if sent["damage"] is None and not sent["razed"]:
            raise Refusal("not-a-choice")
        return MarkStructure(sent["serial"], sent["damage"] or 0, sent["razed"])


class TreatForm(ActionForm):
    code = "treat"

    side, medic, patient = _one_of(SIDES), _number(), _number()

    def action(self) -> Treat:
        return Treat(**self.cleaned_data)


class SmokeForm(ActionForm):
    code = "smoke"

    side = _one_of(SIDES)

    def action(self) -> LaySmoke:
        return LaySmoke(self.cleaned_data["side"])


class TurnForm(ActionForm):
    code = "turn"

    turn = _number()

    def action(self) -> NextTurn:
        return NextTurn(self.cleaned_data["turn"])


class EndForm(ActionForm):
    code = "end"

    winner = _marks({"0": 0, "1": 1, "draw": None})

    def action(self) -> EndGame:
        return EndGame(self.cleaned_data["winner"])


class PointsForm(ActionForm):
    code = "points"

    points = forms.IntegerField(label=_("Command points for each side"))

    def action(self) -> SetPoints:
        return SetPoints(self.cleaned_data["points"])
