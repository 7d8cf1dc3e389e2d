"""What each part of a company is called: on its page, in the log and on the cards.

Squads are numbered through the company, and men within their squad, staff or crew.
"""

from collections.abc import Iterator
from typing import TypeAlias

from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.lists import Aircraft, Company, Man, Running, Vehicle
from rulebook.tabletop.shturm.marks import base

Name: TypeAlias = tuple[str | int | Term, ...]
"""A `Particular` of the log. `sunset.words.tabletop.worded` reads it out."""

HEADQUARTERS = 0
"""Stands for the company's staff, which has no serial."""


def names(company: Company) -> dict[int, Name]:
    """By serial, for every man, squad, platoon, vehicle and aircraft: `Sq. 2 №3 ВТ`, `Squad 2`."""
    found: dict[int, Name] = {HEADQUARTERS: (Term("shturm-part", "headquarters"),)}
    for number, platoon in enumerate(company.platoons, 1):
        found[platoon.serial] = _name(Term("shturm-part", "platoon"), number, _quoted(platoon.name))
    for number, squad in enumerate(company.squads, 1):
        found[squad.serial] = _name(Term("shturm-part", "squad"), number, _quoted(squad.name))
    for number, vehicle in enumerate(company.vehicles, 1):
        found[vehicle.serial] = _machine(vehicle, number)
    for number, aircraft in enumerate(company.aircraft, 1):
        found[aircraft.serial] = _machine(aircraft, number)
    for prefix, men in _groups(company):
        for number, man in enumerate(men, 1):
            found[man.serial] = (*prefix, *_man(man, number))
    return found


def short_names(company: Company) -> dict[int, Name]:
    """Each man's name without his squad's, for use under its heading: `№3 ВТ`."""
    groups = (men for _prefix, men in _groups(company))
    return {man.serial: _man(man, number) for men in groups for number, man in enumerate(men, 1)}


def _groups(company: Company) -> Iterator[tuple[Name, list[Man]]]:
    yield (Term("shturm-part", "headquarters-short"),), company.staff
    for number, platoon in enumerate(company.platoons, 1):
        yield (Term("shturm-part", "platoon-short"), number), platoon.staff
    for number, squad in enumerate(company.squads, 1):
        yield (Term("shturm-part", "squad-short"), number), squad.men
    for number, vehicle in enumerate(company.vehicles, 1):
        yield _machine(vehicle, number), vehicle.crew


def _man(man: Man, number: int) -> Name:
    return _name(f"№{number}", base(man), man.name)


def _machine(machine: Vehicle | Aircraft, number: int) -> Name:
    if isinstance(machine, Aircraft):
        kind = Term("shturm-plane", machine.kind.value)
    else:
        kind = Term("shturm-part", "gun" if machine.running is Running.TOWED else "vehicle")
    return machine.name or kind, f"[{machine.sign or number}]"


def _quoted(text: str) -> str:
    return text and f"«{text}»"


def _name(*parts: str | int | Term) -> Name:
    return tuple(part for part in parts if part != "")
