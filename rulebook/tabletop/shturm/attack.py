"""An attack by one or by many. All fire at once, so those with the same test throw together."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from msgspec import Struct

from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name
from rulebook.tabletop.shturm import harm
from rulebook.tabletop.shturm.aiming import Aim, Shot, Volley, bursting, plan, wounding
from rulebook.tabletop.shturm.arms import (
    CLASS_SEVEN,
    LOBBED,
    MINES,
    USED_ONCE,
    Arm,
    radius_key,
)
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.listing import joined, listed, paired
from rulebook.tabletop.shturm.lists import Weapon
from rulebook.tabletop.shturm.reach import has_radio, must_spot
from rulebook.tabletop.shturm.state import Fight, Health
from rulebook.tabletop.shturm.structures import CHARGE_ON_BUNKER, Structure
from rulebook.tabletop.shturm.throws import Throw, Verdict
from rulebook.tabletop.shturm.units import Attacker, Battery, Hull, Target, Trooper

T = TypeVar("T")


class Attack(Struct, frozen=True, tag="attack"):
    aim: Aim

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.aim.side)
        volley = plan(state, self.aim, hand.book)
        _announce(volley, self.aim.side, hand)
        _spot(volley, state.turn, hand)
        shots = [
            shot
            for shot in volley.shots
            if shot.arm is not Arm.SPOT and not must_spot(shot.attacker, shot.arm, shot.target)
        ]
        for shot in shots:
            _commit(shot, volley, hand)
        hits = [(shot, Verdict.SUCCESS) for shot in shots if shot.test is None]
        tests = [(shot, shot.test) for shot in shots if shot.test]
        thrown = _throw(tests, lambda shot: (shot.attacker, shot.target), hand)
        hits += [(shot, verdict) for shot, verdict in thrown if verdict is not Verdict.FAILURE]
        if shots and not hits:
            hand.tell("shturm-no-hits")
        for shot, verdict in hits:
            _land(shot, verdict, hand)
        _wound([shot for shot, _verdict in hits], volley.caught, hand)


def show_activity(man: Trooper) -> None:
    """He has attacked, and so may be shot at in a house or a trench."""
    man.state.fired = man.troops.fight.turn
    if man.shelter and man.side not in man.shelter.harm.fought_from:
        man.shelter.record().fought_from.append(man.side)


def _announce(volley: Volley, side: int, hand: Hand) -> None:
    arms = dict.fromkeys(shot.arm for shot in volley.shots)
    used = joined([(arm.term,) for arm in arms], ",")
    hand.tell("shturm-attack", side=side_name(side), arms=used)
    if volley.spotter:
        code = "shturm-by-radio" if has_radio(volley.spotter) else "shturm-by-speech"
        hand.tell(code, who=volley.spotter.name)
    if volley.idle:
        hand.tell("shturm-idle", who=listed([unit for unit, _refusal in volley.idle]))


def _spot(volley: Volley, turn: int, hand: Hand) -> None:
    tests = [(look, look.test) for look in volley.looks]
    for look, verdict in _throw(tests, lambda look: (look.looker, look.target), hand):
        if verdict is Verdict.FAILURE:
            hand.tell("shturm-not-spotted", who=look.target.title)
        else:
            look.target.state.spotted = turn
            _mark_directing(look.looker)
            hand.tell("shturm-spotted", who=look.target.title)


def _commit(shot: Shot, volley: Volley, hand: Hand) -> None:
    """What a shot costs and counts for, hit or miss."""
    attacker = shot.attacker
    if isinstance(attacker, Battery):
        attacker.troops.force.strikes_spent += 1
        hand.tell("shturm-strike-spent", left=attacker.left)
    if isinstance(attacker, Trooper):
        if shot.arm in USED_ONCE:
            attacker.state.spent.append(Weapon(shot.arm))
        if shot.arm not in MINES:
            show_activity(attacker)
    for man in (*_men(shot.target), *(() if shot.arm in MINES else _men(attacker))):
        man.state.deeds.clashed = True
        man.state.deeds.hand_to_hand |= shot.arm is Arm.HANDS
    if volley.spotter:
        _mark_directing(volley.spotter)


def _land(shot: Shot, verdict: Verdict, hand: Hand) -> None:
    attacker, target = shot.attacker, shot.target
    if isinstance(attacker, Hull) and (attacker.towed or shot.arm in LOBBED):
        _mark_directing(attacker)
    if isinstance(target, Structure):
        _batter(target, shot.arm, hand)
    elif not isinstance(target, Trooper):
        harm.strike_machine(target, shot.arm, verdict, hand, attacker)
    elif shot.arm is Arm.CAPTURE and not target.gone:
        target.state.health = Health.CAPTURED
        for captor in _men(attacker):
            captor.state.deeds.took_prisoner = True
        hand.tell("shturm-captured", who=target.title, captor=attacker.name)
    elif verdict is Verdict.CRITICAL:
        harm.wound(target, verdict, hand, attacker)


def _batter(structure: Structure, arm: Arm, hand: Hand) -> None:
    """A structure is no fighting unit, so a 20 is to it a hit like any other."""
    if structure.fallen:
        return
    if arm is Arm.CANNON_7:
        hand.book.choice(CLASS_SEVEN)
    if arm is Arm.CHARGE and structure.kind is Kind.HOUSE:
        harm.raze(structure, hand)
    else:
        damage = CHARGE_ON_BUNKER if arm is Arm.CHARGE else 1
        harm.damage_structure(structure, structure.harm.damage + damage, hand)


def _wound(hits: list[Shot], caught: list[Trooper], hand: Hand) -> None:
    """The men who were hit, and then those whom each hit's fragments caught."""
    struck = [(shot, shot.target) for shot in hits if isinstance(shot.target, Trooper)]
    bursts = bursting(hits, hand.book)
    others = [man for man in caught if bursts and man is not bursts[0].target and not man.gone]
    if others:
        for key in filter(None, (radius_key(shot.arm, hand.book) for shot in bursts)):
            hand.book.whole(key)
        hand.tell("shturm-fragments", who=listed(others))
    for man in others:
        man.state.deeds.clashed = True
        struck += [(shot, man) for shot in bursts]
    tests = [((shot, man), wounding(shot, man, hand.book)) for shot, man in struck if not man.gone]
    thrown = _throw(tests, lambda pair: (None, pair[1]), hand)
    for (shot, man), verdict in thrown:
        harm.wound(man, verdict, hand, shot.attacker)
    if thrown and all(verdict is Verdict.FAILURE for _pair, verdict in thrown):
        hand.tell("shturm-no-wounds")


def _throw(
    tests: Sequence[tuple[T, Throw]],
    parties: Callable[[T], tuple[Attacker | None, Target]],
    hand: Hand,
) -> list[tuple[T, Verdict]]:
    """One handful of dice for each different test, in the order in which the lines name them."""
    thrown: list[tuple[T, Verdict]] = []
    for test in dict.fromkeys(test for _item, test in tests):
        items = [item for item, own in tests if own == test]
        pairs = [parties(item) for item in items]
        aimed = [(attacker, target) for attacker, target in pairs if attacker]
        runs = [list(run) for _target, run in groupby(aimed, lambda pair: pair[1])]
        whom = listed([target for _attacker, target in pairs])
        named = [(paired(run), len(run)) for run in runs] or [(whom, len(items))]
        thrown += zip(items, test.roll_for(hand, named), strict=True)
    return thrown


def _men(unit: Attacker | Target) -> list[Trooper]:
    if isinstance(unit, Structure):
        return harm.occupants(unit)
    if isinstance(unit, Hull):
        return unit.aboard
    return [unit] if isinstance(unit, Trooper) else []


def _mark_directing(unit: Attacker) -> None:
    man = unit.commander if isinstance(unit, Hull) else unit
    if isinstance(man, Trooper):
        man.state.deeds.directed = True
