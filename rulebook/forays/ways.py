"""Where the tactic would move a squad. Each function offers moves, the best first, and the rules
may refuse any of them."""

from collections.abc import Iterator

from rulebook.forays import moving
from rulebook.forays.ground import AWAY, FLANKS, FRONT, Place
from rulebook.forays.steps import Deed, Verb
from rulebook.forays.survey import Survey, shoots

POOR_CHANCE = 0.15
ODDS_KEPT = 2
"""A melee spares men only while it keeps this many for each enemy."""
SHELTER = 1.5
"""How much cover adds to a position's worth, under fire."""
HORIZON = 8
"""The rounds in which a better position must repay the walk."""
MOST_SHIFTS = 2
"""An archer who has moved this often seeks no better position, so that two cannot dance."""


def _cost(view: Survey, goal: Place) -> int:
    here = view.man.place
    return moving.actions(view.arena, here, goal, round_about=here.faces(goal))


def towards(view: Survey, goal: Place, men: int | None = None) -> Iterator[Deed]:
    """Between the sides' rears it keeps clear of a front that has enemies."""
    if not view.man.place.faces(goal):
        yield Deed(Verb.MOVE, place=goal, men=men)
        return
    if view.theirs[FRONT]:
        yield Deed(Verb.GO_ROUND, place=goal, men=men)
        for flank in sorted(FLANKS, key=lambda flank: (_cost(view, flank), view.theirs[flank])):
            yield Deed(Verb.MOVE, place=flank, men=men)
    yield Deed(Verb.MOVE, place=FRONT, men=men)


def flight(view: Survey) -> Iterator[Deed]:
    arena, side = view.arena, view.man.side
    if arena.ground.is_exit(view.man.place, side):
        yield Deed(Verb.MOVE, place=AWAY)
        return
    rears = (place for place in (*arena.places(), arena.new_rear(side)) if place.is_rear_of(side))

    def danger(place: Place) -> tuple[int, int]:
        return view.theirs[place], _cost(view, place) + moving.actions(arena, place, AWAY, False)

    if (goal := min(filter(arena.ground.has, rears), key=danger, default=None)) is not None:
        yield from towards(view, goal)


def approach(view: Survey) -> Iterator[Deed]:
    """To the nearest enemies whom our side does not yet outnumber. Nobody leaves a position to
    which an enemy is coming, so two who seek each other meet."""
    if view.theirs and not view.theirs[view.man.place]:
        goal = min(view.theirs, key=lambda p: (view.ours[p] > view.theirs[p], _cost(view, p)))
        yield from towards(view, goal)


def detachment(view: Survey) -> Iterator[Deed]:
    """Those whom a melee can spare go for shooters whom nobody troubles."""
    here = view.man.place
    loose = [
        squad.place
        for squad, men in view.foes.items()
        if shoots(men[0].sheet) and view.theirs[squad.place] and not view.ours[squad.place]
    ]
    if not loose or not view.theirs[here]:
        return
    ours, theirs = ([m for m in at(here) if not m.goal] for at in (view.friends_at, view.foes_at))
    spare_hp = sum(man.hp for man in ours) - ODDS_KEPT * sum(man.hp for man in theirs)
    spare = min(len(ours) - ODDS_KEPT * view.theirs[here], spare_hp // view.man.hp)
    if spare > 0:
        yield from towards(view, min(loose, key=lambda place: _cost(view, place)), spare)


def shelter(view: Survey) -> Iterator[Deed]:
    """To cover or a height that no enemy has, if it shoots so much better or more safely."""
    arena, here = view.arena, view.man.place
    if view.theirs[here] or view.man.moves >= MOST_SHIFTS:
        return
    under_fire = any(shoots(men[0].sheet) for men in view.foes.values())
    horizon = min(HORIZON, arena.setup.rounds - arena.round + 1)

    def worth(place: Place) -> float:
        feature, shot = arena.ground.at(place), view.best_shot(place)
        safety = SHELTER if under_fire and (feature.cover or feature.overlooks) else 1
        rounds = horizon - (_cost(view, place) if place != here else 0)
        return shot.worth * safety * rounds if shot else 0

    free = [
        each.place
        for each in arena.ground.features
        if not view.theirs[each.place] and not each.place.is_rear_of(1 - view.man.side)
    ]
    if free and (best := max([here, *free], key=worth)) != here:
        yield Deed(Verb.MOVE, place=best)


def shoots_in_vain(view: Survey) -> bool:
    """He hardly ever hits from here, and would do twice as well among the enemy."""
    shot = view.best_shot(view.man.place)
    if shot is None or shot.chance > POOR_CHANCE:
        return False
    return max(blow.worth for blow in view.blows(None)) >= 2 * shot.worth
