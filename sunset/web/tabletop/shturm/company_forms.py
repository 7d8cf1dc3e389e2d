"""The builder's forms. Each edits one part of a company, or makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import User
from rulebook.names import clean_name
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import building, checks, marks, prices
from rulebook.tabletop.shturm.lists import (
    Company,
    Man,
    Mount,
    Platoon,
    Rank,
    Speciality,
    Squad,
    Weapon,
)
from rulebook.tabletop.shturm.names import HEADQUARTERS, names
from sunset.web.forms import PickField, as_field_error
from sunset.web.tabletop.shturm.casting import CharacterField
from sunset.words.tabletop import said, word

MAX_NAME = 30


@dataclass(frozen=True)
class Chip:
    """The label of a choice that has a price or a base mark."""

    text: str
    price: prices.Item | None = None
    mark: marks.Mark | None = None


@dataclass(frozen=True)
class Preview:
    price: prices.Price
    facts: tuple[str, ...] = ()
    instead_of: Fraction = Fraction(0)
    """What the list now pays for the part."""


class NameField(forms.CharField):
    def __init__(self, label: str, most: int = MAX_NAME, help_text: str = "") -> None:
        super().__init__(label=label, max_length=most, required=False, help_text=help_text)

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        with as_field_error():
            return clean_name(text) if text else ""


class PartForm(forms.Form):
    """`serial` is of the part, or for a new man of his squad, staff or crew."""

    code: ClassVar[str]
    removable = True
    title = ""

    def __init__(
        self, user: User, company: Company, book: Book, serial: int, data: QueryDict | None
    ) -> None:
        super().__init__(data)
        self.user, self.company, self.book, self.serial = user, company, book, serial
        self.names = {key: said(name) for key, name in names(company).items()}
        self.title = self.names.get(serial, "")
        self.build()

    def build(self) -> None:
        """Add the fields and what they start from. It refuses if the part has gone."""
        raise NotImplementedError

    def apply(self, company: Company) -> int | None:
        """Make the valid form's change. Returns the serial of the unit to come back to."""
        raise NotImplementedError

    def preview(self) -> Preview | None:
        """What the valid form would cost."""
        return None

    def chips(
        self, kind: str, codes: Iterable[StrEnum], row: str = "", blank: str = ""
    ) -> list[Any]:
        """Choices. `row` is the group of their prices."""
        found = [("", Chip(blank))] if blank else []
        for code in codes:
            price = prices.item(f"{row}.{code}", self.book) if row else None
            found.append((code.value, Chip(word(f"shturm-{kind}", code), price)))
        return found


def one_of(label: str, chips: list[Any], required: bool = True) -> forms.Field:
    return forms.ChoiceField(
        label=label, choices=chips, required=required, widget=forms.RadioSelect
    )


def any_of(label: str, chips: list[Any]) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label, choices=chips, required=False, widget=forms.CheckboxSelectMultiple
    )


class NewManForm(PartForm):
    code = "new-man"
    removable = False

    def build(self) -> None:
        men = building.group(self.company, self.serial)
        self.title = _("%(unit)s: add men") % {"unit": self.title}
        self.add_kit()
        self.fields["number"] = forms.IntegerField(
            label=_("How many men"), min_value=1, max_value=checks.MOST_IN_SQUAD
        )
        self.order_fields(["number"])
        leader = self._leader()
        rank = leader if leader and all(man.rank is not leader for man in men) else Rank.PRIVATE
        self.initial = {"rank": rank, "number": 1, "speciality": "", "mount": ""}

    def add_kit(self, man: Man | None = None) -> None:
        self.casting = CharacterField(self.user, self.company, man)
        self.fields |= {
            "weapons": any_of(pgettext("shturm", "Weapons"), self._marked(Weapon)),
            "speciality": one_of(
                pgettext("shturm", "Speciality"),
                self._marked(Speciality, pgettext("shturm", "No speciality")),
                required=False,
            ),
            "rank": one_of(pgettext("shturm", "Rank"), self._marked(Rank)),
            "mount": one_of(
                pgettext("shturm", "Mount"),
                self._marked(Mount, pgettext("shturm", "On foot")),
                required=False,
            ),
            "character": self.casting,
            "name": NameField(pgettext("shturm", "His name, if he has one")),
        }

    def man(self) -> Man:
        """As the valid form describes him."""
        sent = self.cleaned_data
        return Man(
            0,
            Rank(sent["rank"]),
            [weapon for weapon in Weapon if weapon in sent["weapons"]],
            Speciality(sent["speciality"]) if sent["speciality"] else None,
            Mount(sent["mount"]) if sent["mount"] else None,
            sent["name"],
        )

    def apply(self, company: Company) -> int:
        pattern = self.casting.cast(self.man(), self.cleaned_data["character"])
        building.enlist(company, self.serial, pattern, self.cleaned_data["number"])
        return self.serial

    def preview(self) -> Preview:
        return Preview(prices.of_men([self.man()] * self.cleaned_data["number"], self.book))

    def _leader(self) -> Rank | None:
        if self.serial == HEADQUARTERS:
            return Rank.CAPTAIN
        if any(each.serial == self.serial for each in self.company.platoons):
            return Rank.LIEUTENANT
        return Rank.SERGEANT if any(s.serial == self.serial for s in self.company.squads) else None

    def _marked(self, things: Iterable[marks.Marked], blank: str = "") -> list[Any]:
        found = [("", Chip(blank))] if blank else []
        for thing in things:
            mark = None if thing is Rank.PRIVATE else marks.mark(thing)
            text = said(mark.meaning) if mark else word("shturm-rank", thing)
            found.append((thing.value, Chip(text, prices.item(prices.row(thing), self.book), mark)))
        return found


class ManForm(NewManForm):
    code = "man"
    removable = True

    def build(self) -> None:
        man = building.find(self.company, self.serial, Man)
        self.add_kit(man)
        places = [(str(key), self.names[key], key) for key in building.groups(self.company)]
        self.fields["place"] = PickField(places, label=_("Serves in"))
        if (like := len(building.fellows(self.company, man))) > 1:
            label = _("Change all who are like him here: %(count)s") % {"count": like}
            self.fields["everyone"] = forms.BooleanField(label=label, required=False)
            self.order_fields(["everyone"])
        self.initial = {
            "rank": man.rank,
            "weapons": man.weapons,
            "speciality": man.speciality or "",
            "mount": man.mount or "",
            "name": "" if self.casting.initial else man.name,
            "place": str(building.place_of(self.company, man)),
        }

    def apply(self, company: Company) -> int:
        man = building.find(company, self.serial, Man)
        place: int = self.cleaned_data["place"]
        pattern = self.casting.cast(self.man(), self.cleaned_data["character"])
        building.refit(company, man, pattern, place, self.cleaned_data.get("everyone", False))
        return place

    def preview(self) -> Preview:
        man = building.find(self.company, self.serial, Man)
        men = building.fellows(self.company, man) if self.cleaned_data.get("everyone") else [man]
        price = prices.of_men([self.man()] * len(men), self.book)
        return Preview(price, instead_of=prices.of_men(men, self.book).total)


class SquadForm(PartForm):
    code = "squad"

    def build(self) -> None:
        squad = building.find(self.company, self.serial, Squad)
        platoons = [(str(p.serial), self.names[p.serial], p.serial) for p in self.company.platoons]
        self.fields["name"] = NameField(pgettext("shturm", "Name"))
        self.fields["platoon"] = PickField(
            [*platoons, ("new", _("A new platoon"), 0)],
            label=word("shturm-part", "platoon"),
            widget=forms.RadioSelect,
        )
        (home,) = (each for each in self.company.platoons if squad in each.squads)
        self.initial = {"name": squad.name, "platoon": str(home.serial)}

    def apply(self, company: Company) -> int:
        squad, to = building.find(company, self.serial, Squad), self.cleaned_data["platoon"]
        squad.name = self.cleaned_data["name"]
        building.move_squad(company, squad, building.find(company, to, Platoon) if to else None)
        return self.serial


class PlatoonForm(PartForm):
    code = "platoon"

    def build(self) -> None:
        self.fields["name"] = NameField(pgettext("shturm", "Name"))
        self.initial = {"name": building.find(self.company, self.serial, Platoon).name}

    def apply(self, company: Company) -> int:
        building.find(company, self.serial, Platoon).name = self.cleaned_data["name"]
        return self.serial


class PointsForm(PartForm):
    code = "points"
    removable = False

    def build(self) -> None:
        self.title = pgettext("shturm", "Command points")
        self.fields["points"] = forms.IntegerField(
            label=_("Points to spend"),
            min_value=1,
            max_value=checks.MAX_POINTS,
            help_text=_(
                "A company has 100, unless a scenario says otherwise. "
                "At a table, that table's total counts."
            ),
        )
        self.initial = {"points": self.company.points}

    def apply(self, company: Company) -> None:
        company.points = self.cleaned_data["points"]
