"""Two small forces on a field with one of each structure, and attacks with chosen dice."""

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.aiming import Aim
from rulebook.tabletop.shturm.arms import Arm
from rulebook.tabletop.shturm.attack import Attack
from rulebook.tabletop.shturm.field import Field, FieldObject, Kind, Place
from rulebook.tabletop.shturm.fielding import muster
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Gun,
    Man,
    Plane,
    Platoon,
    Rank,
    Running,
    Speciality,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import structure
from sunset.words.refusals import explain
from tests.tabletop.support import played

STRIKE, SERGEANT, PRIVATE, MEDIC, RADIO, SCOUT, SQUAD = range(7)
TANK, TANKER, DRIVER, GUN, GUNNER, PLANE = range(8, 14)
HOUSE, BUNKER, TRENCH, COVER, HILL = range(1, 6)
KINDS = (Kind.HOUSE, Kind.BUNKER, Kind.TRENCH, Kind.LIGHT_COVER, Kind.HILL)
CALIBRES = dict(zip(range(2, 8), (20, 45, 76, 85, 122, 152), strict=True))
ARMOUR = dict(zip(range(1, 8), (5, 20, 45, 70, 100, 150, 200), strict=True))


def company(weapons=("rifle",), bonuses=(), experienced=False, plane="attack", **tank):
    """The weapons are the sergeant's. He and the tank's commander have the bonuses."""
    men = [
        Man(SERGEANT, Rank.SERGEANT, [Weapon(each) for each in weapons], bonuses=list(bonuses)),
        Man(PRIVATE, weapons=[Weapon.RIFLE]),
        Man(MEDIC, speciality=Speciality.MEDIC),
        Man(RADIO, speciality=Speciality.RADIO),
        Man(SCOUT, weapons=[Weapon.RIFLE], speciality=Speciality.SCOUT),
    ]
    crew = [
        Man(TANKER, Rank.SERGEANT, [Weapon.PISTOL], bonuses=list(bonuses)),
        Man(DRIVER, speciality=Speciality.DRIVER),
    ]
    tank = {"armour_mm": 45, "gun": Gun.CANNON, "calibre_mm": 76, **tank}
    gunner = Man(GUNNER, weapons=[Weapon.RIFLE])
    return Company(
        platoons=[Platoon(7, squads=[Squad(SQUAD, men=men, experienced=experienced)])],
        vehicles=[
            Vehicle(TANK, experienced=experienced, crew=crew, **tank),
            Vehicle(GUN, running=Running.TOWED, gun=Gun.HOWITZER, crew=[gunner]),
        ],
        aircraft=[Aircraft(PLANE, Plane(plane))],
        smoke=1,
        strikes=1,
        last_serial=PLANE,
    )


def fight(red=None, blue=None):
    objects = [FieldObject(serial, kind, Place.NORTH_WEST) for serial, kind in enumerate(KINDS, 1)]
    forces = [muster("Red", red or company()), muster("Blue", blue or company())]
    return Fight(forces, field=Field(objects, len(objects)))


def armed_with(arm, blue=None):
    """A fight, and who in it attacks with this for Red."""
    if arm in list(Weapon):
        return fight(company([arm]), blue), SERGEANT
    if arm in list(Plane):
        return fight(company(plane=arm), blue), PLANE
    if arm.startswith("cannon"):
        return fight(company(calibre_mm=CALIBRES[int(arm[-1])]), blue), TANK
    if (gun := arm.removeprefix("tank-")) in list(Gun):
        return fight(company(gun=Gun(gun)), blue), TANK
    return fight(blue=blue), SERGEANT


def red(state, serial=SERGEANT):
    return state.forces[0].soldier(serial)


def blue(state, serial=SERGEANT):
    return state.forces[1].soldier(serial)


def blue_machine(state, serial=TANK):
    return state.forces[1].machine(serial)


def garrison(state, serial, *men, fired=True):
    """Blue's men are in it, and unless told otherwise have fired from it in this turn."""
    for man in men:
        blue(state, man).inside, blue(state, man).fired = serial, state.turn * fired
    if fired:
        structure(state, serial).record().fought_from.append(1)


def attack(by=SERGEANT, at=SERGEANT, arm=None, side=0, **more):
    by, at = (each if isinstance(each, tuple) else (each,) for each in (by, at))
    return Attack(Aim(side, by, at, arm=Arm(arm) if arm else None, **more))


def shelling(by, serial, arm=None, **more):
    return attack(by, (), arm, structures=(serial,), **more)


def play(state, action, *dice, **options):
    return played("shturm", state, action, *dice, **options)


def refusal(state, action, **options):
    """Its code, without the game's name. It must have words."""
    with pytest.raises(Refusal) as caught:
        play(state, action, **options)
    assert "%(" not in explain(caught.value)
    return caught.value.code.removeprefix("shturm-")


def codes(hand):
    return [line.code.removeprefix("shturm-") for line in hand.lines]


def thrown(hand):
    """Each throw's test and its whole bonus."""
    return [(line.about["test"].code, line.roll.bonus) for line in hand.lines if line.roll]
