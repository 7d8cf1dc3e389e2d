"""Whether an army may take the field."""

from collections.abc import Iterator

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.costs import purses
from rulebook.tabletop.ages.kinds import misfits
from rulebook.tabletop.ages.lists import (
    MAX_CORPS,
    MAX_POINTS,
    MAX_UNITS,
    MIN_POINTS,
    STANDARD_POINTS,
    USUAL_CORPS,
    ArmyList,
    Unit,
)
from rulebook.tabletop.ages.naming import corps_name, unit_names
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Particular, Term


def faults(army: ArmyList, book: Book) -> list[Refusal]:
    """Every rule that it breaks. With none it is legal."""
    return [*_overspending(army, book), *unpriced_faults(army)]


def unpriced_faults(army: ArmyList) -> list[Refusal]:
    """For an army that has no points limit, such as one from a campaign."""
    found = []
    if army.general is None:
        found.append(Refusal("ages-list-no-general"))
    if not army.corps:
        found.append(Refusal("ages-list-no-corps"))
    if len(army.corps) > MAX_CORPS:
        found.append(Refusal("ages-list-too-many-corps", most=MAX_CORPS))
    if len(army.units) > MAX_UNITS:
        found.append(Refusal("ages-list-too-many-units", most=MAX_UNITS))
    for index, (corps, names) in enumerate(zip(army.corps, unit_names(army), strict=True)):
        if corps.commander is None:
            found.append(Refusal("ages-list-no-commander", corps=corps_name(corps, index)))
        if not corps.units:
            found.append(Refusal("ages-list-empty-corps", corps=corps_name(corps, index)))
        for unit, name in zip(corps.units, names, strict=True):
            found += unit_faults(unit, name)
    return found


def unit_faults(unit: Unit, name: Particular) -> list[Refusal]:
    kind = Term("ages-kind", unit.kind.value)
    return [
        Refusal("ages-list-misfit", unit=name, kind=kind, trait=Term("ages-trait", trait.value))
        for trait in misfits(unit)
    ]


def advice(army: ArmyList, book: Book) -> list[Refusal]:
    """What is legal, but may not be meant. These are worded like faults, and never raised."""
    found = []
    if army.corps and len(army.corps) != USUAL_CORPS:
        found.append(Refusal("ages-list-unusual-corps", usual=USUAL_CORPS, count=len(army.corps)))
    core, extras = purses(army, book)
    if army.units and min(core.left, extras.left) >= 0 and core.left + extras.left:
        found.append(Refusal("ages-list-unspent", core=core.left, extras=extras.left))
    if army.points != STANDARD_POINTS:
        found.append(Refusal("ages-list-other-size", core=core.most, extras=extras.most))
    return found


def _overspending(army: ArmyList, book: Book) -> Iterator[Refusal]:
    if not MIN_POINTS <= army.points <= MAX_POINTS:
        yield Refusal("ages-list-size", least=MIN_POINTS, most=MAX_POINTS)
    core, extras = purses(army, book)
    if core.left < 0:
        yield Refusal("ages-list-core-overspent", spent=core.spent, most=core.most)
    if extras.left < 0:
        yield Refusal("ages-list-extras-overspent", spent=extras.spent, most=extras.most)
