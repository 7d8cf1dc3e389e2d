"""A raid on enemy scouts. The raiders are the first side, and the scouts the second."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebook.forays.arena import Arena
from rulebook.forays.ground import Ground
from rulebook.forays.setup import Band
from rulebook.forays.soldiers import soldiers
from rulebook.refusal import Refusal
from rulebook.tables import Rules

HALF = Fraction(1, 2)


@dataclass(frozen=True, slots=True)
class Raid:
    """It is stored."""

    raider: int
    target: int
    stake: Fraction


def plan_raid(heroes: Sequence[Band], target: int, stake: Fraction, rules: Rules) -> Raid:
    raiders = {hero.domain for hero in heroes}
    raider = raiders.pop() if len(raiders) == 1 else None
    if raider is None:
        raise Refusal("raid-of-one-domain")
    if raider == target:
        raise Refusal("raid-on-itself")
    most = rules.forays.stakes.most * len(heroes)
    if not HALF <= stake <= most or stake % HALF:
        raise Refusal("raid-stake", most=most)
    return Raid(raider, target, stake)


def scouts(raid: Raid, troop: str, groups: int, ground: Ground, rules: Rules) -> list[Band]:
    """The stake's share of a unit's men, rounded down, in groups as even as can be."""
    if not 1 <= groups <= rules.forays.stakes.groups:
        raise Refusal("raid-groups", most=rules.forays.stakes.groups)
    men = raid.stake * rules.full_unit(troop) // rules.troops[troop].br
    if not men:
        raise Refusal("raid-stake-too-small")
    sizes = (men // groups + (group < men % groups) for group in range(min(groups, men)))
    return [soldiers(1, troop, size, raid.target, ground, rules) for size in sizes]


def bonus_won(raid: Raid, arena: Arena) -> int:
    """1 for each whole half BR. The scouts who are out are worth their share of the stake."""
    foes = [man for man in arena.men if man.side == 1]
    return raid.stake * sum(man.hp <= 0 for man in foes) // (len(foes) * HALF)
