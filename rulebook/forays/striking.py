"""Blows, shots, splashes and healing, and the morale tests that losses bring."""

from collections.abc import Iterator

from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import FRONT, Kind, Place
from rulebook.forays.log import Caught, Healed, Splashed, Struck, Tested
from rulebook.forays.sheets import Reach
from rulebook.forays.steps import Squad
from rulebook.refusal import Refusal

D20 = 20


def modifiers(arena: Arena, reach: Reach, origin: Place, goal: Place) -> dict[str, int]:
    """A height spares a shot its range, but not the penalty for shooting in one's own position."""
    if reach is Reach.MELEE:
        return {}
    ranges, there = arena.table.shooting[reach], arena.ground.at(goal)
    if origin == goal:
        found = {"same": ranges.same}
    else:
        found = {"rears": ranges.rears} if origin.faces(goal) else {"other": ranges.other}
        if arena.ground.at(origin).overlooks:
            found = {}
        found["cover"] = arena.table.cover * (there.cover or there.overlooks)
    return {reason: value for reason, value in found.items() if value}


def _passes_the_front(man: Man, foe: Man) -> bool:
    return man.place == FRONT and (foe.going_round or foe.place.kind is Kind.FLANK)


def can_reach(man: Man, weapon: int, foe: Man) -> bool:
    if man.sheet.weapons[weapon].reach is not Reach.MELEE or foe.place == man.place:
        return True
    return _passes_the_front(man, foe) and not foe.waylaid


def bar(arena: Arena, man: Man, weapon: int, target: Squad) -> Refusal | None:
    foes = [foe for foe in arena.members(target) if foe.side != man.side and foe.fighting]
    if not foes:
        return Refusal("no-such-foe")
    if not man.is_loaded(weapon):
        return Refusal("not-loaded")
    if any(can_reach(man, weapon, foe) for foe in foes):
        return None
    passing = any(_passes_the_front(man, foe) for foe in foes)
    return Refusal("struck-once-already") if passing else Refusal("melee-is-in-one-position")


def _in_line(man: Man, weapon: int, men: list[Man]) -> Iterator[Man]:
    """Whom to strike next: the weakest, of those who stand their ground if any do."""
    for foe in sorted(men, key=lambda foe: (foe.goal is not None, foe.hp)):
        while foe.hp > 0 and foe.side != man.side and can_reach(man, weapon, foe):
            yield foe


def strike(arena: Arena, men: list[Man], weapon: int, target: Squad) -> None:
    """One after another, while there is anybody left to strike. Only a cleave goes on to another
    squad in the target's position."""
    foes = _in_line(men[0], weapon, arena.members(target))
    for man in men:
        if (foe := next(foes, None)) is None:
            return
        man.acted = True
        _blow(arena, man, weapon, foe, cleave=False)
        for _ in range(man.sheet.cleaves):
            if foe.hp > 0 or not man.is_loaded(weapon):
                break
            foe = next(foes, None) or next(_in_line(man, weapon, arena.at(target.place)), None)
            if foe is None:
                return
            _blow(arena, man, weapon, foe, cleave=True)


def _blow(arena: Arena, man: Man, index: int, foe: Man, cleave: bool) -> None:
    weapon = man.sheet.weapons[index]
    man.shots[index] -= bool(weapon.shots)
    foe.waylaid |= weapon.reach is Reach.MELEE and foe.place != man.place
    found = modifiers(arena, weapon.reach, man.place, foe.place)
    throw, needs = arena.roll(man.band, D20), man.sheet.attack + foe.sheet.ac
    die, damage, lost = throw.dice[0], None, 0
    if die == D20 or (die != 1 and die + sum(found.values()) >= needs):
        damage, lost = arena.roll_amount(man.band, weapon.damage)
        foe.hp = max(0, foe.hp - lost)
    who = man.number, index, foe.number
    arena.log.append(Struck(arena.round, *who, throw, needs, found, damage, lost, foe.hp, cleave))
    if not foe.hp:
        _test_morale(arena, foe.band, losses=1)


def splash(arena: Arena, man: Man, index: int, place: Place) -> None:
    """One roll of damage for all. A save halves it, rounded down."""
    man.splashes[index] -= 1
    man.acted = True
    dice, damage = arena.roll_amount(man.band, man.sheet.splashes[index].amount)
    victims, caught = arena.at(place), []
    for victim in victims:
        save = arena.roll(victim.band, D20)
        lost = damage // 2 if save.dice[0] >= victim.sheet.save else damage
        victim.hp = max(0, victim.hp - lost)
        caught.append(Caught(victim.number, save, victim.sheet.save, lost, victim.hp))
    arena.log.append(Splashed(arena.round, man.number, index, place, dice, damage, tuple(caught)))
    fallen = [victim.band for victim in victims if not victim.hp]
    for band in dict.fromkeys(fallen):
        _test_morale(arena, band, fallen.count(band))


def patient(arena: Arena, target: Squad) -> Man | None:
    """The worst hurt of a squad."""
    hurt = (man for man in arena.members(target) if man.hp < man.sheet.hp)
    return min(hurt, key=lambda man: man.hp, default=None)


def heal(arena: Arena, man: Man, index: int, hurt: Man) -> None:
    man.cures[index] -= 1
    man.acted = man.busy = True
    dice, amount = arena.roll_amount(man.band, man.sheet.cures[index].amount)
    gained = min(amount, hurt.sheet.hp - hurt.hp)
    hurt.hp += gained
    arena.log.append(Healed(arena.round, man.number, index, hurt.number, dice, gained, hurt.hp))


def _test_morale(arena: Arena, band: int, losses: int) -> None:
    """Once for each of these losses that found, or left, enough of the group out."""
    men, morale, table = arena.bands[band], arena.setup.bands[band].morale, arena.table.soldiers
    if morale is None or band in arena.broken:
        return
    out = [man.hp for man in men].count(0)
    if out == len(men):
        return
    for count in range(out - losses + 1, out + 1):
        if band not in arena.broken and count >= table.shaken * len(men):
            dice = arena.roll(band, 6, 2)
            total = sum(dice.dice) + morale
            arena.log.append(Tested(arena.round, band, dice, total, total <= table.flees))
            if total <= table.flees:
                arena.broken.add(band)
