"""Changes to an army list, made in place. Corps and units are counted from 0.

A change may leave the list illegal: `checks` says how. Only what no list can hold is refused.
"""

from msgspec.structs import replace

from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.costs import cost, purses
from rulebook.tabletop.ages.lists import (
    MAX_CORPS,
    MAX_POINTS,
    MAX_UNITS,
    MIN_POINTS,
    USUAL_CORPS,
    Age,
    ArmyList,
    Commander,
    Corps,
    Unit,
)
from rulebook.tabletop.book import Book


def corps_at(army: ArmyList, corps: int) -> Corps:
    if not 0 <= corps < len(army.corps):
        raise Refusal("ages-list-part-gone")
    return army.corps[corps]


def unit_at(army: ArmyList, corps: int, place: int) -> Unit:
    units = corps_at(army, corps).units
    if not 0 <= place < len(units):
        raise Refusal("ages-list-part-gone")
    return units[place]


def alike(army: ArmyList, corps: int, place: int) -> list[int]:
    """The places in its corps of the units of the same type, quality and traits, its own too."""
    model = unit_at(army, corps, place)
    return [
        index
        for index, unit in enumerate(army.corps[corps].units)
        if replace(unit, name=model.name, extra=model.extra) == model
    ]


def set_size(army: ArmyList, age: Age, points: int) -> None:
    if not MIN_POINTS <= points <= MAX_POINTS:
        raise Refusal("ages-list-size", least=MIN_POINTS, most=MAX_POINTS)
    army.age, army.points = age, points


def set_general(army: ArmyList, general: Commander | None) -> None:
    army.general = _named(general)


def lay_out(army: ArmyList) -> None:
    """Give it what it lacks of the usual three corps and a general."""
    army.general = army.general or Commander()
    while len(army.corps) < USUAL_CORPS:
        add_corps(army)


def start_from(army: ArmyList, sample: ArmyList) -> None:
    if army.units:
        raise Refusal("ages-list-not-empty")
    army.age, army.points = sample.age, sample.points
    army.general, army.corps = sample.general, sample.corps


def add_corps(army: ArmyList) -> None:
    if len(army.corps) >= MAX_CORPS:
        raise Refusal("ages-list-too-many-corps", most=MAX_CORPS)
    army.corps.append(Corps(commander=Commander()))


def change_corps(army: ArmyList, corps: int, name: str, commander: Commander | None) -> None:
    changed = corps_at(army, corps)
    changed.name, changed.commander = _name(name), _named(commander)


def remove_corps(army: ArmyList, corps: int) -> None:
    corps_at(army, corps)
    del army.corps[corps]


def add_units(army: ArmyList, corps: int, unit: Unit, count: int, book: Book | None) -> None:
    """Each goes beside the last of its type. With a book, each is paid for where there is room."""
    units = corps_at(army, corps).units
    if len(army.units) + count > MAX_UNITS:
        raise Refusal("ages-list-too-many-units", most=MAX_UNITS)
    kin = [place for place, each in enumerate(units) if each.kind is unit.kind]
    first = kin[-1] + 1 if kin else len(units)
    for place in range(first, first + count):
        extra = _is_extra(army, unit, book) if book else unit.extra
        units.insert(place, replace(unit, name=_name(unit.name), extra=extra))


def change_unit(army: ArmyList, corps: int, place: int, unit: Unit, every: bool = False) -> None:
    """With `every`, those alike change too, but keep their names and how they are paid for."""
    unit_at(army, corps, place)
    changed = replace(unit, name=_name(unit.name))
    units = army.corps[corps].units
    for other in alike(army, corps, place) if every else ():
        units[other] = replace(unit, name=units[other].name, extra=units[other].extra)
    units[place] = changed


def move_unit(army: ArmyList, corps: int, place: int, to: int) -> None:
    unit_at(army, corps, place)
    if to != corps:
        corps_at(army, to).units.append(army.corps[corps].units.pop(place))


def remove_unit(army: ArmyList, corps: int, place: int) -> None:
    unit_at(army, corps, place)
    del army.corps[corps].units[place]


def _is_extra(army: ArmyList, unit: Unit, book: Book) -> bool:
    """As it is marked, unless only the other purse can pay."""
    core, extras = (purse.left >= cost(unit, book) for purse in purses(army, book))
    return unit.extra if core == extras else extras


def _name(text: str) -> str:
    """Nothing in a list needs a name."""
    return text.strip() and clean_name(text)


def _named(commander: Commander | None) -> Commander | None:
    return commander and replace(commander, name=_name(commander.name))
