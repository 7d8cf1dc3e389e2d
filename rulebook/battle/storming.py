"""How a plan fills the places on the walls, before them, and at a dungeon's entrances."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from rulebook.battle.choices import Deployment
from rulebook.battle.field import Field, Fighter, Wing
from rulebook.battle.grounds import BREACH, WALL
from rulebook.battle.setup import OFF_FIELD, RESERVE
from rulebook.plans import Commit, Plan


def man_places(field: Field, wing: Wing, plan: Plan) -> Deployment:
    """A plan's flanks mean nothing here. What it keeps in reserve stays there."""
    fielded = [fighter for fighter in wing.fighters if fighter.troop.on_field]
    kept = {serial for serial, zone in plan.posts if zone == RESERVE}
    free = [f for f in fielded if f.troop.division.serial not in kept] or fielded
    most = max(1, len(free) - plan.held_back.of(len(free)))
    posts = dict(_send(field, wing, free, _vacancies(field, wing)[:most]))
    zones = [posts.get(f.index, RESERVE) if f.troop.on_field else OFF_FIELD for f in wing.fighters]
    # The leader steadies his men only while he lives, so he stays behind if anybody does.
    soldiers = [fighter for fighter in fielded if not fighter.troop.hero]
    behind = [f.index for f in soldiers if f.index not in posts]
    ranked = sorted(soldiers, key=lambda f: (f.index not in posts, f.troop.loose, -f.points))
    horses = cycle(fighter.index for fighter in ranked)
    mounts = []
    for officer, captain in enumerate(wing.host.captains):
        if wing.host.in_line(officer) or not wing.host.troops[captain.home].on_field:
            mounts.append(captain.home)
        else:
            mounts.append(behind[0] if behind and not officer else next(horses))
    return Deployment(tuple(zones), tuple(mounts))


def relieve(
    field: Field, wing: Wing, plan: Plan, fresh: list[Fighter], most: int, shaken: int
) -> list[tuple[int, int]]:
    """Moves from the reserve. Only an empty zone is filled before the shaken are regrouped."""
    vacant, front = _vacancies(field, wing), wing.has_front()
    if front and plan.commit is Commit.LAST:
        return []
    empty = len({field.ground.part_of(zone) for zone in vacant if not wing.zones[zone]})
    more = most - shaken if plan.commit is Commit.AT_ONCE or not front else 0
    return list(_send(field, wing, fresh, vacant[: min(most, max(empty, more))]))


def _vacancies(field: Field, wing: Wing) -> list[int]:
    """A zone for each free place that the side could fill: breaches first, and those that face
    the enemy before those that do not."""
    ground, enemy = field.ground, field.wings[1 - wing.index]
    taken = Counter(fighter.zone for fighter in wing.on_field())
    front = [zone for zone in field.open_zones(wing.index) if zone != RESERVE]
    front.sort(key=lambda zone: (not enemy.zones[ground.part_of(zone)], zone in field.unknown))
    return [
        zone
        for zone in front
        for _place in range(
            min(len(wing.fighters), (ground.places(wing.index, zone) or 0) - taken[zone])
        )
    ]


def _send(
    field: Field, wing: Wing, units: list[Fighter], places: list[int]
) -> Iterator[tuple[int, int]]:
    """The best unit for each place. A breach goes to one that gains most by it."""
    left = units
    for zone, count in Counter(places).items():
        worth = {unit: _worth(field, wing, unit, zone) for unit in left}
        gain = {u: worth[u] - _worth(field, wing, u, WALL) if zone == BREACH else 0 for u in left}
        ranked = sorted((-gain[u], -worth[u], n) for n, u in enumerate(left))
        left = [left[n] for _gain, _value, n in ranked]
        yield from ((unit.index, zone) for unit in left[:count])
        left = left[count:]


def _worth(field: Field, wing: Wing, fighter: Fighter, zone: int) -> int:
    """In proportion to the hits that it would score there in a round."""
    ground, troop, side = field.ground, fighter.troop, wing.index
    best = field.table.die + 1 + ground.defence(side) + ground.footing(side, troop, zone)
    faces = sum(
        max(1, best - step.needs)
        for step in ground.steps
        if not step.engines and troop.missile is not step.idle
    )
    return faces * ground.points(side, troop, zone)
