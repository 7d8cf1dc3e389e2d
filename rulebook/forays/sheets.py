"""What one man fights with. These are stored."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Reach(StrEnum):
    MELEE = "melee"
    ORDINARY = "ordinary"
    SNIPER = "sniper"
    CLOSE = "close"


class Amount(NamedTuple):
    """Such as 2d6 + 1."""

    dice: int
    die: int
    bonus: int = 0

    @property
    def mean(self) -> float:
        return max(1.0, self.dice * (self.die + 1) / 2 + self.bonus)


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    """Empty for a soldier's, which the pages name by its reach."""
    reach: Reach
    damage: Amount
    shots: int = 0
    """Before it must be reloaded. With 0 it never must."""


@dataclass(frozen=True, slots=True)
class Charge:
    """A splash, or a way of healing."""

    name: str
    amount: Amount
    uses: int


@dataclass(frozen=True, slots=True)
class Sheet:
    hp: int
    ac: int
    attack: int
    """His attack throw: the lower, the better."""
    save: int
    weapons: tuple[Weapon, ...]
    cleaves: int = 0
    splashes: tuple[Charge, ...] = ()
    cures: tuple[Charge, ...] = ()
    nimble: bool = False
    """He has a skill that lets him leave any position."""


@dataclass(frozen=True, slots=True)
class Hero:
    level: int
    sheet: Sheet
    abilities: int = 1
    """Special abilities, which count when he stands in line as a unit."""
