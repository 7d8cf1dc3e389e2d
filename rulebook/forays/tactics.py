"""The automatic tactic. It rolls no dice of its own, so it never shifts the fight's."""

from collections.abc import Container, Iterator
from math import ceil

from rulebook.forays import deeds, ways
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, Kind
from rulebook.forays.sheets import Reach
from rulebook.forays.steps import Deed, Verb
from rulebook.forays.survey import Survey, shoots

HEALS_AT = 3
LEAVES_AT = 4
"""A man is healed at a third of his hp, and a hero leaves at a quarter."""
CROWD = 3
"""So many enemies are worth a splash, however weak."""

Rated = tuple[float, Deed]
"""With the hp, roughly, that one man's deed takes from the enemy or gives to a friend."""


def play_on(fray: Fray, by_hand: Container[int] = ()) -> None:
    """Until it is over, or one of these bands must choose. A broken band has no choice."""
    while fray.acting and (
        (band := fray.acting[0].band) in fray.arena.broken or band not in by_hand
    ):
        fray.take(choose(fray))


def choose(fray: Fray) -> Deed:
    """The first of his wishes that the rules allow. One who has fled stays away."""
    arena, men = fray.arena, fray.acting
    wishes = () if men[0].place == AWAY else _wishes(Survey(arena, men))
    return next((deed for deed in wishes if not deeds.bar(arena, men, deed)), Deed(Verb.WAIT))


def _wishes(view: Survey) -> Iterator[Deed]:
    man = view.man
    if _wants_out(view):
        yield from ways.flight(view)
    splashes, cures = list(_splashes(view)), list(_cures(view))
    if not splashes and not cures and man.sheet.weapons:
        yield from _better_place(view)
    rated = [*splashes, *cures, *_strikes(view)]
    yield from (deed for _worth, deed in sorted(rated, key=lambda each: -each[0]))
    for item in range(len(man.sheet.weapons)):
        if not man.is_loaded(item):
            yield Deed(Verb.RELOAD, item)
    if any(man.cures):
        for squad, men in view.friends.items():
            if any(each.hp * HEALS_AT <= each.sheet.hp and not each.goal for each in men):
                yield from ways.towards(view, squad.place)
    if man.sheet.weapons and not _holds_back(view):
        yield from ways.approach(view)


def _wants_out(view: Survey) -> bool:
    """A badly hurt hero stays to heal himself, or if one blow may end the fight."""
    man, sheet = view.man, view.man.sheet
    if man.band in view.arena.broken:
        return True
    if not sheet.weapons and not any(man.splashes):
        return not (any(man.cures) and any(men[0].sheet.weapons for men in view.friends.values()))
    if view.band.officer is None or man.hp * LEAVES_AT > sheet.hp or any(man.cures):
        return False
    foes = [foe for men in view.foes.values() for foe in men]
    return len(foes) > 1 or all(foes[0].hp > weapon.damage.mean for weapon in sheet.weapons)


def _better_place(view: Survey) -> Iterator[Deed]:
    """Moves that are worth more than the blow that he could strike from here."""
    if _is_archer(view):
        yield from ways.shelter(view)
        if ways.shoots_in_vain(view):
            yield from ways.approach(view)
    else:
        yield from ways.detachment(view)
        if shoots(view.man.sheet) and not view.foes_at(view.man.place):
            yield from ways.approach(view)


def _is_archer(view: Survey) -> bool:
    """He was put in a rear with something to shoot, or has nothing better for melee."""
    sheet = view.man.sheet
    best = max(sheet.weapons, key=lambda each: (each.damage.mean, each.reach is not Reach.MELEE))
    return shoots(sheet) and (view.band.start.kind is Kind.REAR or best.reach is not Reach.MELEE)


def _holds_back(view: Survey) -> bool:
    """One who was put in a rear with splashes keeps out of a melee that friends are fighting."""
    if view.band.start.kind is not Kind.REAR or not any(view.man.splashes):
        return False
    return any(view.ours[place] for place in view.theirs)


def _strikes(view: Survey) -> Iterator[Rated]:
    """Of equal targets, those in his own position come first, and then the weakest."""
    here = view.man.place
    weakest = {squad: min(man.hp for man in men) for squad, men in view.foes.items()}
    for blow in sorted(view.blows(here), key=lambda b: (b.target.place != here, weakest[b.target])):
        yield blow.worth, Deed(Verb.STRIKE, blow.weapon, blow.target)


def _splashes(view: Survey) -> Iterator[Rated]:
    """Never on a friend, nor on a few who would waste it, unless he has nothing else."""
    man = view.man
    for item, splash in enumerate(man.sheet.splashes):
        if not any(each.splashes[item] for each in view.men):
            continue
        damage, ours = splash.amount.mean, {squad.place for squad in view.friends}
        for place in dict.fromkeys(s.place for s in view.foes if s.place not in ours):
            caught = [foe.hp for foe in view.foes_at(place)]
            worth = sum(min(hp, damage) for hp in caught)
            if worth >= damage or len(caught) >= CROWD or not man.sheet.weapons:
                throwers = min(len(view.men), ceil(min(caught) / damage))
                yield worth, Deed(Verb.SPLASH, item, place=place, men=throwers)


def _cures(view: Survey) -> Iterator[Rated]:
    for item, cure in enumerate(view.man.sheet.cures):
        if not any(each.cures[item] for each in view.men):
            continue
        for squad, men in view.friends.items():
            hurt = sum(each.hp * HEALS_AT <= each.sheet.hp for each in men)
            if hurt and squad.place == view.man.place:
                yield cure.amount.mean, Deed(Verb.HEAL, item, squad, men=hurt)
