"""What things cost in command points, and why."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Source, Term
from rulebook.tabletop.shturm.classes import armour_class, gun_class
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Gun,
    Man,
    Mount,
    Platoon,
    Rank,
    Running,
    Speciality,
    Squad,
    Vehicle,
    Weapon,
)

AUTHORS_PRICE = Fraction(1, 2)
AUTHORS_ROWS = {
    f"man-price.{Speciality.MEDIC}": "medic",
    f"weapon-price.{Weapon.PISTOL}": "pistol",
    f"weapon-price.{Weapon.UNDER_BARREL}": "under-barrel",
    f"weapon-price.{Weapon.ANTI_TANK_MINE}": "mine",
    f"weapon-price.{Weapon.ANTI_PERSONNEL_MINE}": "mine",
}
"""The prices that the source's table has kept. Every other row is an open value."""


@dataclass(frozen=True)
class Item:
    """A row of the table of prices, bought so many times."""

    reason: Term
    each: Fraction
    source: Source
    count: int = 1

    @property
    def total(self) -> Fraction:
        return self.each * self.count


@dataclass(frozen=True)
class Price:
    items: tuple[Item, ...]

    @property
    def total(self) -> Fraction:
        return sum((each.total for each in self.items), Fraction(0))

    @property
    def source(self) -> Source:
        """A sum is the author's or the GM's only if no default of ours is in it."""
        sources = {each.source for each in self.items}
        return next((s for s in (Source.OURS, Source.ENTERED) if s in sources), Source.AUTHOR)


def row(thing: Rank | Weapon | Speciality | Mount) -> str:
    """Every rank above private takes the post of commander. A horse and skis share a row."""
    if isinstance(thing, Rank):
        return "man-price.private" if thing is Rank.PRIVATE else "man-price.commander"
    if isinstance(thing, Mount):
        return "man-price.mount"
    return f"weapon-price.{thing}" if isinstance(thing, Weapon) else f"man-price.{thing}"


def item(row: str, book: Book, count: int = 1) -> Item:
    """`row` is such as `weapon-price.rifle`."""
    if row in AUTHORS_ROWS:
        return Item(Term("shturm-price", AUTHORS_ROWS[row]), AUTHORS_PRICE, Source.AUTHOR, count)
    basis = book.basis(row)
    return Item(Term("open-value", basis.key), Fraction(basis.value), basis.source, count)


def of_man(man: Man, book: Book) -> Price:
    return _price(_men([man]), book)


def of_men(men: Iterable[Man], book: Book) -> Price:
    return _price(_men(men), book)


def of_squad(squad: Squad, book: Book) -> Price:
    return _price(_squad(squad), book)


def of_platoon(platoon: Platoon, book: Book) -> Price:
    return _price(_platoon(platoon), book)


def of_vehicle(vehicle: Vehicle, book: Book) -> Price:
    """With its cards, and without its crew, who are bought as men."""
    return _price(_vehicle(vehicle), book)


def of_aircraft(aircraft: Aircraft, book: Book) -> Price:
    return _price([f"aircraft-price.{aircraft.kind}"], book)


def of_company(company: Company, book: Book) -> Price:
    return _price(_company(company), book)


def _price(rows: Iterable[str], book: Book) -> Price:
    return Price(tuple(item(row, book, count) for row, count in Counter(rows).items()))


def _men(men: Iterable[Man]) -> Iterator[str]:
    for man in men:
        things = (man.rank, *man.weapons, man.speciality, man.mount)
        yield from (row(thing) for thing in things if thing)


def _squad(squad: Squad) -> Iterator[str]:
    yield from _men(squad.men)
    if squad.experienced:
        yield "card-price.experience"


def _platoon(platoon: Platoon) -> Iterator[str]:
    yield from _men(platoon.staff)
    for squad in platoon.squads:
        yield from _squad(squad)


def _vehicle(vehicle: Vehicle) -> Iterator[str]:
    if vehicle.running is not Running.TOWED:
        yield f"armour-price.{armour_class(vehicle)}"
    if vehicle.gun is not Gun.NONE:
        yield f"gun-price.{gun_class(vehicle) or vehicle.gun}"
    yield from (f"card-price.{fitting}" for fitting in vehicle.fittings)
    if vehicle.experienced:
        yield "card-price.experience"


def _company(company: Company) -> Iterator[str]:
    yield from _men(company.staff)
    for platoon in company.platoons:
        yield from _platoon(platoon)
    for vehicle in company.vehicles:
        yield from _vehicle(vehicle)
        yield from _men(vehicle.crew)
    yield from (f"aircraft-price.{aircraft.kind}" for aircraft in company.aircraft)
    yield from ["card-price.smoke"] * company.smoke
    yield from ["card-price.strike"] * company.strikes
    yield from ["card-price.spotter"] * company.bunker_spotters
