"""A Three Ages army list in words, for `tabletop/ages/army.html`."""

from dataclasses import dataclass

from rulebook.tabletop.ages import checks
from rulebook.tabletop.ages.costs import Purse, price, purses
from rulebook.tabletop.ages.kinds import Trait, misfits, traits, usual
from rulebook.tabletop.ages.lists import ArmyList, Commander, Corps, Kind, Unit
from rulebook.tabletop.ages.naming import corps_name, unit_names
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Basis, Particular, Source
from sunset.knowledge.tabletop.log import Figure
from sunset.words.refusals import explain
from sunset.words.tabletop import OPEN_VALUES, said, word
from sunset.words.terms import signed


@dataclass(frozen=True)
class PriceView:
    points: int
    source: Source
    reasons: tuple[Figure, ...]
    """The type's cost, then what each trait adds."""
    bounded: bool
    """The reasons add up to less than 1 or more than 3."""


@dataclass(frozen=True)
class UnitView:
    name: str
    kind: Kind
    named: bool
    traits: tuple[str, ...]
    extra: bool
    price: PriceView | None
    misfits: tuple[str, ...]
    """Those of its traits that its type may not have."""
    note: str = ""
    """What it stands for in a campaign."""


@dataclass(frozen=True)
class CommanderView:
    name: str
    grade: str
    hero: bool


@dataclass(frozen=True)
class CorpsView:
    name: str
    commander: CommanderView | None
    units: tuple[UnitView, ...]
    points: int


@dataclass(frozen=True)
class ArmyView:
    age: str
    points: int
    general: CommanderView | None
    corps: tuple[CorpsView, ...]
    unit_count: int
    core: Purse | None
    extras: Purse | None
    faults: tuple[str, ...]
    advice: tuple[str, ...]


def army_view(army: ArmyList, book: Book | None = None, limited: bool = True) -> ArmyView:
    """With no book it shows no costs. Unless it is `limited`, it may cost what it likes."""
    core = extras = None
    faults, advice = checks.unpriced_faults(army), []
    if book and limited:
        core, extras = purses(army, book)
        faults, advice = checks.faults(army, book), checks.advice(army, book)
    named = enumerate(zip(army.corps, unit_names(army), strict=True))
    return ArmyView(
        age=word("ages-age", army.age),
        points=army.points,
        general=_commander(army.general),
        corps=tuple(_corps(corps, index, names, book) for index, (corps, names) in named),
        unit_count=len(army.units),
        core=core,
        extras=extras,
        faults=tuple(map(explain, faults)),
        advice=tuple(map(explain, advice)),
    )


def on_offer(book: Book | None) -> list[UnitView]:
    """A new unit of each type."""
    return [_unit(usual(kind), word("ages-kind", kind), book) for kind in Kind]


def surcharges(book: Book) -> list[Figure]:
    return [_surcharge(book.basis(f"surcharge.{trait}")) for trait in Trait]


def _surcharge(basis: Basis) -> Figure:
    return Figure(str(OPEN_VALUES[basis.key]), signed(int(basis.value)), basis.source)


def _corps(corps: Corps, index: int, names: list[Particular], book: Book | None) -> CorpsView:
    units = tuple(_unit(unit, name, book) for unit, name in zip(corps.units, names, strict=True))
    points = sum(unit.price.points for unit in units if unit.price)
    name = said(corps_name(corps, index))
    return CorpsView(name, _commander(corps.commander), units, points)


def _commander(commander: Commander | None) -> CommanderView | None:
    if commander is None:
        return None
    return CommanderView(commander.name, word("ages-grade", commander.grade), commander.hero)


def _unit(unit: Unit, name: Particular, book: Book | None) -> UnitView:
    return UnitView(
        name=said(name),
        kind=unit.kind,
        named=bool(unit.name),
        traits=tuple(word("ages-trait", trait) for trait in traits(unit)),
        extra=unit.extra,
        price=_price(unit, book) if book else None,
        misfits=tuple(word("ages-trait", trait) for trait in misfits(unit)),
    )


def _price(unit: Unit, book: Book) -> PriceView:
    found = price(unit, book)
    base, *added = found.parts
    reasons = [Figure(str(OPEN_VALUES[base.key]), base.value, base.source)]
    reasons += map(_surcharge, added)
    return PriceView(found.points, found.source, tuple(reasons), found.points != found.unbounded)
