"""A soldier of the troop table, as one fighter."""

import re

from rulebook.forays.ground import FRONT, Ground, rear
from rulebook.forays.setup import Band
from rulebook.forays.sheets import Amount, Reach, Sheet, Weapon
from rulebook.tables import Rules

_HIT_DICE = re.compile(r"(\d+)(?:([-+/])(\d+))?")


def attack_throw(hit_dice: str) -> int:
    """A minus counts only on one die. What a fraction leaves over whole dice counts as a plus."""
    match = _HIT_DICE.fullmatch(hit_dice)
    assert match
    dice, sign, extra = int(match[1]), match[2], int(match[3] or 0)
    if sign == "/":
        dice, extra = divmod(dice, extra or 1)
    if not dice:
        return 12
    if sign == "-":
        return 11 if dice == 1 and extra else 11 - dice
    return 11 - dice - bool(extra)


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
