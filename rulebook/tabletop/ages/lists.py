"""An army as it is written down before a game."""

from enum import StrEnum

from msgspec import Struct

STANDARD_POINTS = 30
STANDARD_EXTRAS = 6
USUAL_CORPS = 3

MIN_POINTS, MAX_POINTS = 5, 180
MAX_CORPS = 8
MAX_UNITS = 60


class Age(StrEnum):
    EXPANSION = "expansion"
    EMPIRE = "empire"
    DECLINE = "decline"


class Kind(StrEnum):
    PIKES = "pikes"
    MASSED_FOOT = "massed-foot"
    ADAPTABLE_FOOT = "adaptable-foot"
    ARCHERS = "archers"
    RABBLE = "rabble"
    FOOT_SKIRMISHERS = "foot-skirmishers"
    ELEPHANTS = "elephants"
    ARTILLERY = "artillery"
    MASSED_CAVALRY = "massed-cavalry"
    CATAPHRACTS = "cataphracts"
    HORSE_SKIRMISHERS = "horse-skirmishers"
    CHARIOTS = "chariots"


class Quality(StrEnum):
    RAW = "raw"
    TRAINED = "trained"
    VETERAN = "veteran"


class Armour(StrEnum):
    NONE = "none"
    NORMAL = "normal"
    HEAVY = "heavy"


class Grade(StrEnum):
    POLITICAL = "political"
    ORDINARY = "ordinary"
    VETERAN = "veteran"


class Unit(Struct, omit_defaults=True):
    kind: Kind
    name: str = ""
    quality: Quality = Quality.TRAINED
    armour: Armour = Armour.NORMAL
    shields: bool = True
    horse_armour: bool = False
    shock: bool = False
    archers: bool = False
    """It has supporting archers in its rear ranks."""
    extra: bool = False
    """It is paid for from the extras, and not from the core."""


class Commander(Struct, omit_defaults=True):
    name: str = ""
    grade: Grade = Grade.ORDINARY
    hero: bool = False


class Corps(Struct, omit_defaults=True):
    name: str = ""
    commander: Commander | None = None
    units: list[Unit] = []


class ArmyList(Struct, omit_defaults=True):
    age: Age = Age.EXPANSION
    points: int = STANDARD_POINTS
    general: Commander | None = None
    corps: list[Corps] = []

    @property
    def units(self) -> list[Unit]:
        return [unit for corps in self.corps for unit in corps.units]
