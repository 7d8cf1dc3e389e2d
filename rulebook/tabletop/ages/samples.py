"""Armies to start from, two for each age. They are ours: the book's 23 lists are not included.

Each spends exactly 30 points at the default costs. Nothing in them is named, so they read in
any language.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rulebook.tabletop.ages.kinds import usual
from rulebook.tabletop.ages.lists import (
    Age,
    Armour,
    ArmyList,
    Commander,
    Corps,
    Grade,
    Kind,
    Quality,
    Unit,
)


def _units(count: int, kind: Kind, **changes: Any) -> list[Unit]:
    return [replace(usual(kind), **changes) for _ in range(count)]


def _corps(*groups: list[Unit], grade: Grade = Grade.ORDINARY, hero: bool = False) -> Corps:
    units = [unit for group in groups for unit in group]
    return Corps(commander=Commander(grade=grade, hero=hero), units=units)


def republic() -> ArmyList:
    def wing() -> Corps:
        return _corps(
            _units(2, Kind.MASSED_FOOT),
            _units(1, Kind.MASSED_CAVALRY),
            _units(1, Kind.FOOT_SKIRMISHERS),
        )

    centre = _corps(
        _units(4, Kind.MASSED_FOOT, shock=True),
        _units(2, Kind.FOOT_SKIRMISHERS),
        _units(2, Kind.MASSED_FOOT, quality=Quality.VETERAN, extra=True),
    )
    return ArmyList(
        Age.EXPANSION, general=Commander(grade=Grade.POLITICAL), corps=[wing(), centre, wing()]
    )


def carthage() -> ArmyList:
    left = _corps(_units(2, Kind.MASSED_CAVALRY), _units(2, Kind.ADAPTABLE_FOOT, shock=True))
    centre = _corps(
        _units(2, Kind.PIKES),
        _units(2, Kind.MASSED_FOOT),
        _units(2, Kind.FOOT_SKIRMISHERS),
        _units(2, Kind.ELEPHANTS, extra=True),
    )
    right = _corps(_units(3, Kind.HORSE_SKIRMISHERS))
    return ArmyList(
        Age.EXPANSION, general=Commander(grade=Grade.VETERAN), corps=[left, centre, right]
    )


def early_empire() -> ArmyList:
    left = _corps(
        _units(2, Kind.ADAPTABLE_FOOT), _units(1, Kind.MASSED_CAVALRY), _units(1, Kind.ARCHERS)
    )
    centre = _corps(
        _units(2, Kind.MASSED_FOOT, shock=True, quality=Quality.VETERAN),
        _units(2, Kind.MASSED_FOOT, shock=True),
        _units(1, Kind.ARTILLERY, extra=True),
        _units(2, Kind.FOOT_SKIRMISHERS, extra=True),
        grade=Grade.VETERAN,
    )
    right = _corps(
        _units(2, Kind.ADAPTABLE_FOOT),
        _units(1, Kind.MASSED_CAVALRY),
        _units(1, Kind.HORSE_SKIRMISHERS, extra=True),
    )
    return ArmyList(Age.EMPIRE, general=Commander(), corps=[left, centre, right])


def britons() -> ArmyList:
    def wing() -> Corps:
        return _corps(
            _units(2, Kind.CHARIOTS),
            _units(1, Kind.FOOT_SKIRMISHERS),
            _units(1, Kind.HORSE_SKIRMISHERS, extra=True),
        )

    centre = _corps(
        _units(1, Kind.MASSED_FOOT, shock=True, quality=Quality.VETERAN),
        _units(5, Kind.MASSED_FOOT, armour=Armour.NONE, shock=True),
        _units(1, Kind.FOOT_SKIRMISHERS),
        _units(2, Kind.RABBLE, extra=True),
        hero=True,
    )
    return ArmyList(Age.EMPIRE, general=Commander(), corps=[wing(), centre, wing()])


def late_empire() -> ArmyList:
    left = _corps(
        _units(2, Kind.MASSED_CAVALRY),
        _units(1, Kind.HORSE_SKIRMISHERS),
        _units(1, Kind.CATAPHRACTS, extra=True),
    )
    centre = _corps(
        _units(2, Kind.MASSED_FOOT, archers=True),
        _units(2, Kind.MASSED_FOOT),
        _units(1, Kind.ARTILLERY, extra=True),
    )
    right = _corps(
        _units(3, Kind.ADAPTABLE_FOOT),
        _units(1, Kind.ARCHERS),
        _units(1, Kind.FOOT_SKIRMISHERS, extra=True),
    )
    return ArmyList(Age.DECLINE, general=Commander(), corps=[left, centre, right])


def sassanids() -> ArmyList:
    def wing() -> Corps:
        return _corps(_units(1, Kind.MASSED_CAVALRY), _units(2, Kind.HORSE_SKIRMISHERS))

    centre = _corps(
        _units(2, Kind.CATAPHRACTS),
        _units(2, Kind.ARCHERS),
        _units(2, Kind.RABBLE),
        _units(2, Kind.ELEPHANTS, extra=True),
        grade=Grade.VETERAN,
    )
    return ArmyList(Age.DECLINE, general=Commander(hero=True), corps=[wing(), centre, wing()])


SAMPLES: dict[str, Callable[[], ArmyList]] = {
    "republic": republic,
    "carthage": carthage,
    "early-empire": early_empire,
    "britons": britons,
    "late-empire": late_empire,
    "sassanids": sassanids,
}
