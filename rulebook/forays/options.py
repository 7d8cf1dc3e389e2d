"""All that the fighter whose turn it is might try, each with the reason if he may not."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebook.forays import deeds
from rulebook.forays.arena import Arena, Man
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, GoingRound
from rulebook.forays.steps import Deed, Verb
from rulebook.refusal import Refusal


class Option(NamedTuple):
    deed: Deed
    bar: Refusal | None


def options(fray: Fray) -> list[Option]:
    arena, men = fray.arena, fray.acting
    tried = _candidates(arena, men[0]) if men else ()
    return [Option(deed, deeds.bar(arena, men, deed)) for deed in tried]


def _candidates(arena: Arena, man: Man) -> Iterator[Deed]:
    if man.place != AWAY:
        yield from _work(arena, man)
    goals = [*arena.places(), arena.new_rear(man.side), AWAY]
    yield from (Deed(Verb.MOVE, place=goal) for goal in goals if goal != man.place)
    if arena.ground.going_round is GoingRound.SIMPLE:
        far = (goal for goal in goals if man.place.faces(goal))
        yield from (Deed(Verb.GO_ROUND, place=goal) for goal in far)
    yield Deed(Verb.WAIT)


def _work(arena: Arena, man: Man) -> Iterator[Deed]:
    sheet, foes = man.sheet, arena.squads(1 - man.side)
    for item, weapon in enumerate(sheet.weapons):
        yield from (Deed(Verb.STRIKE, item, target) for target in foes)
        if weapon.shots:
            yield Deed(Verb.RELOAD, item)
    for item in range(len(sheet.splashes)):
        held = dict.fromkeys(squad.place for squad in foes)
        yield from (Deed(Verb.SPLASH, item, place=place) for place in held)
    for item in range(len(sheet.cures)):
        yield from (Deed(Verb.HEAL, item, target) for target in arena.squads(man.side))
