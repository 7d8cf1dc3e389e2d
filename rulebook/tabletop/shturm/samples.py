"""Forces to start from. They are this project's own, and legal at its default prices."""

from collections.abc import Callable

from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Fitting,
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


def infantry_company() -> Company:
    """Two platoons of three squads, three tanks and two guns."""
    force = Company(smoke=1, strikes=1)
    force.staff = _staff(force, Rank.CAPTAIN, Speciality.RADIO, Speciality.MEDIC)
    for support in (Weapon.SNIPER_RIFLE, Weapon.LIGHT_MORTAR):
        arms = (Weapon.LIGHT_MACHINE_GUN, Weapon.ANTI_TANK_RIFLE, support)
        squads = [_squad(force, *[Weapon.RIFLE] * 7, weapon) for weapon in arms]
        force.platoons.append(_platoon(force, squads, Speciality.MEDIC))
    force.squads[0].experienced = True
    force.vehicles = [_tank(force, sign, 45, 76) for sign in ("101", "102", "103")]
    force.vehicles += [_gun(force, "201", 45), _gun(force, "202", 122)]
    force.vehicles[-1].gun, force.vehicles[-1].calibre_mm = Gun.HOWITZER, 0
    return force


def armoured_group() -> Company:
    """Three tanks, a carrier and an aircraft, with three squads."""
    force = Company(smoke=2, strikes=2)
    arms = (Weapon.LAUNCHER, Weapon.LIGHT_MACHINE_GUN, Weapon.FLAMETHROWER)
    squads = [_squad(force, *[Weapon.SUBMACHINE_GUN] * 6, weapon) for weapon in arms]
    force.platoons = [_platoon(force, squads, Speciality.RADIO, Speciality.SAPPER)]
    force.platoons[0].staff[-1].weapons = [Weapon.ANTI_TANK_MINE, Weapon.CHARGE]
    force.vehicles = [
        _tank(force, "101", 100, 122),
        _tank(force, "102", 45, 85),
        _tank(force, "103", 45, 76),
        Vehicle(force.next_serial(), "", "104", Running.HALF_TRACKS, 13, Gun.MACHINE_GUN),
    ]
    force.vehicles[0].experienced = force.squads[0].experienced = True
    force.vehicles[1].fittings = [Fitting.SPOTTER]
    force.vehicles[2].fittings = [Fitting.MINE_PLOUGH]
    force.vehicles[3].crew = [_driver(force)]
    force.aircraft = [Aircraft(force.next_serial(), Plane.ATTACK, sign="1")]
    return force


def small_platoon() -> Company:
    """For a first game, of 30 points."""
    force = Company(points=30, smoke=1, strikes=1)
    arms = (Weapon.LIGHT_MACHINE_GUN, Weapon.LAUNCHER)
    squads = [_squad(force, *[Weapon.RIFLE] * 5, weapon) for weapon in arms]
    force.platoons = [_platoon(force, squads, Speciality.MEDIC, Speciality.RADIO)]
    force.vehicles = [_tank(force, "101", 30, 45)]
    return force


SAMPLES: dict[str, Callable[[], Company]] = {
    "infantry-company": infantry_company,
    "armoured-group": armoured_group,
    "small-platoon": small_platoon,
}
"""The codes are terms of the kind `shturm-sample`."""


def _staff(force: Company, rank: Rank, *specialities: Speciality) -> list[Man]:
    officer = Man(force.next_serial(), rank, [Weapon.PISTOL])
    return [officer, *(Man(force.next_serial(), speciality=each) for each in specialities)]


def _platoon(force: Company, squads: list[Squad], *specialities: Speciality) -> Platoon:
    return Platoon(force.next_serial(), "", _staff(force, Rank.LIEUTENANT, *specialities), squads)


def _squad(force: Company, *weapons: Weapon) -> Squad:
    sergeant = Man(force.next_serial(), Rank.SERGEANT, [Weapon.SUBMACHINE_GUN])
    men = [Man(force.next_serial(), weapons=[weapon]) for weapon in weapons]
    return Squad(force.next_serial(), men=[sergeant, *men])


def _driver(force: Company) -> Man:
    return Man(force.next_serial(), speciality=Speciality.DRIVER)


def _tank(force: Company, sign: str, armour_mm: int, calibre_mm: int) -> Vehicle:
    tank = Vehicle(force.next_serial(), "", sign, Running.TRACKS, armour_mm, Gun.CANNON, calibre_mm)
    tank.crew = [*_staff(force, Rank.SERGEANT), _driver(force)]
    return tank


def _gun(force: Company, sign: str, calibre_mm: int) -> Vehicle:
    gun = Vehicle(force.next_serial(), "", sign, Running.TOWED, 0, Gun.CANNON, calibre_mm)
    gun.crew = [Man(force.next_serial(), weapons=[Weapon.RIFLE]) for _gunner in range(2)]
    return gun
