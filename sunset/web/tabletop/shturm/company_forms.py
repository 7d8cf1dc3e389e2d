"""The builder's forms. Each edits one part of a company, or makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec.structs import replace

from accounts.models import User
from rulebook.names import clean_name
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import building, checks, marks, prices
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Fitting,
    Gun,
    Man,
    Mount,
    Plane,
    Platoon,
    Rank,
    Running,
    Speciality,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.names import HEADQUARTERS, names
from sunset.knowledge.tabletop.company import vehicle_facts
from sunset.web.forms import PickField, as_field_error
from sunset.web.tabletop.shturm.casting import CharacterField
from sunset.words.tabletop import word, worded

MAX_NAME = 30
MAX_SIGN = 6
MAX_MM = 2000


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
        self.names = {key: str(worded(name)) for key, name in names(company).items()}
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
        return Preview(prices.of_men([self.man()] * self.cleaned_data.get("number", 1), self.book))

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
            text = str(worded(mark.meaning)) if mark else word("shturm-rank", thing)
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


def sign_field() -> NameField:
    hint = _("Paint it on the model. It is printed on the card too.")
    return NameField(pgettext("shturm", "Sign"), MAX_SIGN, hint)


class NewVehicleForm(PartForm):
    code = "new-vehicle"
    removable = False

    def build(self) -> None:
        self.title = _("New vehicle or gun")
        self.add_fields()
        sign = building.free_sign(self.company)
        self.initial = {"running": Running.TRACKS, "gun": Gun.CANNON, "sign": sign}

    def add_fields(self) -> None:
        by_class = self.chips("gun", (Gun.NONE, Gun.MACHINE_GUN, Gun.CANNON))
        guns = by_class + self.chips("gun", list(Gun)[len(by_class) :], "gun-price")
        experience = prices.item("card-price.experience", self.book)
        cards = self.chips("fitting", Fitting, "card-price")
        cards.append(("experience", Chip(str(worded(experience.reason)), experience)))
        armour = _("The upper front of the real vehicle's hull, in whole millimetres.")
        self.fields |= {
            "name": NameField(pgettext("shturm", "Name")),
            "running": one_of(_("Running gear"), self.chips("running", Running)),
            "armour_mm": forms.IntegerField(
                label=_("Armour, mm"), min_value=0, max_value=MAX_MM, help_text=armour
            ),
            "gun": one_of(pgettext("shturm", "Armament"), guns),
            "calibre_mm": forms.IntegerField(
                label=_("Calibre, mm"),
                min_value=1,
                max_value=MAX_MM,
                help_text=_("In whole millimetres: 76 for 76.2."),
            ),
            "cards": any_of(_("Speciality and experience cards"), cards),
            "sign": sign_field(),
        }

    def clean(self) -> dict[str, Any]:
        """Millimetres that do not count are hidden, so nothing may be wrong with them."""
        sent = self.cleaned_data
        unused = {
            "armour_mm": sent.get("running") == Running.TOWED,
            "calibre_mm": sent.get("gun") != Gun.CANNON,
        }
        for name in filter(unused.get, unused):
            self.errors.pop(name, None)
            sent[name] = 0
        return sent

    def vehicle(self) -> Vehicle:
        sent = self.cleaned_data
        return Vehicle(
            self.serial,
            sent["name"],
            sent["sign"],
            Running(sent["running"]),
            sent["armour_mm"],
            Gun(sent["gun"]),
            sent["calibre_mm"],
            [fitting for fitting in Fitting if fitting in sent["cards"]],
            "experience" in sent["cards"],
        )

    def apply(self, company: Company) -> int:
        return building.add_vehicle(company, self.vehicle()).serial

    def preview(self) -> Preview:
        return Preview(prices.of_vehicle(self.vehicle(), self.book), vehicle_facts(self.vehicle()))


class VehicleForm(NewVehicleForm):
    code = "vehicle"
    removable = True

    def build(self) -> None:
        vehicle = building.find(self.company, self.serial, Vehicle)
        self.add_fields()
        plain = ("name", "sign", "running", "armour_mm", "gun")
        self.initial = {
            **{name: getattr(vehicle, name) for name in plain},
            "calibre_mm": vehicle.calibre_mm or None,
            "cards": [*vehicle.fittings, *["experience"] * vehicle.experienced],
        }

    def apply(self, company: Company) -> int:
        old, new = building.find(company, self.serial, Vehicle), self.vehicle()
        sign = new.sign or old.sign or building.free_sign(company)
        company.vehicles[company.vehicles.index(old)] = replace(new, sign=sign, crew=old.crew)
        return self.serial


class AircraftForm(PartForm):
    code = "aircraft"

    def build(self) -> None:
        aircraft = building.find(self.company, self.serial, Aircraft)
        kinds = self.chips("plane", Plane, "aircraft-price")
        self.fields |= {
            "name": NameField(pgettext("shturm", "Name")),
            "kind": one_of(pgettext("shturm", "Aircraft"), kinds),
            "sign": sign_field(),
        }
        self.initial = {name: getattr(aircraft, name) for name in self.fields}

    def apply(self, company: Company) -> int:
        aircraft, sent = building.find(company, self.serial, Aircraft), self.cleaned_data
        aircraft.name, aircraft.kind = sent["name"], Plane(sent["kind"])
        aircraft.sign = sent["sign"] or aircraft.sign or building.free_sign(company)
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


FORMS = {
    kind.code: kind
    for kind in (
        *(NewManForm, ManForm, SquadForm, PlatoonForm),
        *(NewVehicleForm, VehicleForm, AircraftForm, PointsForm),
    )
}
