"""One's own company, laid out and worded for the builder."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import checks, classes, marks, prices
from rulebook.tabletop.shturm.building import alike, groups
from rulebook.tabletop.shturm.lists import OFFICERS, Company, Gun, Man, Running, Squad, Vehicle
from rulebook.tabletop.shturm.names import HEADQUARTERS, names
from sunset.words.refusals import explain
from sunset.words.tabletop import said, word


@dataclass(frozen=True)
class Row:
    """Men who are alike."""

    first: int
    last: int
    count: int
    numbers: str
    """Theirs in the squad, such as `2–5, 8`."""
    chevrons: str
    marks: tuple[marks.Mark, ...]
    name: str
    each: prices.Price
    single: bool
    """An officer or a named man, of whom nobody wants one more."""
    faults: tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    """A staff, a squad, a vehicle with its crew, or an aircraft."""

    serial: int
    name: str
    price: prices.Price
    men: int
    rows: tuple[Row, ...]
    faults: tuple[str, ...]
    experienced: bool = False
    facts: tuple[str, ...] = ()
    squads: tuple["Unit", ...] = ()


@dataclass(frozen=True)
class FaultView:
    text: str
    card: int | None
    """The serial of the unit that shows it."""


@dataclass(frozen=True)
class Meter:
    price: prices.Price
    most: int
    extra: int
    men: int
    faults: tuple[FaultView, ...]

    @property
    def left(self) -> Fraction:
        return self.most - self.price.total

    @property
    def over(self) -> Fraction:
        return max(-self.left, Fraction(0))

    @property
    def percent(self) -> int:
        return min(round(100 * self.price.total / self.most), 100)


@dataclass(frozen=True)
class Layout:
    meter: Meter
    staff: Unit | None
    has_platoons: bool
    platoons: tuple[Unit, ...]
    vehicles: tuple[Unit, ...]
    aircraft: tuple[Unit, ...]


def layout(
    company: Company, book: Book, extra_points: int = 0, more: Iterable[checks.Fault] = ()
) -> Layout:
    """`more` are the faults of its characters."""
    return _Drawing(company, book, extra_points, more).layout()


def vehicle_facts(vehicle: Vehicle) -> tuple[str, ...]:
    """Its classes, and how the millimetres gave them."""
    armour = {"mm": vehicle.armour_mm, "class": classes.armour_class(vehicle)}
    gun = {"mm": vehicle.calibre_mm, "class": classes.gun_class(vehicle)}
    facts = [word("shturm-running", vehicle.running)]
    if vehicle.running is Running.TOWED:
        facts.append(_("Armour of class 1, free"))
    else:
        facts.append(_("Armour of %(mm)s mm: class %(class)s") % armour)
    if classes.armour_in_two_rows(vehicle):
        facts.append(_in_two_rows(vehicle.armour_mm))
    if vehicle.gun is Gun.CANNON:
        facts.append(_("Cannon of %(mm)s mm: class %(class)s") % gun)
    elif vehicle.gun is Gun.MACHINE_GUN:
        facts.append(_("Machine gun: class 1"))
    else:
        facts.append(word("shturm-gun", vehicle.gun))
    if classes.calibre_in_two_rows(vehicle):
        facts.append(_in_two_rows(vehicle.calibre_mm))
    return (*facts, *(word("shturm-fitting", each) for each in vehicle.fittings))


def _in_two_rows(mm: int) -> str:
    return _("The source has %(mm)s mm in two classes, and we take the lower.") % {"mm": mm}


def _spans(numbers: list[int]) -> str:
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))


class _Drawing:
    def __init__(
        self, company: Company, book: Book, extra_points: int, more: Iterable[checks.Fault]
    ) -> None:
        self.company, self.book, self.extra = company, book, extra_points
        self.names = names(company)
        placed = (*checks.placed_faults(company, book, extra_points), *more)
        self.faults = [(fault.serial, explain(fault.refusal)) for fault in placed]
        self.faults_of: dict[int | None, list[str]] = defaultdict(list)
        for serial, text in self.faults:
            self.faults_of[serial].append(text)

    def layout(self) -> Layout:
        company, book = self.company, self.book
        staff = self.unit(HEADQUARTERS, prices.of_men(company.staff, book), company.staff)
        platoons = (
            replace(
                self.unit(each.serial, prices.of_platoon(each, book), each.staff),
                men=len(each.staff) + sum(len(squad.men) for squad in each.squads),
                squads=tuple(self.squad(squad) for squad in each.squads),
            )
            for each in company.platoons
        )
        return Layout(
            self.meter(),
            staff if checks.is_company(company) else None,
            checks.has_platoons(company),
            tuple(platoons),
            tuple(self.vehicle(each) for each in company.vehicles),
            tuple(self.unit(a.serial, prices.of_aircraft(a, book), []) for a in company.aircraft),
        )

    def meter(self) -> Meter:
        company = self.company
        cards: dict[int | None, int] = {
            man.serial: serial for serial, men in groups(company).items() for man in men
        }
        return Meter(
            prices.of_company(company, self.book),
            company.points + self.extra,
            self.extra,
            len(cards),
            tuple(FaultView(text, cards.get(serial, serial)) for serial, text in self.faults),
        )

    def squad(self, squad: Squad) -> Unit:
        unit = self.unit(squad.serial, prices.of_squad(squad, self.book), squad.men)
        return replace(unit, experienced=squad.experienced)

    def vehicle(self, vehicle: Vehicle) -> Unit:
        own, crew = prices.of_vehicle(vehicle, self.book), prices.of_men(vehicle.crew, self.book)
        unit = self.unit(vehicle.serial, prices.Price(own.items + crew.items), vehicle.crew)
        return replace(unit, experienced=vehicle.experienced, facts=vehicle_facts(vehicle))

    def unit(self, serial: int, price: prices.Price, men: list[Man]) -> Unit:
        rows = tuple(self.row(like, men) for like in alike(men))
        name = said(self.names[serial])
        return Unit(serial, name, price, len(men), rows, tuple(self.faults_of[serial]))

    def row(self, like: list[Man], men: list[Man]) -> Row:
        man = like[0]
        return Row(
            man.serial,
            like[-1].serial,
            len(like),
            _spans([men.index(each) + 1 for each in like]),
            marks.chevrons(man),
            tuple(marks.marks(man)),
            man.name,
            prices.of_man(man, self.book),
            len(like) == 1 and (man.rank in OFFICERS or bool(man.name or man.character)),
            tuple(text for each in like for text in self.faults_of[each.serial]),
        )
