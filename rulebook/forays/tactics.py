"""The automatic tactic. It rolls no dice of its own, so it never shifts the fight's."""

from collections.abc import Container

from rulebook.forays import striking
from rulebook.forays.arena import Arena, Man
from rulebook.forays.deeds import MOVES
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, FRONT
from rulebook.forays.options import options
from rulebook.forays.steps import Deed, Verb


def play_on(fray: Fray, by_hand: Container[int] = ()) -> None:
    """Until it is over, or one of these bands must choose. A broken band has no choice."""
    while fray.acting and (
        (band := fray.acting[0].band) in fray.arena.broken or band not in by_hand
    ):
        fray.take(choose(fray))


def choose(fray: Fray) -> Deed:
    arena, man = fray.arena, fray.acting[0]
    allowed = [deed for deed, bar in options(fray) if bar is None]
    moves = [deed for deed in allowed if deed.verb in MOVES]
    if man.band in arena.broken and (way := _flight(man, moves)):
        return way
    best = max(allowed, key=lambda deed: _worth(arena, man, deed))
    if _worth(arena, man, best) > 0:
        return best
    return (man.place != AWAY and _approach(arena, man, moves)) or Deed(Verb.WAIT)


def _flight(man: Man, moves: list[Deed]) -> Deed | None:
    def distance(deed: Deed) -> int:
        assert deed.place
        return [deed.place == AWAY, deed.place.is_rear_of(man.side), True].index(True)

    ways = [deed for deed in moves if distance(deed) < 2 or deed.place == FRONT != man.place]
    return min(ways, key=distance, default=None)


def _approach(arena: Arena, man: Man, moves: list[Deed]) -> Deed | None:
    coming = {foe.goal or foe.place for foe in arena.men if foe.side != man.side and foe.fighting}
    if man.place in coming:
        return None
    direct = (deed for deed in moves if deed.place in coming and deed.place != AWAY)
    return next(direct, None) or next((deed for deed in moves if deed.place == FRONT), None)


def _worth(arena: Arena, man: Man, deed: Deed) -> float:
    """Roughly, the hp that it takes from the enemy or gives to a friend."""
    sheet = man.sheet
    if deed.verb is Verb.STRIKE and deed.target:
        weapon, foe = sheet.weapons[deed.item], arena.setup.bands[deed.target.band].sheet
        found = striking.modifiers(arena, weapon.reach, man.place, deed.target.place)
        faces = striking.D20 + 1 - (sheet.attack + foe.ac - sum(found.values()))
        return min(19, max(1, faces)) / striking.D20 * weapon.damage.mean
    if deed.verb is Verb.SPLASH and deed.place:
        caught, damage = arena.at(deed.place), sheet.splashes[deed.item].amount.mean
        if all(each.side != man.side for each in caught):
            return sum(min(each.hp, damage) for each in caught)
    if deed.verb is Verb.HEAL and deed.target:
        hurt = striking.patient(arena, deed.target)
        if hurt and hurt.hp * 3 <= hurt.sheet.hp:
            return sheet.cures[deed.item].amount.mean
    return 0.01 if deed.verb is Verb.RELOAD and not man.is_loaded(deed.item) else 0
