"""A soldier of the troop table, as one fighter."""

import re

from rulebook.forays.ground import FRONT, Ground, rear
from rulebook.forays.setup import Band
from rulebook.forays.sheets import Amount, Reach, Sheet, Weapon
from rulebook.tables import Rules

_HIT_DICE = re.compile(r"(\d+)([-+/]?)")


def attack_throw(hit_dice: str) -> int:
    match = _HIT_DICE.match(hit_dice)
    assert match
    dice, sign = int(match[1]), match[2]
    if sign == "/":
        return 12
    return 11 - dice + {"+": -1, "-": 1, "": 0}[sign]


def soldier(troop: str, rules: Rules) -> Sheet:
    """Everybody has something for melee, and missile troops an ordinary weapon too."""
    kind, table = rules.troops[troop], rules.forays.soldiers
    damage = Amount(1, table.damage_die, kind.damage_bonus)
    reaches = (Reach.MELEE, Reach.ORDINARY) if kind.missile else (Reach.MELEE,)
    weapons = tuple(Weapon("", reach, damage) for reach in reaches)
    return Sheet(kind.hp, kind.ac, attack_throw(kind.hit_dice), table.save, weapons)


def soldiers(
    side: int, troop: str, men: int, domain: int | None, ground: Ground, rules: Rules
) -> Band:
    """Missile troops start in their first rear, if they have one."""
    kind = rules.troops[troop]
    start = rear(side) if kind.missile and ground.rears(side) else FRONT
    return Band(side, "", soldier(troop, rules), men, start, kind.morale, 0, domain, None, troop)
