"""The builder's forms for vehicles, guns and aircraft."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec.structs import replace

from rulebook.tabletop.shturm import building, prices
from rulebook.tabletop.shturm.lists import Aircraft, Company, Fitting, Gun, Plane, Running, Vehicle
from sunset.knowledge.tabletop.company import vehicle_facts
from sunset.web.tabletop.shturm.company_forms import (
    Chip,
    NameField,
    PartForm,
    Preview,
    any_of,
    one_of,
)
from sunset.words.tabletop import said

MAX_SIGN = 6
MAX_MM = 2000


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
        cards.append(("experience", Chip(said(experience.reason), experience)))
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

    def preview(self) -> Preview:
        old = prices.of_vehicle(building.find(self.company, self.serial, Vehicle), self.book)
        new = super().preview()
        return Preview(new.price, new.facts, old.total)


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
