"""The campaigns that are measured.

Each army shuttles up and down a lane of its own, between lanes of other domains. So no battle
ever stops one, and every army has enemies to scout on both sides. Only in a `Skirmish` do
some of them meet.
"""

from dataclasses import dataclass
from random import Random
from typing import Any

from rulebook.hexes import Hex

DOMAINS = 12
PLAYERS = 20
CAMPAIGNS = 200
TERRAIN = ["grassland"] * 4 + ["scrubland", "hills", "hills", "forest", "forest", "mountains"]
TROOPS = ["human-light-infantry", "human-bowman", "human-slinger"]
STANCES = ["offensive", "defensive"]
# More hexes than an army can march in a week.
ROUTE = 30


@dataclass(frozen=True)
class War:
    columns: int
    rows: int
    lanes_across: int
    lanes_down: int

    @property
    def armies(self) -> int:
        return self.lanes_across * self.lanes_down

    def name(self, place: Hex) -> str:
        digits = 2 if max(self.columns, self.rows) < 100 else 3
        return f"{place.column:0{digits}}{place.row:0{digits}}"

    def route_from(self, start: Hex) -> tuple[Hex, ...]:
        """Every hex is a waypoint, so that no quicker way leads out of the lane."""
        length = self.rows // self.lanes_down
        top = (start.row - 1) // length * length + 1
        lap = [*range(top, top + length), *range(top + length - 2, top, -1)]
        here = lap.index(start.row)
        return tuple(Hex(start.column, lap[(here + n) % len(lap)]) for n in range(1, ROUTE + 1))

    def scenario(self) -> dict[str, Any]:
        chance = Random(1)
        columns, rows = range(1, self.columns + 1), range(1, self.rows + 1)
        hexes = {self.name(Hex(c, r)): chance.choice(TERRAIN) for c in columns for r in rows}
        roads = [[self.name(Hex(c, r)) for r in rows] for c in columns[::8]]
        rivers = [[self.name(Hex(c, r)) for c in columns] for r in rows[5::16]]
        size = {"columns": self.columns, "rows": self.rows, "terrain": "grassland"}
        armies = [self._army(number, chance) for number in range(self.armies)]
        return {
            "format": "sunset-scenario/1",
            "slug": "war",
            "name": "War",
            "gm": "gm",
            "dice_seed": "benchmark",
            "map": {**size, "hexes": hexes, "roads": roads, "rivers": rivers},
            "domains": [self._domain(n, armies[n::DOMAINS]) for n in range(DOMAINS)],
        }

    def _army(self, number: int, chance: Random) -> dict[str, Any]:
        band, column = divmod(number, self.lanes_across)
        length = self.rows // self.lanes_down
        return {
            "name": f"Army {number + 1}",
            "hex": self.name(Hex(column + 1, band * length + chance.randint(1, length))),
            "stance": chance.choice(STANCES),
            "divisions": [
                {"name": f"Division {n}", "units": [{"type": troop, "count": 4}]}
                for n, troop in enumerate(TROOPS, start=1)
            ],
        }

    def _domain(self, number: int, armies: list[dict[str, Any]]) -> dict[str, Any]:
        left, top = number % 4 * (self.columns // 4), number // 4 * (self.rows // 3)
        land = [self.name(Hex(left + c, top + r)) for c in range(2, 8) for r in range(2, 10)]
        return {
            "name": f"Domain {number + 1}",
            "player": f"player-{number + 1}",
            "hexes": land,
            "strongholds": [{"name": f"Keep {number + 1}", "hex": land[20], "value": 75_000}],
            "armies": armies,
        }


class Skirmish(War):
    """In each of the first four pairs of lanes, one army stands and its neighbour attacks it.

    Two attack in the first week, and two wait for `second_attacks`.
    """

    def numbered(self, number: int) -> dict[str, Any]:
        """With dice and people of its own."""
        scenario = self.scenario()
        for domain in scenario["domains"]:
            domain["player"] += f"-{number}"
        return scenario | {"slug": f"war-{number}", "gm": f"gm-{number}", "dice_seed": f"{number}"}

    def second_attacks(self) -> dict[str, Hex]:
        return {f"Army {lane}": Hex(lane + 1, 12) for lane in (5, 7)}

    def _army(self, number: int, chance: Random) -> dict[str, Any]:
        army, lane = super()._army(number, chance), number + 1
        if lane > 8:
            start = Hex(int(army["hex"][:2]), int(army["hex"][2:]))
            return army | {"route": list(map(self.name, self.route_from(start)))}
        army |= {"hex": self.name(Hex(lane, 9 if lane % 2 else 12)), "stance": "offensive"}
        return army | ({"route": [self.name(Hex(lane + 1, 12))]} if lane in (1, 3) else {})


class RealmAtWar(War):
    """With both switches on. Every other lane has a base, and the rest must reach one or loot.

    For each 20 armies that march, two more sit out a siege, in the column beyond the lanes.
    """

    def scenario(self) -> dict[str, Any]:
        scenario = super().scenario() | {"options": {"treasury": True, "supply": True}}
        domains = scenario["domains"]
        for domain in domains:
            domain |= {"families": 100 * self.armies, "gold": 2000 * self.armies}
            domain["strongholds"] += [
                {"name": f"Base of {army['name']}", "hex": army["hex"], "value": 30_000}
                for army in domain["armies"][::2]
                if army["hex"] != domain["strongholds"][0]["hex"]
            ]
        for number in range(self.armies // 20):
            holder, besieger = (domains[(number + n) % DOMAINS] for n in (0, 1))
            place = self.name(Hex(self.columns, 1 + number * 4))
            holder["strongholds"].append({"name": place, "hex": place, "value": 80_000})
            holder["armies"].append(self._camp(f"Garrison {place}", place, 1, garrison=True))
            work = {"tasks": ["blockade", "lines", "bombard", "mine"]}
            engines = {"engines": {"light-catapult": 2}}
            besieger["armies"].append(self._camp(f"Camp {place}", place, 8, **work, **engines))
            camp = self.name(Hex(self.columns, 2 + number * 4))
            besieger["strongholds"].append({"name": camp, "hex": camp, "value": 10_000})
        return scenario

    def _army(self, number: int, chance: Random) -> dict[str, Any]:
        return super()._army(number, chance) | {"foraging": "loot"}

    def _camp(self, name: str, place: str, divisions: int, **more: Any) -> dict[str, Any]:
        units = [{"type": TROOPS[0], "count": 8}]
        parts = [{"name": f"Division {n + 1}", "units": units} for n in range(divisions)]
        return {"name": name, "hex": place, "divisions": parts, **more}


SKIRMISH = Skirmish(32, 48, 10, 2)
WARS = {
    "60": War(32, 48, 30, 2),
    "600": War(100, 150, 100, 6),
    "60-realm": RealmAtWar(32, 48, 30, 2),
    "600-realm": RealmAtWar(102, 150, 100, 6),
}
