"""Whether a deed is allowed, and doing it."""

from collections.abc import Sized

from rulebook.forays import moving, striking
from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import AWAY
from rulebook.forays.log import Paused
from rulebook.forays.steps import Deed, Verb
from rulebook.refusal import Refusal

MOVES = (Verb.MOVE, Verb.GO_ROUND)


def able(men: list[Man], deed: Deed) -> list[Man]:
    """Those of a squad who have what the deed uses up, and as many as it asks for."""
    item = deed.item
    if deed.verb is Verb.STRIKE:
        men = [man for man in men if man.is_loaded(item)]
    elif deed.verb is Verb.SPLASH:
        men = [man for man in men if man.splashes[item]]
    elif deed.verb is Verb.HEAL:
        men = [man for man in men if man.cures[item]]
    elif deed.verb is Verb.RELOAD:
        men = [man for man in men if man.shots[item] < man.sheet.weapons[item].shots]
    return men[: deed.men]


def bar(arena: Arena, men: list[Man], deed: Deed) -> Refusal | None:
    """Why these men, whose turn it is, cannot do it."""
    verb, first = deed.verb, men[0]
    if not _is_whole(first, deed):
        return Refusal("no-such-deed")
    if verb is Verb.WAIT:
        return None
    if verb in MOVES:
        assert deed.place
        return moving.bar(arena, men, deed.place, verb is Verb.GO_ROUND)
    if first.place == AWAY:
        return Refusal("fled-can-only-return")
    ready = able(men, deed)
    if verb is Verb.STRIKE:
        assert deed.target
        return striking.bar(arena, (ready or men)[0], deed.item, deed.target)
    if not ready:
        return Refusal("loaded-already") if verb is Verb.RELOAD else Refusal("no-uses-left")
    if verb is Verb.SPLASH:
        return None if deed.place in arena.places() else Refusal("no-such-position")
    if verb is Verb.HEAL:
        assert deed.target
        hurt = striking.patient(arena, deed.target)
        if hurt is None or hurt.side != first.side:
            return Refusal("nobody-to-heal")
        return None if hurt.place == first.place else Refusal("healing-is-in-one-position")
    return None


def _is_whole(man: Man, deed: Deed) -> bool:
    sheet = man.sheet
    kits: dict[Verb, Sized] = {
        Verb.STRIKE: sheet.weapons,
        Verb.RELOAD: sheet.weapons,
        Verb.SPLASH: sheet.splashes,
        Verb.HEAL: sheet.cures,
    }
    return (
        (deed.verb not in kits or 0 <= deed.item < len(kits[deed.verb]))
        and (deed.target is not None or deed.verb not in (Verb.STRIKE, Verb.HEAL))
        and (deed.place is not None or deed.verb not in (*MOVES, Verb.SPLASH))
        and (deed.men is None or deed.men > 0)
    )


def do(arena: Arena, men: list[Man], deed: Deed) -> None:
    """It has passed `bar`, so at least one of them does it."""
    verb, men, target, place = deed.verb, able(men, deed), deed.target, deed.place
    if verb is Verb.STRIKE and target:
        striking.strike(arena, men, deed.item, target)
    elif verb in MOVES and place:
        moving.set_out(arena, men, place, verb is Verb.GO_ROUND)
    elif verb is Verb.SPLASH and place:
        for man in men:
            if man.hp > 0:
                striking.splash(arena, man, deed.item, place)
                if all(each.side == man.side for each in arena.at(place)):
                    break
    elif verb is Verb.HEAL and target:
        for man in men:
            if hurt := striking.patient(arena, target):
                striking.heal(arena, man, deed.item, hurt)
    else:
        for man in men:
            man.acted = True
            if verb is Verb.RELOAD:
                man.shots[deed.item], man.busy = man.sheet.weapons[deed.item].shots, True
        if men[0].place != AWAY:
            numbers = tuple(man.number for man in men)
            arena.log.append(Paused(arena.round, numbers, verb, deed.item))
