"""How a plan deploys. It is also the suggestion that a player starts from."""

from rulebook.battle.choices import Deployment
from rulebook.battle.field import Wing
from rulebook.battle.setup import CENTRE, FRONT, LEFT, OFF_FIELD, RESERVE, RIGHT, ZONES
from rulebook.plans import Plan, Share
from rulebook.tables import Rules


def suggest_deployment(wing: Wing, plan: Plan, rules: Rules) -> Deployment:
    troops, captains = wing.host.troops, wing.host.captains
    weights = {zone: 2 if ZONES[zone] == plan.weight else 1 for zone in (CENTRE, LEFT, RIGHT)}
    front = sorted((z for z in weights if z not in wing.host.denied), key=lambda z: -weights[z])
    fielded = sorted(
        (unit for unit, troop in enumerate(troops) if troop.on_field),
        key=lambda unit: -troops[unit].points,
    )
    fixed = {serial: zone for serial, zone in plan.posts if zone in (*front, RESERVE)}
    if all(fixed.get(troops[unit].division.serial) == RESERVE for unit in fielded):
        fixed = {}
    free = [unit for unit in fielded if troops[unit].division.serial not in fixed]
    if plan.held_back is not Share.NONE:
        free = free[: max(1, len(free) - plan.held_back.of(len(free)))]

    posts: dict[int, list[int]] = {zone: [] for zone in (*front, RESERVE)}
    spare = []
    for officer, captain in enumerate(captains):
        if captain.division in fixed and troops[captain.home].on_field:
            posts[fixed[captain.division]].append(officer)
        elif troops[captain.home].on_field:
            spare.append(officer)
    for officer in sorted(spare, key=lambda officer: -wing.officers[officer].leadership):
        manned = [zone for zone in front if posts[zone]]
        opened = sum(zone not in fixed.values() for zone in manned)
        bare = [zone for zone in front if not posts[zone]] if opened < len(free) else []
        narrowest = sorted(manned, key=lambda zone: wing.room(posts[zone], rules) / weights[zone])
        posts[(bare or narrowest or [RESERVE])[0]].append(officer)

    members: dict[int, list[int]] = {zone: [] for zone in posts}
    room = {zone: wing.room(posts[zone], rules) for zone in front}
    points = dict.fromkeys(posts, 0)
    # A hero in line stands where he is posted as an officer.
    for zone, officers in posts.items():
        members[zone] = [captains[n].home for n in officers if wing.host.in_line(n)]
        points[zone] = sum(troops[unit].points for unit in members[zone])
    soldiers = [unit for unit in fielded if not troops[unit].hero]
    for unit in sorted(soldiers, key=lambda unit: troops[unit].division.serial not in fixed):
        post = fixed.get(troops[unit].division.serial)
        wanted = front if unit in free else [post] if post in front else []
        zone = min(
            (zone for zone in wanted if len(members[zone]) < room[zone]),
            key=lambda zone: (bool(members[zone]) or not posts[zone], points[zone] / weights[zone]),
            default=RESERVE,
        )
        members[zone].append(unit)
        points[zone] += troops[unit].points

    zones = [OFF_FIELD] * len(troops)
    mounts = [captain.home for captain in captains]
    for zone, units in members.items():
        for unit in units:
            zones[unit] = zone
        # An officer's bonus is worth most on a strong unit, and a loose one would carry him off.
        manned = [unit for unit in units if not troops[unit].hero] or units
        horses = sorted(manned, key=lambda unit: troops[unit].loose) or [
            next(unit for held in FRONT for unit in members.get(held, ()))
        ]
        for count, officer in enumerate(n for n in posts[zone] if not wing.host.in_line(n)):
            mounts[officer] = horses[count % len(horses)]
    return Deployment(tuple(zones), tuple(mounts))
