"""The referee's awards, once a game is over."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.honours import Brought, Ground, Honour
from rulebook.tabletop.shturm.lists import OFFICERS, Bonus, Man, Rank, Running
from rulebook.tabletop.shturm.state import Fight, Force

VEHICLES_TO_DESTROY = 2
MAX_PRIZE = 1000
"""On one card. A character may have any number of cards."""


class Proof(StrEnum):
    """How much of a ground the game's record shows. The referee attests the rest."""

    WHOLE = "whole"
    PART = "part"
    NONE = "none"


def proof(force: Force, serial: int, ground: Ground) -> Proof:
    """Of a ground that nothing bars."""
    deeds = force.soldier(serial).deeds
    shown, most = {
        Ground.POSITION: (deeds.clashed, Proof.PART),
        Ground.WOUND: (deeds.wounded, Proof.WHOLE),
        Ground.VICTORY: (True, Proof.PART),
        Ground.TWO_VEHICLES: (deeds.vehicles >= VEHICLES_TO_DESTROY, Proof.WHOLE),
        Ground.DEARER_UNIT: (deeds.beat_a_dearer, Proof.WHOLE),
        Ground.HAND_TO_HAND: (deeds.hand_to_hand, Proof.WHOLE),
        Ground.PRISONER: (deeds.took_prisoner, Proof.WHOLE),
        Ground.FIRE_CONTROL: (deeds.directed, Proof.PART),
    }[ground]
    return most if shown else Proof.NONE


def bar(state: Fight, side: int, man: Man, ground: Ground | None) -> Refusal | None:
    """What in this game keeps him from an award, whatever the referee attests."""
    force, name = state.forces[side], man.name
    if not force.soldier(man.serial).alive:
        return Refusal("shturm-award-survivors", name=name)
    if ground and man.rank not in OFFICERS:
        return Refusal("shturm-award-officers", name=name)
    if ground is Ground.VICTORY and (man.rank is not Rank.CAPTAIN or state.winner != side):
        return Refusal("shturm-award-winning-captain", name=name)
    in_vehicle = ground and ground.bonus is Bonus.VEHICLE_ATTACK
    if in_vehicle and not _had_a_vehicle(force, man):
        return Refusal("shturm-award-vehicle", name=name)
    return None


def bar_to_repeating(name: str, ground: Ground | None, held: Iterable[Honour]) -> Refusal | None:
    """`held` are his awards from every table."""
    if ground and any(honour.bonus is ground.bonus for honour in held):
        return Refusal("shturm-award-once", name=name, bonus=Term("shturm-bonus", ground.bonus))
    return None


def man_of(force: Force, serial: int) -> Man:
    for man in force.company.men():
        if man.serial == serial:
            return man
    raise Refusal("shturm-no-such-unit")


class GiveAward(Struct, frozen=True, tag="give-award"):
    """It leaves the state alone. Whoever stores the award asks `bar_to_repeating` first."""

    side: int
    serial: int
    name: str
    ground: Ground | None = None
    points: int | None = None
    """Of a prize card, which has no ground."""
    attested: bool = False

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require_referee()
        _require_over(state)
        force = state.forces[self.side]
        man = man_of(force, self.serial)
        if not man.character:
            raise Refusal("shturm-award-characters")
        if refusal := bar(state, self.side, man, self.ground):
            raise refusal
        who, honour = (Term("shturm-rank", man.rank), man.name), self.honour(state, "", False)
        award = honour.name or Term("shturm-award-name", honour.stock_name)
        if self.ground:
            self._with_bonus(self.ground, force, hand, who, award)
        elif self.points is None:
            hand.tell("shturm-awarded", man=who, award=award)
        elif 1 <= self.points <= MAX_PRIZE:
            hand.tell("shturm-awarded-points", man=who, award=award, points=self.points)
        else:
            raise Refusal("shturm-prize-range", most=MAX_PRIZE)

    def honour(self, state: Fight, giver: str, own: bool) -> Honour:
        name, force = self.name and clean_name(self.name), state.forces[self.side]
        if self.ground is None:
            return Honour(name, giver, points=self.points or 0, own=own)
        attested = proof(force, self.serial, self.ground) is not Proof.WHOLE
        return Honour(name, giver, self.ground, attested=attested, own=own)

    def _with_bonus(
        self, ground: Ground, force: Force, hand: Hand, who: tuple[Term, str], award: str | Term
    ) -> None:
        shown, reason = proof(force, self.serial, ground), Term("shturm-ground", ground)
        if shown is Proof.NONE and not self.attested:
            raise Refusal("shturm-award-unrecorded", ground=reason)
        if shown is Proof.PART and not self.attested:
            raise Refusal("shturm-award-unattested", what=Term("shturm-attested", ground))
        bonus = Term("shturm-bonus", ground.bonus)
        hand.tell("shturm-awarded-bonus", man=who, award=award, bonus=bonus, ground=reason)
        if shown is Proof.WHOLE:
            hand.tell("shturm-award-recorded")
        elif shown is Proof.PART:
            hand.tell("shturm-award-attested", what=Term("shturm-attested", ground))
        else:
            hand.tell("shturm-award-off-sheet")


class NameCharacter(Struct, frozen=True, tag="name-character"):
    """A survivor who has made his mark becomes a character, and so can be given awards."""

    side: int
    serial: int
    name: str
    key: str
    player: str

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        _require_over(state)
        force = state.forces[self.side]
        man = man_of(force, self.serial)
        if man.character:
            raise Refusal("shturm-character-already", name=man.name)
        if not force.soldier(man.serial).alive:
            raise Refusal("shturm-award-survivors", name=self.name)
        man.name, man.character = self.name, self.key
        force.characters.append(Brought(man.serial, self.player))
        who = (Term("shturm-rank", man.rank), man.name)
        hand.tell("shturm-character-named", man=who, player=self.player)


def _require_over(state: Fight) -> None:
    if not state.over:
        raise Refusal("shturm-award-too-soon")


def _had_a_vehicle(force: Force, man: Man) -> bool:
    """One that the source names: a towed gun is no tank, carrier or armoured car."""
    soldier = force.soldier(man.serial)
    vehicles = force.company.vehicles
    his = [each for each in vehicles if man in each.crew or each.serial == soldier.aboard]
    credited = soldier.deeds.vehicles or soldier.deeds.dearest
    return bool(credited) or any(each.running is not Running.TOWED for each in his)
