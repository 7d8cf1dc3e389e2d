"""What a battle is fought on: its zones, who faces whom, a round's steps, and what footing adds.

Zones are numbered alike for both sides, and `RESERVE` is the one behind the front on any ground.
A ground holds no state, so pages can ask it about a battle that is long over.
"""

from typing import NamedTuple

from rulebook.battle.setup import CENTRE, FRONT, LEFT, POINTS, RESERVE, RIGHT, ZONES, Setup, Troop
from rulebook.sites import Depths, Entrance, Walls
from rulebook.tables import Rules

ATTACKER, DEFENDER = 0, 1
"""The sides of an assault or a dungeon."""
WALL, BREACH = CENTRE, LEFT
"""An assault's front zone, on either side, and the part of the besieger's that has a breach."""
FIRST_ENTRANCE = RESERVE + 1


class Step(NamedTuple):
    """One exchange of throws in a zone."""

    name: str
    needs: int
    idle: bool | None = None
    """Units whose `missile` is this take no part."""
    falls_back: bool = True
    """Loose units may."""
    engines: bool = False
    """These throw, and no unit does."""


class Ground:
    """The open field."""

    enclosed = False
    """Places limit its zones, and not leadership. An empty front is no defeat, and nobody
    pursues."""
    size = len(ZONES)
    front: tuple[int, ...] = FRONT
    unknown: frozenset[int] = frozenset()
    """Zones that the attacker has yet to learn of."""
    beside: tuple[tuple[int, ...], ...] = ((CENTRE,), (LEFT, RIGHT), (CENTRE,), ())
    """For each zone, those whose loss shakes it."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        table = rules.battle
        self.setup, self.rules = setup, rules
        self.steps: tuple[Step, ...] = (
            Step("shooting", table.shooting, idle=False),
            Step("melee", table.melee, idle=True),
        )
        order = FRONT if table.first_zone == "left" else FRONT[::-1]
        self.clashes = [(zone, RIGHT - zone) for zone in order]
        """The attacker's zone and the one that it faces, in the order in which they fight."""

    def zones(self, side: int) -> tuple[int, ...]:
        """All that a side has, the one behind the front last."""
        return (*self.front, RESERVE)

    def name(self, side: int, zone: int) -> str:
        return ZONES[zone]

    def entrance(self, zone: int) -> Entrance | None:
        return None

    def part_of(self, zone: int) -> int:
        """The zone with which this one fights and takes its losses."""
        return zone

    def places(self, side: int, zone: int) -> int | None:
        """How many units it holds, where the ground says."""
        return None

    def deploys_first(self, side: int) -> bool:
        return self.setup.hosts[side].surprised

    def defence(self, side: int) -> int:
        """What is added to all of a side's throws."""
        return 0

    def footing(self, side: int, troop: Troop, zone: int) -> int:
        """What is added to this unit's throws there."""
        return 0

    def points(self, side: int, troop: Troop, zone: int) -> int:
        """Its BR there, for striking and for taking hits."""
        return troop.points


class _Enclosed(Ground):
    enclosed = True

    def deploys_first(self, side: int) -> bool:
        return side == ATTACKER

    def defence(self, side: int) -> int:
        return self.rules.assault.defending if side == DEFENDER else 0

    def footing(self, side: int, troop: Troop, zone: int) -> int:
        climbs = side == ATTACKER and zone not in (BREACH, RESERVE)
        return self.rules.assault.climbing if climbs and not (troop.cavalry or troop.missile) else 0

    def points(self, side: int, troop: Troop, zone: int) -> int:
        table = self.rules.assault
        if zone in (BREACH, RESERVE) or troop.cavalry is (side == DEFENDER):
            return troop.points
        if side == DEFENDER:
            return troop.points + round(table.wall_br * POINTS)
        share = table.cavalry_share
        whole = -(-troop.points * share.numerator // (share.denominator * POINTS))
        return min(troop.points, whole * POINTS)


class Ramparts(_Enclosed):
    """An assault on a stronghold."""

    front = (BREACH, WALL)
    beside = ((),) * len(ZONES)

    def __init__(self, setup: Setup, rules: Rules, walls: Walls) -> None:
        self.setup, self.rules, self.walls = setup, rules, walls
        self.clashes = [(WALL, WALL)]
        self.steps = (
            Step("artillery", rules.assault.artillery, engines=True),
            Step("shooting", rules.battle.shooting, idle=False),
            Step("melee", rules.battle.melee, falls_back=False),
        )

    def zones(self, side: int) -> tuple[int, ...]:
        breached = side == ATTACKER and self.walls.breach_places
        return (BREACH, WALL, RESERVE) if breached else (WALL, RESERVE)

    def name(self, side: int, zone: int) -> str:
        if side == DEFENDER:
            return "interior" if zone == RESERVE else "walls"
        return {BREACH: "breaches", WALL: "assault", RESERVE: "reserve"}[zone]

    def part_of(self, zone: int) -> int:
        return WALL if zone == BREACH else zone

    def places(self, side: int, zone: int) -> int | None:
        return {WALL: self.walls.places, BREACH: self.walls.breach_places}.get(zone)


class Passages(_Enclosed):
    """A dungeon. Each entrance is a zone of both sides."""

    def __init__(self, setup: Setup, rules: Rules, depths: Depths) -> None:
        self.setup, self.rules = setup, rules
        self._entrances = dict(enumerate(depths.entrances, FIRST_ENTRANCE))
        self.size = FIRST_ENTRANCE + len(depths.entrances)
        self.front = tuple(self._entrances)
        self.unknown = frozenset(zone for zone, way in self._entrances.items() if not way.known)
        self.beside = ((),) * self.size
        self.clashes = [(zone, zone) for zone in self.front]
        self.steps = (Step("melee", rules.battle.melee, falls_back=False),)

    def name(self, side: int, zone: int) -> str:
        if zone == RESERVE:
            return "interior" if side == DEFENDER else "reserve"
        return "entrance"

    def entrance(self, zone: int) -> Entrance | None:
        return self._entrances.get(zone)

    def places(self, side: int, zone: int) -> int | None:
        return None if zone == RESERVE else 1


def ground_of(setup: Setup, rules: Rules) -> Ground:
    if setup.walls:
        return Ramparts(setup, rules, setup.walls)
    return Passages(setup, rules, setup.depths) if setup.depths else Ground(setup, rules)
