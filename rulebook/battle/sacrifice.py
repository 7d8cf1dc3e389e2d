"""Which units a plan gives up to hits."""

from collections.abc import Sequence

from rulebook.battle.combat import toughness
from rulebook.battle.field import Field, Fighter
from rulebook.plans import Sacrifice

Stake = tuple[int, int]
"""The points of hits that a unit pays for, and the unit."""


def choose_losses(field: Field, units: Sequence[Fighter], needed: int, way: Sacrifice) -> list[int]:
    """Units that pay for `needed` points, none of them spare. Officers go only if they must."""
    if way is Sacrifice.LEAST_BR:
        return [unit for _value, unit in _least_br(field, units, needed)]
    taken: list[Stake] = []
    short = needed
    for led in (False, True):
        if short > 0:
            tier = [(toughness(field, f), f.index) for f in units if f.led is led]
            tier.sort(reverse=way is Sacrifice.FEWEST)
            taken += _first(tier, short, way)
            short = needed - _paid(taken)
    kept = []
    for value, unit in reversed(taken):
        if short + value <= 0:
            short += value
        else:
            kept.append(unit)
    return kept


def _paid(stakes: Sequence[Stake]) -> int:
    return sum([value for value, _unit in stakes])


def _least_br(field: Field, units: Sequence[Fighter], needed: int) -> list[Stake]:
    """The fewest officers' units lost, then the fewest driven back, then the least BR destroyed."""
    loose: list[Stake] = []  # In front these only fall back.
    solid: list[Stake] = []
    led, plain = [], 0
    for fighter in units:
        value = toughness(field, fighter)
        if fighter.led:
            led.append((value, fighter))
        else:
            (loose if value < fighter.points else solid).append((value, fighter.index))
            plain += value
    loose.sort(reverse=True)
    solid.sort(reverse=True)
    if plain >= needed:
        return _without_officers(loose, solid, needed)[1]
    # For each sum that officers' units can pay, the cheapest way to pay it.
    ways: dict[int, tuple[int, int, int, list[Stake]]] = {0: (0, 0, 0, [])}
    for value, fighter in led:
        dies = value == fighter.points
        for paid, (lost, driven, cost, stakes) in list(ways.items()):
            more = [*stakes, (value, fighter.index)]
            way = (lost + dies, driven + (not dies), cost + value * dies, more)
            if paid < needed and (paid + value not in ways or way < ways[paid + value]):
                ways[paid + value] = way
    options = []
    for paid, (lost, driven, cost, stakes) in ways.items():
        if paid + plain >= needed:
            destroyed, others = _without_officers(loose, solid, needed - paid)
            options.append((lost, driven, cost + destroyed, stakes + others))
    return min(options)[3]


def _without_officers(
    loose: list[Stake], solid: list[Stake], needed: int
) -> tuple[int, list[Stake]]:
    """The least that must be destroyed, and the units: loose ones pay all that they can."""
    dead = _cheapest(solid, needed - _paid(loose))
    cost = _paid(dead)
    return cost, dead + _cheapest(loose, needed - cost)


def _cheapest(stakes: list[Stake], needed: int) -> list[Stake]:
    """The subset with the smallest sum that is enough, which all of them are. Larger first."""
    if needed <= 0:
        return []
    sums = [1]  # Bit n of sums[k] is set if some of the first k stakes add up to n.
    limit = (2 << (needed + stakes[0][0])) - 1
    for value, _unit in stakes:
        sums.append((sums[-1] | sums[-1] << value) & limit)
    enough = sums[-1] >> needed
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
