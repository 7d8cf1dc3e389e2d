"""Changing position, going round, fleeing and returning."""

from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import AWAY, FRONT, GoingRound, Ground, Kind, Place
from rulebook.forays.log import Arrived, SetOut
from rulebook.refusal import Refusal


def balance(arena: Arena, place: Place, side: int) -> tuple[int, int]:
    """Ours and theirs, as counted for leaving. Those who have set out count no longer."""
    ours = theirs = 0
    for man in arena.at(place):
        if man.goal is None:
            ours += man.side == side
            theirs += man.side != side and not man.busy
    return ours, theirs


def free_to_leave(arena: Arena, men: list[Man]) -> int:
    """How many of a squad's men their position lets go, counting again after each."""
    first = men[0]
    if first.sheet.nimble or first.place.kind in (Kind.FLANK, Kind.AWAY):
        return len(men)
    ours, theirs = balance(arena, first.place, first.side)
    return max(0, min(len(men), ours - theirs))


def bar(arena: Arena, men: list[Man], goal: Place, round_about: bool) -> Refusal | None:
    """Why none of them can make this move."""
    if refusal := _no_way(arena, men[0], goal, round_about):
        return refusal
    if not free_to_leave(arena, men):
        ours, theirs = balance(arena, men[0].place, men[0].side)
        return Refusal("held", ours=ours, theirs=theirs)
    return None


def _no_way(arena: Arena, man: Man, goal: Place, round_about: bool) -> Refusal | None:
    ground, origin = arena.ground, man.place
    if round_about and not ground.allows(GoingRound.SIMPLE):
        return Refusal("no-flanking-move")
    if round_about and not origin.faces(goal):
        return Refusal("flanking-is-between-rears")
    if goal == origin:
        return Refusal("in-that-position-already")
    if goal == AWAY:
        return _no_flight(ground, man)
    if not ground.has(goal) and goal.is_rear_of(man.side):
        return _no_rear(ground, man.side)
    if not ground.has(goal) or (goal not in arena.places() and goal != arena.new_rear(man.side)):
        return Refusal("no-such-position")
    if origin == AWAY and not ground.is_exit(goal, man.side):
        return Refusal("return-is-to-own-rear")
    if round_about or not origin.faces(goal):
        return None
    if ground.allows(GoingRound.FULL):
        return Refusal("goes-by-the-front-or-a-flank")
    return Refusal("goes-by-the-front")


def _no_rear(ground: Ground, side: int) -> Refusal:
    if ground.room:
        return Refusal("ground-room")
    if ground.dead_end == side:
        return Refusal("no-rear-in-a-dead-end")
    return Refusal("no-more-rears", most=ground.rears(side))


def _no_flight(ground: Ground, man: Man) -> Refusal | None:
    if ground.dead_end == man.side:
        return Refusal("no-flight-from-a-dead-end")
    if ground.is_exit(man.place, man.side):
        return None
    return Refusal("room-is-closed") if ground.room else Refusal("flight-is-from-own-rear")


def actions(arena: Arena, origin: Place, goal: Place, round_about: bool) -> int:
    """The costs of the way, a height and storeys do not add up: the greatest counts."""
    table, here, there = arena.table, arena.ground.at(origin), arena.ground.at(goal)
    way = table.flanking_actions if round_about else (origin.kind, goal) != (Kind.FLANK, FRONT)
    climb = table.height_actions * (here.height or there.height)
    each = table.lift_storeys if arena.ground.lift else 1
    return max(int(way), climb, -(-abs(here.storey - there.storey) // each))


def set_out(arena: Arena, men: list[Man], goal: Place, round_about: bool) -> None:
    """A move that costs nothing is made at once, and leaves them their action."""
    movers, origin = men[: free_to_leave(arena, men)], men[0].place
    cost = actions(arena, origin, goal, round_about)
    for man in movers:
        man.moves += 1
        if cost:
            man.goal, man.delay, man.acted = goal, cost - 1, True
            man.going_round, man.waylaid = round_about, man.waylaid and not round_about
        else:
            man.put(goal)
    numbers = tuple(man.number for man in movers)
    arena.log.append(SetOut(arena.round, numbers, origin, goal, cost, round_about))


def travel(arena: Arena, band: int) -> None:
    """As a band's turn starts, its movers arrive or spend it on the way."""
    come: dict[Place, list[int]] = {}
    for man in arena.bands[band]:
        if man.goal is None or man.hp <= 0:
            continue
        if man.delay:
            man.delay, man.acted = man.delay - 1, True
        else:
            come.setdefault(man.goal, []).append(man.number)
            man.put(man.goal)
    arena.log += (Arrived(arena.round, tuple(men), place) for place, men in come.items())
