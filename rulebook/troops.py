"""The standard troop types, read from `data/troops.csv`."""

import csv
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files

ARMS = ("infantry", "cavalry", "large")
PURSUIT_CLASSES = ("light-cavalry", "other-cavalry", "light-infantry", "other-infantry")
RACES = (
    *("human", "dwarf", "elf", "halfling", "gnome"),
    *("kobold", "goblin", "orc", "hobgoblin", "gnoll", "lizardman", "bugbear", "ogre"),
    *("undead", "beast", "other"),
)

_FLAGS = ("missile", "loose")
_NUMBERS = (
    "company_size",
    "morale",
    "miles_per_day",
    "wage_gp",
    "company_supply_gp",
    "xp",
    "ac",
    "hp",
    "damage_bonus",
)


@dataclass(frozen=True)
class TroopType:
    """`company_size` and `company_supply_gp` are for a company; wage, XP and so on for one man."""

    key: str
    name: str
    name_ru: str
    race: str
    arm: str
    pursuit_class: str
    company_size: int
    br: Fraction
    missile: bool
    loose: bool
    morale: int
    miles_per_day: int
    wage_gp: int
    company_supply_gp: int
    xp: int
    ac: int
    hit_dice: str
    hp: int
    damage_bonus: int
    retired: bool = False
    """No new unit may be of this type. It is never deleted, since old reports name it."""

    @property
    def is_cavalry(self) -> bool:
        return self.arm == "cavalry"


def round_half_up(number: Fraction) -> int:
    return math.floor(number + Fraction(1, 2))


@cache
def standard_troops() -> dict[str, dict[str, object]]:
    """The rows of the troop table by key, in the shape that the rules table takes them."""
    text = (files("rulebook") / "data" / "troops.csv").read_text(encoding="utf-8")
    return {
        row["key"]: {
            **row,
            **{column: int(row[column]) for column in _NUMBERS},
            **{column: row[column] == "1" for column in _FLAGS},
        }
        for row in csv.DictReader(text.splitlines())
    }
