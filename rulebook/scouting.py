"""Scouting rolls: who rolls against whom, and with what modifiers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rulebook.armies import Army
from rulebook.bands import look_up
from rulebook.dice import Stream
from rulebook.forces import Force, gather
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.tables import Rules
from rulebook.terms import Result
from rulebook.treaties import Treaties


@dataclass(frozen=True, slots=True)
class Roll:
    dice: tuple[int, ...]
    modifiers: dict[str, int]
    """Only those that are not zero."""
    total: int
    result: Result


UNROLLED = Roll((), {}, 0, Result.MARGINAL)
"""Of a side that needs no scouts to know of its enemy."""

GM_MODIFIER = "gm:"
"""What the name of a `Favour` begins with among a roll's modifiers."""
_NEVER = 10**9


@dataclass(frozen=True)
class Favour:
    """A modifier that the GM gives for a spy, a stratagem or magic. None is any domain."""

    name: str
    value: int
    observer: int | None
    target: int | None
    first_day: int
    last_day: int
    raid: str = ""
    """The key of the raid on scouts that earned it. Such a one is spent by its first roll."""


def won_by_raid(key: str, name: str, bonus: int, raider: int, target: int, day: int) -> Favour:
    return Favour(name, bonus, raider, target, day, _NEVER, key)


def unspent(favours: Iterable[Favour], observer: int, target: int) -> tuple[Favour, ...]:
    """Those that are left after this roll."""
    return tuple(f for f in favours if not f.raid or (f.observer, f.target) != (observer, target))


def favoured(favours: Iterable[Favour], observer: int, target: int, day: int) -> dict[str, int]:
    found: defaultdict[str, int] = defaultdict(int)
    for favour in favours:
        ours = favour.observer in (None, observer) and favour.target in (None, target)
        if ours and favour.first_day <= day <= favour.last_day:
            found["raid" if favour.raid else GM_MODIFIER + favour.name] += favour.value
    return {name: value for name, value in found.items() if value}


def weekly_pairs(
    armies: Iterable[Army], rules: Rules, treaties: Treaties | None = None
) -> list[tuple[Force, Force]]:
    """Each observer with each force that it has in range, of another domain and not allied."""
    forces = gather(armies, lambda army: army.hex.region, rules)
    by_region = defaultdict(list)
    for force in forces:
        by_region[force.region].append(force)
    pairs = [
        (observer, target)
        for target in forces
        for region in target.region.within(look_up(rules.scouting.range, target.men))
        for observer in by_region.get(region, ())
        if observer.domain != target.domain
    ]
    if treaties and treaties.pacts:
        pairs = [pair for pair in pairs if pair[1].domain not in treaties.allies_of(pair[0].domain)]
    return sorted(pairs, key=lambda pair: (pair[0].largest.serial, pair[1].largest.serial))


def hexes_apart(observer: Force, target: Force) -> int:
    """From the observer's nearest army to the target's largest."""
    return min(army.hex.distance(target.hex) for army in observer.armies)


def modifiers(
    observer: Force, target: Force, land: HexMap, owners: Mapping[Hex, int], rules: Rules
) -> dict[str, int]:
    table = rules.scouting
    regions = observer.region.distance(target.region)
    close = {0: table.same_hex, 1: table.adjacent_hex}
    strategy = observer.largest.leader.strategy - target.largest.leader.strategy
    found = {
        "size": look_up(table.size, target.men),
        "distance": close.get(hexes_apart(observer, target), table.per_region * regions),
        "leaders": _sign(strategy) * table.better_leader,
        "terrain": rules.terrain[land.terrain_at(target.hex)].scouting,
    }
    if regions <= table.cavalry_regions:
        ours, theirs = observer.cavalry_units, target.cavalry_units
        found["scouts"] = look_up(table.scouts, rules.count_as("company", ours))
        found["screen"] = look_up(table.screen, rules.count_as("company", theirs))
        found["cavalry"] = _sign(ours - theirs) * table.more_cavalry
    owner = owners.get(target.hex)
    if owner in observer.domains:
        found["home_ground"] = table.home_ground
    elif owner in target.domains:
        found["home_ground"] = -table.home_ground
    return {name: value for name, value in found.items() if value}


def roll_scouting(modifiers: dict[str, int], rules: Rules, stream: Stream) -> Roll:
    table = rules.scouting
    dice = tuple(stream.roll(table.die) for _ in range(table.dice))
    total = sum(dice) + sum(modifiers.values())
    return Roll(dice, modifiers, total, look_up(table.results, total))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
