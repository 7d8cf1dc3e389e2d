"""A company as it is written down before a game."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

STANDARD_POINTS = 100


class Rank(StrEnum):
    PRIVATE = "private"
    JUNIOR = "junior"
    """A sergeant's assistant."""
    SERGEANT = "sergeant"
    LIEUTENANT = "lieutenant"
    CAPTAIN = "captain"


OFFICERS = (Rank.SERGEANT, Rank.LIEUTENANT, Rank.CAPTAIN)


class Weapon(StrEnum):
    """What a man carries."""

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


class Speciality(StrEnum):
    MEDIC = "medic"
    SCOUT = "scout"
    RADIO = "radio"
    SAPPER = "sapper"
    DRIVER = "driver"


class Mount(StrEnum):
    HORSE = "horse"
    SKIS = "skis"


class Running(StrEnum):
    TOWED = "towed"
    TRACKS = "tracks"
    HALF_TRACKS = "half-tracks"
    WHEELS = "wheels"


class Gun(StrEnum):
    """What a vehicle is armed with. Only a cannon is priced by its calibre."""

    NONE = "none"
    MACHINE_GUN = "machine-gun"
    CANNON = "cannon"
    HOWITZER = "howitzer"
    HEAVY_HOWITZER = "heavy-howitzer"
    ROCKETS = "rockets"
    ANTI_AIR = "anti-air"
    FLAMETHROWER = "flamethrower"


class Fitting(StrEnum):
    """A vehicle's speciality card."""

    MINE_PLOUGH = "mine-plough"
    SPOTTER = "spotter"
    ACTIVE_ARMOUR = "active-armour"


class Plane(StrEnum):
    FIGHTER = "fighter"
    ATTACK = "attack"
    BOMBER = "bomber"
    HELICOPTER = "helicopter"


class Bonus(StrEnum):
    """What an award may give."""

    ATTACK = "attack"
    DEFENCE = "defence"
    COMMAND_POINT = "command-point"
    VEHICLE_ATTACK = "vehicle-attack"
    MOVE = "move"
    COMMAND_DISTANCE = "command-distance"


class Man(Struct, omit_defaults=True):
    serial: int
    """Men, squads, platoons, vehicles and aircraft take theirs from one count in the company."""
    rank: Rank = Rank.PRIVATE
    weapons: list[Weapon] = []
    speciality: Speciality | None = None
    mount: Mount | None = None
    name: str = ""
    character: str = ""
    """The key of the lasting character that he is."""
    bonuses: list[Bonus] = []
    """That character's. They are filled in as the company takes the field, and never saved."""


class Squad(Struct, omit_defaults=True):
    serial: int
    name: str = ""
    men: list[Man] = []
    experienced: bool = False


class Platoon(Struct, omit_defaults=True):
    serial: int
    name: str = ""
    staff: list[Man] = []
    """Its lieutenant, and those who go with him."""
    squads: list[Squad] = []


class Vehicle(Struct, omit_defaults=True):
    serial: int
    name: str = ""
    sign: str = ""
    """What is painted on the model and printed on its card."""
    running: Running = Running.TRACKS
    armour_mm: int = 0
    gun: Gun = Gun.NONE
    calibre_mm: int = 0
    fittings: list[Fitting] = []
    experienced: bool = False
    crew: list[Man] = []


class Aircraft(Struct, omit_defaults=True):
    serial: int
    kind: Plane
    name: str = ""
    sign: str = ""


class Company(Struct, omit_defaults=True):
    points: int = STANDARD_POINTS
    staff: list[Man] = []
    """Its captain, and those who go with him."""
    platoons: list[Platoon] = []
    vehicles: list[Vehicle] = []
    aircraft: list[Aircraft] = []
    smoke: int = 0
    strikes: int = 0
    bunker_spotters: int = 0
    last_serial: int = 0

    def next_serial(self) -> int:
        self.last_serial += 1
        return self.last_serial

    @property
    def squads(self) -> list[Squad]:
        return [squad for platoon in self.platoons for squad in platoon.squads]

    def men(self) -> Iterator[Man]:
        yield from self.staff
        for platoon in self.platoons:
            yield from platoon.staff
            for squad in platoon.squads:
                yield from squad.men
        for vehicle in self.vehicles:
            yield from vehicle.crew
