"""Which units a plan gives up to hits."""

from collections.abc import Sequence

from rulebook.battle.combat import toughness
from rulebook.battle.field import Field, Fighter
from rulebook.plans import Sacrifice

Stake = tuple[int, int]
"""The points of hits that a unit pays for, and the unit."""


def choose_losses(field: Field, units: Sequence[Fighter], needed: int, way: Sacrifice) -> list[int]:
    """Units that pay for `needed` points, none of them spare. Officers go only if they must."""
    # Loose units in front only fall back, so losing the least BR means using them first.
    tiers: tuple[list[Stake], ...] = ([], [], [], [])
    thrifty = way is Sacrifice.LEAST_BR
    for fighter in units:
        value = toughness(field, fighter)
        survives = thrifty and value < fighter.points
        tiers[(2 if fighter.officers else 0) + (not survives)].append((value, fighter.index))
    taken: list[Stake] = []
    short = needed
    for tier in tiers:
        if not tier:
            continue
        tier.sort(reverse=way is not Sacrifice.WEAKEST)
        for stake in _cheapest(tier, short) if thrifty else _first(tier, short, way):
            taken.append(stake)
            short -= stake[0]
        if short <= 0:
            break
    kept = []
    for value, unit in reversed(taken):
        if short + value <= 0:
            short += value
        else:
            kept.append(unit)
    return kept


def _cheapest(stakes: list[Stake], needed: int) -> list[Stake]:
    """The subset with the smallest sum that is enough, or all if none is. Larger units first."""
    sums = [1]  # Bit n of sums[k] is set if some of the first k stakes add up to n.
    limit = (2 << (needed + stakes[0][0])) - 1
    for value, _unit in stakes:
        sums.append((sums[-1] | sums[-1] << value) & limit)
    enough = sums[-1] >> needed
    if not enough:
        return stakes
    total, chosen = needed + (enough & -enough).bit_length() - 1, []
    for count in range(len(stakes) - 1, -1, -1):
        if not sums[count] >> total & 1:
            chosen.append(stakes[count])
            total -= stakes[count][0]
    return chosen


def _first(stakes: list[Stake], needed: int, way: Sacrifice) -> list[Stake]:
    """As many as it takes, in order. For the fewest, the last is the smallest that will do."""
    chosen: list[Stake] = []
    for count, stake in enumerate(stakes):
        if stake[0] >= needed:
            if way is Sacrifice.FEWEST:
                stake = min(other for other in stakes[count:] if other[0] >= needed)
            return [*chosen, stake]
        chosen.append(stake)
        needed -= stake[0]
    return chosen
