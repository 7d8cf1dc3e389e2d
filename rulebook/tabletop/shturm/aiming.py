"""An attack before its dice: who fires at whom, with what, and what each needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import reach
from rulebook.tabletop.shturm.arms import (
    AT_ARMS_LENGTH,
    USED_ONCE,
    Arm,
    carried,
    pierce_key,
    radius_key,
    usable,
)
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import Structure, structure
from rulebook.tabletop.shturm.throws import (
    Throw,
    Trial,
    agreed,
    attack_bonuses,
    defence_bonuses,
    spotting,
    throw,
)
from rulebook.tabletop.shturm.units import (
    Attacker,
    Hull,
    Model,
    Target,
    Trooper,
    Troops,
    require_able,
)

MAX_ATTACKERS = 30


class Aim(Struct, frozen=True):
    """What the players say. They vouch for range and for sight."""

    side: int
    attackers: tuple[int, ...]
    targets: tuple[int, ...] = ()
    structures: tuple[int, ...] = ()
    arm: Arm | None = None
    """None lets each use the weapon of his own that suits the target."""
    spotter: int | None = None
    """Who directs fire that has no sight."""
    caught: tuple[int, ...] = ()
    """Other men in sight of the hit, within the radius of its fragments."""
    modifier: int = 0


@dataclass(frozen=True)
class Shot:
    attacker: Attacker
    arm: Arm
    target: Target
    test: Throw | None
    """None for a charge laid at a structure, which cannot miss."""


@dataclass(frozen=True)
class Look:
    """A target's spotting test. It is made once, however many aim at him."""

    looker: Attacker
    target: Trooper
    test: Throw


@dataclass(frozen=True)
class Volley:
    shots: list[Shot]
    """In the order of their targets."""
    looks: list[Look]
    idle: list[tuple[Attacker, Refusal]]
    spotter: Model | None
    caught: list[Trooper]


def plan(fight: Fight, aim: Aim, book: Book) -> Volley:
    """The attackers are dealt round the targets. It is refused if none of them can attack."""
    fight.require_playing()
    own, enemy = Troops(fight, aim.side), Troops(fight, 1 - aim.side)
    attackers = [own.attacker(serial) for serial in dict.fromkeys(aim.attackers)]
    targets: list[Target] = [enemy.model(serial) for serial in dict.fromkeys(aim.targets)]
    targets += [structure(fight, serial) for serial in dict.fromkeys(aim.structures)]
    if not attackers or not targets:
        raise Refusal("shturm-choose-both")
    if len(attackers) > MAX_ATTACKERS:
        raise Refusal("shturm-volley-size", most=MAX_ATTACKERS)
    spotter = None if aim.spotter is None else own.model(aim.spotter)
    shots: list[Shot] = []
    idle = []
    for attacker in attackers:
        least_taken = sorted(targets, key=lambda each: sum(s.target is each for s in shots))
        try:
            shots.append(_first_shot(attacker, least_taken, spotter, aim, book))
        except Refusal as refusal:
            idle.append((attacker, refusal))
    if not shots:
        raise idle[0][1]
    shots.sort(key=lambda shot: targets.index(shot.target))
    caught = [enemy.man(serial) for serial in dict.fromkeys(aim.caught)]
    _require_fragments(shots, caught, book)
    return Volley(shots, _looks(shots, spotter, aim, book), idle, spotter, caught)


def wounding(shot: Shot, man: Trooper, book: Book) -> Throw:
    """The test that follows a hit on him, or its fragments."""
    against = defence_bonuses(man, book, shot.arm not in AT_ARMS_LENGTH)
    return throw(Trial.WOUND, attack_bonuses(shot.attacker, book), against)


def bursting(shots: Sequence[Shot], book: Book) -> list[Shot]:
    """Those that throw fragments. The source has a hit on a house harm nobody beside it."""
    grounded = (shot for shot in shots if isinstance(shot.target, Trooper | Hull))
    return [shot for shot in grounded if radius_key(shot.arm, book)]


def _first_shot(
    attacker: Attacker, targets: list[Target], spotter: Model | None, aim: Aim, book: Book
) -> Shot:
    require_able(attacker)
    refusals = []
    for target in targets:
        for arm in _arms(attacker, aim.arm, target, book):
            try:
                reach.require_sight(attacker, arm, spotter)
                reach.require_reach(attacker, arm, target, book)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return Shot(attacker, arm, target, _test(attacker, arm, target, aim.modifier, book))
    raise refusals[0]


def _arms(attacker: Attacker, chosen: Arm | None, target: Target, book: Book) -> list[Arm]:
    """The best first. A mine or a charge is used only if it is asked for."""
    if chosen:
        if chosen not in usable(attacker):
            raise Refusal("shturm-lacks-arm", who=attacker.title, arm=chosen.term)
        return [chosen]
    arms = [arm for arm in carried(attacker) if arm not in USED_ONCE]
    if not arms:
        raise Refusal("shturm-unarmed", who=attacker.title)
    if isinstance(target, Hull):
        return sorted(arms, key=lambda arm: -_pierce(arm, book))
    return arms


def _pierce(arm: Arm, book: Book) -> int:
    return 0 if arm is Arm.ANTI_AIR_MISSILE else int(book.basis(pierce_key(arm)).value)


def _test(attacker: Attacker, arm: Arm, target: Target, modifier: int, book: Book) -> Throw | None:
    if arm is Arm.SPOT or (arm is Arm.CHARGE and isinstance(target, Structure)):
        return None
    special = {Arm.GRENADE: Trial.GRENADE, Arm.CAPTURE: Trial.CAPTURE}
    trial = special.get(arm, Trial.TANK if isinstance(target, Hull) else Trial.HIT)
    against = defence_bonuses(target, book, arm not in AT_ARMS_LENGTH)
    return throw(trial, attack_bonuses(attacker, book), against, agreed(modifier))


def _looks(shots: list[Shot], spotter: Model | None, aim: Aim, book: Book) -> list[Look]:
    """The spotter looks, or else whichever attacker has the best chance."""
    best: dict[Trooper, Look] = {}
    for shot in shots:
        man, looker = shot.target, spotter or shot.attacker
        if isinstance(man, Trooper) and reach.must_spot(shot.attacker, shot.arm, man):
            test = spotting(looker, man, book, aim.modifier if shot.arm is Arm.SPOT else 0)
            if man not in best or test.bonus > best[man].test.bonus:
                best[man] = Look(looker, man, test)
    return list(best.values())


def _require_fragments(shots: list[Shot], caught: list[Trooper], book: Book) -> None:
    if not caught:
        return
    bursts = bursting(shots, book)
    if not bursts:
        raise Refusal("shturm-no-fragments")
    if any(shot.target is not bursts[0].target for shot in bursts):
        raise Refusal("shturm-one-burst")
    for man in caught:
        for shot in bursts:
            reach.require_catchable(shot.attacker, man)
