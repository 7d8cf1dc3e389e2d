"""What keeps a company from taking the field."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.names import fold
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm import prices
from rulebook.tabletop.shturm.lists import (
    OFFICERS,
    Aircraft,
    Company,
    Fitting,
    Gun,
    Man,
    Rank,
    Running,
    Vehicle,
)
from rulebook.tabletop.shturm.names import HEADQUARTERS, Name, names

MOST_IN_SQUAD = 15
"""With its sergeant. A staff or a crew is held to the same."""
PARTS_OF_UNIT = range(2, 4)
"""Squads in a platoon, and platoons in a company."""
MOST_PLOUGHS = 1

# The companion's own limits.
MAX_MEN = 200
MAX_VEHICLES = 30
MAX_AIRCRAFT = 10
MAX_CARDS = 20
MAX_WEAPONS = 4
MAX_POINTS = 1000


@dataclass(frozen=True)
class Fault:
    refusal: Refusal
    serial: int | None = None
    """Of the part that is at fault. None for the force as a whole."""


def faults(company: Company, book: Book, extra_points: int = 0) -> list[Refusal]:
    """`extra_points` come from awards and prizes."""
    return [fault.refusal for fault in placed_faults(company, book, extra_points)]


def placed_faults(company: Company, book: Book, extra_points: int = 0) -> list[Fault]:
    called = names(company)
    found = []
    spent, most = prices.of_company(company, book).total, company.points + extra_points
    if spent > most:
        found.append(Fault(Refusal("shturm-over-points", spent=spent, most=most)))
    if not (any(company.men()) or company.vehicles):
        found.append(Fault(Refusal("shturm-no-force")))
    return [
        *found,
        *_command(company, called),
        *_men(company, called),
        *_machines(company, called),
        *(Fault(refusal) for refusal in oversize(company)),
    ]


def is_company(company: Company) -> bool:
    """A force with no staff and one platoon at most needs no captain."""
    return len(company.platoons) > 1 or bool(company.staff)


def has_platoons(company: Company) -> bool:
    """A force that is one squad needs no lieutenant."""
    staffed = any(platoon.staff for platoon in company.platoons)
    return is_company(company) or len(company.squads) > 1 or staffed


def oversize(company: Company) -> Iterator[Refusal]:
    sizes = (
        ("men", sum(1 for _man in company.men()), MAX_MEN),
        ("vehicles", len(company.vehicles), MAX_VEHICLES),
        ("aircraft", len(company.aircraft), MAX_AIRCRAFT),
        ("cards", max(company.smoke, company.strikes, company.bunker_spotters), MAX_CARDS),
        ("weapons", max((len(man.weapons) for man in company.men()), default=0), MAX_WEAPONS),
    )
    for what, count, most in sizes:
        if count > most:
            yield Refusal("shturm-list-limit", what=Term("shturm-limit", what), most=most)


def _command(company: Company, called: dict[int, Name]) -> Iterator[Fault]:
    if is_company(company):
        if len(company.platoons) not in PARTS_OF_UNIT:
            yield Fault(Refusal("shturm-company-size", count=len(company.platoons)), HEADQUARTERS)
        yield from _led(company.staff, Rank.CAPTAIN, HEADQUARTERS, called)
    for platoon in company.platoons:
        if has_platoons(company):
            if (count := len(platoon.squads)) not in PARTS_OF_UNIT:
                refusal = Refusal("shturm-platoon-size", unit=called[platoon.serial], count=count)
                yield Fault(refusal, platoon.serial)
            yield from _led(platoon.staff, Rank.LIEUTENANT, platoon.serial, called)
        for squad in platoon.squads:
            yield from _led(squad.men, Rank.SERGEANT, squad.serial, called)


def _led(men: list[Man], rank: Rank, serial: int, called: dict[int, Name]) -> Iterator[Fault]:
    """Its one officer has this rank."""
    unit, count = called[serial], sum(man.rank is rank for man in men)
    if count != 1:
        if rank is Rank.SERGEANT:
            yield Fault(Refusal("shturm-one-sergeant", unit=unit, count=count), serial)
        elif rank is Rank.LIEUTENANT:
            yield Fault(Refusal("shturm-one-lieutenant", unit=unit, count=count), serial)
        else:
            yield Fault(Refusal("shturm-one-captain", count=count), serial)
    for man in men:
        if man.rank in OFFICERS and man.rank is not rank:
            yield Fault(Refusal("shturm-officer-misplaced", man=called[man.serial]), man.serial)
    yield from _crowded(men, serial, called)


def _crowded(men: list[Man], serial: int, called: dict[int, Name]) -> Iterator[Fault]:
    if len(men) > MOST_IN_SQUAD:
        unit = called[serial]
        refusal = Refusal("shturm-squad-size", unit=unit, count=len(men), most=MOST_IN_SQUAD)
        yield Fault(refusal, serial)


def _men(company: Company, called: dict[int, Name]) -> Iterator[Fault]:
    for man in company.men():
        if not man.weapons and not man.speciality:
            yield Fault(Refusal("shturm-man-unequipped", man=called[man.serial]), man.serial)


def _machines(company: Company, called: dict[int, Name]) -> Iterator[Fault]:
    ploughs = 0
    for vehicle in company.vehicles:
        unit, serial = called[vehicle.serial], vehicle.serial
        if vehicle.running is Running.TOWED and vehicle.gun is Gun.NONE:
            yield Fault(Refusal("shturm-towed-unarmed", unit=unit), serial)
        ploughs += vehicle.fittings.count(Fitting.MINE_PLOUGH)
        if ploughs > MOST_PLOUGHS and Fitting.MINE_PLOUGH in vehicle.fittings:
            yield Fault(Refusal("shturm-one-plough", unit=unit), serial)
        if sum(man.rank in OFFICERS for man in vehicle.crew) > 1:
            yield Fault(Refusal("shturm-crew-officers", unit=unit), serial)
        yield from _crowded(vehicle.crew, serial, called)
    signs = set()
    machines: list[Vehicle | Aircraft] = [*company.vehicles, *company.aircraft]
    for machine in machines:
        if machine.sign and fold(machine.sign) in signs:
            yield Fault(Refusal("shturm-sign-twice", unit=called[machine.serial]), machine.serial)
        signs.add(fold(machine.sign))
