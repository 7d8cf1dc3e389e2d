"""Forays' part of the rules table, and its limits."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.dials import Dial, Ratio, Whole


@dataclass(frozen=True)
class Ranges:
    same: int
    other: int
    rears: int


@dataclass(frozen=True)
class SoldierRules:
    damage_die: int
    save: int
    shaken: Fraction
    flees: int


@dataclass(frozen=True)
class StakeRules:
    most: Fraction
    groups: int


@dataclass(frozen=True)
class LineRules:
    divisor: int
    company_foot: int


@dataclass(frozen=True)
class ForayRules:
    initiative_die: int
    cover: int
    height_actions: int
    flanking_actions: int
    lift_storeys: int
    rounds: int
    longest: int
    shooting: dict[str, Ranges]
    soldiers: SoldierRules
    stakes: StakeRules
    line: LineRules


_PENALTY = Whole(-20, 0)

FORAY_DIALS: dict[str, Dial] = {
    "forays.initiative_die": Whole(2, 100),
    "forays.cover": _PENALTY,
    "forays.height_actions": Whole(1, 10),
    "forays.flanking_actions": Whole(1, 10),
    "forays.lift_storeys": Whole(1, 20),
    "forays.rounds": Whole(1, 30),
    "forays.longest": Whole(1, 200),
    **{
        f"forays.shooting.{weapon}.{span}": _PENALTY
        for weapon in ("ordinary", "sniper", "close")
        for span in ("same", "other", "rears")
    },
    "forays.soldiers.damage_die": Whole(2, 100),
    "forays.soldiers.save": Whole(1, 30),
    "forays.soldiers.shaken": Ratio("1/100", "1"),
    "forays.soldiers.flees": Whole(-20, 40),
    "forays.stakes.most": Ratio("1/2", "6"),
    "forays.stakes.groups": Whole(1, 8),
    "forays.line.divisor": Whole(4, 100),
    "forays.line.company_foot": Whole(60, 1000),
}
