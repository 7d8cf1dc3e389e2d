"""The panels of the army editor. Each is a form that changes one part of a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec.structs import asdict

from rulebook.names import MAX_NAME
from rulebook.refusal import Refusal
from rulebook.tabletop.ages import editing
from rulebook.tabletop.ages.kinds import Trait, suits, usual
from rulebook.tabletop.ages.lists import (
    Age,
    Armour,
    ArmyList,
    Commander,
    Grade,
    Kind,
    Quality,
    Unit,
)
from rulebook.tabletop.ages.naming import corps_name
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.book import Book
from sunset.web.forms import PickField
from sunset.words.tabletop import word, worded

MOST_AT_ONCE = 6


@dataclass(frozen=True)
class Draft:
    army: ArmyList
    book: Book | None
    fixed: bool
    """Its corps and units may be changed, but none added, moved or removed."""


class Panel(forms.Form):
    depth: ClassVar[int] = 0
    """How many numbers say where it is: none, a corps, or a corps and a place in it."""

    def __init__(self, draft: Draft, at: tuple[int, ...], data: QueryDict | None) -> None:
        """Refuses a corps or a unit that is not there."""
        super().__init__(data, auto_id="panel-%s")
        self.draft, self.at = draft, at
        self.button = data.get("change", "save") if data else ""
        self.build(draft.army)

    @property
    def removes(self) -> bool:
        """Then its fields do not matter."""
        return self.button == "remove" and isinstance(self, CorpsPanel | UnitPanel)

    def build(self, army: ArmyList) -> None:
        """Add the fields."""

    def apply(self, army: ArmyList) -> None:
        """Do what the valid form asks. After a refusal, `army` is to be thrown away."""
        raise NotImplementedError

    def require_open(self) -> None:
        if self.draft.fixed:
            raise Refusal("ages-list-fixed")


class SizePanel(Panel):
    def build(self, army: ArmyList) -> None:
        self.fields["age"] = _pick(Age, "ages-age", _("Age of Rome"))
        self.fields["points"] = forms.IntegerField(
            label=_("Army points"), help_text=_("A standard army is 30: 24 core and 6 extras.")
        )
        self.initial = {"age": army.age, "points": army.points}

    def apply(self, army: ArmyList) -> None:
        self.require_open()
        editing.set_size(army, self.cleaned_data["age"], self.cleaned_data["points"])


class GrowPanel(Panel):
    """Lone buttons: another corps, the usual three, or a sample."""

    def apply(self, army: ArmyList) -> None:
        self.require_open()
        if self.button == "corps":
            editing.add_corps(army)
        elif self.button == "usual":
            editing.lay_out(army)
        elif self.button in SAMPLES:
            editing.start_from(army, SAMPLES[self.button]())
        else:
            raise Refusal("not-a-choice")


class GeneralPanel(Panel):
    def build(self, army: ArmyList) -> None:
        self.ask_for(army.general, pgettext("ages list", "General"))

    def ask_for(self, commander: Commander | None, label: str) -> None:
        grades: list[tuple[str, str, Grade | None]] = [*_options(Grade, "ages-grade")]
        if not self.draft.fixed:
            grades.append(("nobody", _("Nobody yet"), None))
        self.fields["grade"] = PickField(grades, label=label, widget=forms.RadioSelect)
        self.fields["hero"] = _tick(pgettext("ages list", "Hero"))
        self.fields["leader"] = _name(_("His name, if you like"))
        shown = commander or Commander()
        self.initial = {"grade": shown.grade, "hero": shown.hero, "leader": shown.name}

    def commander(self) -> Commander | None:
        sent = self.cleaned_data
        return Commander(sent["leader"], sent["grade"], sent["hero"]) if sent["grade"] else None

    def apply(self, army: ArmyList) -> None:
        editing.set_general(army, self.commander())


class CorpsPanel(GeneralPanel):
    depth = 1

    def build(self, army: ArmyList) -> None:
        corps = editing.corps_at(army, self.at[0])
        self.ask_for(corps.commander, pgettext("ages list", "Commander"))
        self.fields["name"] = _name(_("The corps's name, if you like"))
        self.initial["name"] = corps.name

    def apply(self, army: ArmyList) -> None:
        if self.removes:
            self.require_open()
            editing.remove_corps(army, self.at[0])
        else:
            editing.change_corps(army, self.at[0], self.cleaned_data["name"], self.commander())


class AddPanel(Panel):
    depth = 1

    def build(self, army: ArmyList) -> None:
        editing.corps_at(army, self.at[0])
        self.fields["kind"] = _pick(Kind, "ages-kind", pgettext("ages list", "Type"))
        self.fields["count"] = forms.IntegerField(
            label=_("How many"), min_value=1, max_value=MOST_AT_ONCE
        )

    def apply(self, army: ArmyList) -> None:
        self.require_open()
        unit, count = usual(self.cleaned_data["kind"]), self.cleaned_data["count"]
        editing.add_units(army, self.at[0], unit, count, self.draft.book)


class UnitPanel(Panel):
    depth = 2

    def build(self, army: ArmyList) -> None:
        corps, place = self.at
        self.initial = asdict(editing.unit_at(army, corps, place)) | {"to": corps}
        self.fields |= {
            "kind": PickField(_options(Kind, "ages-kind"), label=pgettext("ages list", "Type")),
            "quality": _pick(Quality, "ages-quality", pgettext("ages list", "Quality")),
            "armour": _pick(Armour, "ages-armour", pgettext("ages list", "Armour")),
            "shields": _tick(pgettext("ages list", "Shields")),
            "shock": _trait(Trait.SHOCK),
            "archers": _trait(Trait.ARCHERS),
            "horse_armour": _trait(Trait.HORSE_ARMOUR),
            "name": _name(_("The unit's name, if you like")),
        }
        if (count := len(editing.alike(army, corps, place))) > 1:
            label = _("Equip all such units of this corps alike (%(count)s)") % {"count": count}
            self.fields["every"] = _tick(label)
        if not self.draft.fixed:
            self.fields["extra"] = _tick(_("Pay for it from the extras"))
        if not self.draft.fixed and len(army.corps) > 1:
            names = (worded(corps_name(each, index)) for index, each in enumerate(army.corps))
            options = ((str(index), str(name), index) for index, name in enumerate(names))
            self.fields["to"] = PickField(
                options, label=word("ages-unnamed", "corps"), widget=forms.RadioSelect
            )

    def apply(self, army: ArmyList) -> None:
        corps, place = self.at
        if self.button != "save":
            self.require_open()
        if self.removes:
            editing.remove_unit(army, corps, place)
            return
        sent = {**self.initial, **self.cleaned_data}
        unit = Unit(**{name: sent[name] for name in Unit.__struct_fields__})
        editing.change_unit(army, corps, place, unit, sent.get("every", False))
        editing.move_unit(army, corps, place, sent["to"])
        if self.button == "copy":
            editing.add_units(army, sent["to"], unit, 1, self.draft.book)


PANELS: dict[str, type[Panel]] = {
    "size": SizePanel,
    "grow": GrowPanel,
    "general": GeneralPanel,
    "corps": CorpsPanel,
    "add": AddPanel,
    "unit": UnitPanel,
}


def _options(members: Iterable[StrEnum], kind: str) -> list[tuple[str, str, Any]]:
    return [(member.value, capfirst(word(kind, member)), member) for member in members]


def _pick(members: Iterable[StrEnum], kind: str, label: str) -> forms.Field:
    return PickField(_options(members, kind), label=label, widget=forms.RadioSelect)


def _tick(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False)


def _trait(trait: Trait) -> forms.Field:
    """The page's script offers it only to the types that it suits."""
    field = _tick(capfirst(word("ages-trait", trait)))
    field.widget.attrs["data-suits"] = " ".join(kind for kind in Kind if suits(trait, kind))
    return field


def _name(label: str) -> forms.Field:
    return forms.CharField(label=label, required=False, max_length=MAX_NAME)
