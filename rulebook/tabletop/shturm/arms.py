"""Everything that an attack can be made with, and what each can harm."""

from enum import StrEnum

from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.classes import gun_class
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.lists import Gun, Vehicle
from rulebook.tabletop.shturm.units import Attacker, Battery, Flyer, Hull

PROOF_FROM = 3
"""Light weapons and grenades cannot destroy armour of this class or above."""


class Arm(StrEnum):
    """A man's weapons and the kinds of aircraft keep the codes that they have in a list."""

    PISTOL = "pistol"
    RIFLE = "rifle"
    SUBMACHINE_GUN = "submachine-gun"
    SNIPER_RIFLE = "sniper-rifle"
    HEAVY_RIFLE = "heavy-rifle"
    LIGHT_MACHINE_GUN = "light-machine-gun"
    HEAVY_MACHINE_GUN = "heavy-machine-gun"
    LAUNCHER = "launcher"
    HEAVY_LAUNCHER = "heavy-launcher"
    UNDER_BARREL = "under-barrel"
    ANTI_TANK_RIFLE = "anti-tank-rifle"
    LIGHT_MORTAR = "light-mortar"
    HEAVY_MORTAR = "heavy-mortar"
    FLAMETHROWER = "flamethrower"
    ANTI_AIR_MISSILE = "anti-air-missile"
    ANTI_TANK_MINE = "anti-tank-mine"
    ANTI_PERSONNEL_MINE = "anti-personnel-mine"
    CHARGE = "charge"
    MACHINE_GUN = "machine-gun"
    CANNON_2 = "cannon-2"
    CANNON_3 = "cannon-3"
    CANNON_4 = "cannon-4"
    CANNON_5 = "cannon-5"
    CANNON_6 = "cannon-6"
    CANNON_7 = "cannon-7"
    HOWITZER = "howitzer"
    HEAVY_HOWITZER = "heavy-howitzer"
    ROCKETS = "rockets"
    ANTI_AIR = "anti-air"
    TANK_FLAMETHROWER = "tank-flamethrower"
    FIGHTER = "fighter"
    ATTACK = "attack"
    BOMBER = "bomber"
    HELICOPTER = "helicopter"
    GRENADE = "grenade"
    HANDS = "hands"
    CAPTURE = "capture"
    SPOT = "spot"

    @property
    def term(self) -> Term:
        return Term("shturm-arm", self.value)


AT_ARMS_LENGTH = (Arm.HANDS, Arm.CAPTURE)
EVERY_MANS = (Arm.GRENADE, *AT_ARMS_LENGTH, Arm.SPOT)
"""Grenades have no row in the table of prices, so by our ruling every man has them."""
LIGHT = (
    Arm.PISTOL,
    Arm.RIFLE,
    Arm.SUBMACHINE_GUN,
    Arm.SNIPER_RIFLE,
    Arm.LIGHT_MACHINE_GUN,
    Arm.MACHINE_GUN,
    Arm.GRENADE,
)
MINES = (Arm.ANTI_TANK_MINE, Arm.ANTI_PERSONNEL_MINE)
USED_ONCE = (*MINES, Arm.CHARGE)
ANTI_AIRCRAFT = (Arm.ANTI_AIR_MISSILE, Arm.ANTI_AIR, Arm.FIGHTER)
_HOWITZERS = (Arm.HOWITZER, Arm.HEAVY_HOWITZER)
LOBBED = (*_HOWITZERS, Arm.LIGHT_MORTAR, Arm.HEAVY_MORTAR, Arm.ROCKETS)
"""By our ruling, only these fire without sight."""

_HEAVY = (*_HOWITZERS, Arm.CANNON_5, Arm.CANNON_6, Arm.BOMBER)
_FLAME = (Arm.FLAMETHROWER, Arm.TANK_FLAMETHROWER)
_HARMED_BY = {
    Kind.HOUSE: (*_HEAVY, Arm.ATTACK, *_FLAME, Arm.HEAVY_MORTAR, Arm.CHARGE),
    Kind.BUNKER: (*_HEAVY, *_FLAME, Arm.CHARGE),
    Kind.TRENCH: (*_HEAVY, Arm.ATTACK),
}
CLASS_SEVEN = "ruling.class-seven"


def harmed_by(kind: Kind, book: Book) -> list[Arm]:
    """The source's lists stop at cannon of class 6. Whether class 7 counts is an open value."""
    listed = _HARMED_BY.get(kind, ())
    seventh = bool(listed) and book.basis(CLASS_SEVEN).value == "yes"
    return [arm for arm in Arm if arm in listed or (seventh and arm is Arm.CANNON_7)]


def carried(unit: Attacker) -> list[Arm]:
    """Its own weapons that it has not used up."""
    if isinstance(unit, Battery):
        return [Arm.HOWITZER]
    if isinstance(unit, Flyer):
        return [Arm(unit.aircraft.kind)]
    if isinstance(unit, Hull):
        return [] if unit.vehicle.gun is Gun.NONE else [_gun(unit.vehicle)]
    left = list(unit.man.weapons)
    for weapon in unit.state.spent:
        left.remove(weapon)
    return [Arm(weapon) for weapon in left]


def usable(unit: Attacker) -> list[Arm]:
    if isinstance(unit, Battery):
        return carried(unit)
    return [*carried(unit), *((Arm.SPOT,) if isinstance(unit, Hull | Flyer) else EVERY_MANS)]


def pierce_key(arm: Arm) -> str:
    """Of the open value that says what armour it beats."""
    return "pierce.light" if arm in LIGHT and arm is not Arm.GRENADE else f"pierce.{arm}"


def radius_key(arm: Arm, book: Book) -> str | None:
    """Of the open value that says how far its fragments fly. None if it throws none."""
    key = f"radius.{arm}"
    throws = f"shturm.{key}" in open_values("shturm") and book.basis(key).value != "0"
    return key if throws else None


def _gun(vehicle: Vehicle) -> Arm:
    """The source's gun of class 1 is a machine gun."""
    if (size := gun_class(vehicle)) is not None:
        return Arm.MACHINE_GUN if size == 1 else Arm(f"cannon-{size}")
    return Arm.TANK_FLAMETHROWER if vehicle.gun is Gun.FLAMETHROWER else Arm(vehicle.gun)
