"""What the twelve types are, and the traits that go with them.

The source names the types and the traits. Which type may have which trait is our ruling.
"""

from enum import StrEnum

from msgspec.structs import replace

from rulebook.tabletop.ages.lists import Armour, Kind, Quality, Unit

HEAVY_FOOT = frozenset({Kind.PIKES, Kind.MASSED_FOOT, Kind.ADAPTABLE_FOOT})
FOOT = HEAVY_FOOT | {Kind.ARCHERS, Kind.RABBLE, Kind.FOOT_SKIRMISHERS}
MOUNTED = frozenset({Kind.MASSED_CAVALRY, Kind.CATAPHRACTS, Kind.HORSE_SKIRMISHERS, Kind.CHARIOTS})
"""Those with horses. Elephants and artillery are neither foot nor mounted."""
SKIRMISHERS = frozenset({Kind.FOOT_SKIRMISHERS, Kind.HORSE_SKIRMISHERS})
SHOOTERS = SKIRMISHERS | {Kind.ARCHERS, Kind.ARTILLERY}


class Trait(StrEnum):
    """A way in which a unit differs from a trained one with shields and normal armour."""

    RAW = "raw"
    VETERAN = "veteran"
    SHOCK = "shock"
    ARCHERS = "archers"
    NO_SHIELDS = "no-shields"
    NO_ARMOUR = "no-armour"
    HEAVY_ARMOUR = "heavy-armour"
    HORSE_ARMOUR = "horse-armour"


_EVERY = frozenset(Kind)
ALLOWED = {
    Trait.VETERAN: _EVERY - {Kind.RABBLE},
    Trait.SHOCK: _EVERY - SHOOTERS,
    Trait.ARCHERS: HEAVY_FOOT,
    Trait.HEAVY_ARMOUR: _EVERY - SKIRMISHERS - {Kind.RABBLE, Kind.ARTILLERY},
    Trait.HORSE_ARMOUR: MOUNTED - SKIRMISHERS,
}
"""A trait that is not here suits every type."""

_USUAL = (
    Unit(Kind.ARCHERS, armour=Armour.NONE, shields=False),
    Unit(Kind.RABBLE, quality=Quality.RAW, armour=Armour.NONE),
    Unit(Kind.FOOT_SKIRMISHERS, armour=Armour.NONE),
    Unit(Kind.ELEPHANTS, shields=False),
    Unit(Kind.ARTILLERY, armour=Armour.NONE, shields=False),
    Unit(Kind.CATAPHRACTS, armour=Armour.HEAVY, shields=False, horse_armour=True, shock=True),
    Unit(Kind.HORSE_SKIRMISHERS, armour=Armour.NONE),
)


def can_shoot(unit: Unit) -> bool:
    return unit.kind in SHOOTERS or unit.archers


def usual(kind: Kind) -> Unit:
    """A new unit, equipped as its type most often is."""
    return next((replace(unit) for unit in _USUAL if unit.kind is kind), Unit(kind))


def traits(unit: Unit) -> list[Trait]:
    has = {
        Trait.RAW: unit.quality is Quality.RAW,
        Trait.VETERAN: unit.quality is Quality.VETERAN,
        Trait.SHOCK: unit.shock,
        Trait.ARCHERS: unit.archers,
        Trait.NO_SHIELDS: not unit.shields,
        Trait.NO_ARMOUR: unit.armour is Armour.NONE,
        Trait.HEAVY_ARMOUR: unit.armour is Armour.HEAVY,
        Trait.HORSE_ARMOUR: unit.horse_armour,
    }
    return [trait for trait in Trait if has[trait]]


def suits(trait: Trait, kind: Kind) -> bool:
    return kind in ALLOWED.get(trait, _EVERY)


def misfits(unit: Unit) -> list[Trait]:
    return [trait for trait in traits(unit) if not suits(trait, unit.kind)]


def fitted(unit: Unit) -> Unit:
    """A copy without the traits that its type may not have."""
    wrong = misfits(unit)
    return replace(
        unit,
        quality=Quality.TRAINED if Trait.VETERAN in wrong else unit.quality,
        armour=Armour.NORMAL if Trait.HEAVY_ARMOUR in wrong else unit.armour,
        shock=unit.shock and Trait.SHOCK not in wrong,
        archers=unit.archers and Trait.ARCHERS not in wrong,
        horse_armour=unit.horse_armour and Trait.HORSE_ARMOUR not in wrong,
    )
