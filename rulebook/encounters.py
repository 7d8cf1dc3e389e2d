"""Who meets whom on one day, as armies enter hexes or stand in them."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations, product

from rulebook import marching
from rulebook.armies import Army
from rulebook.board import Board
from rulebook.events import Encountered, JoinedBattle, Met, SawBattle
from rulebook.forces import Force, gather
from rulebook.hexes import Hex
from rulebook.meetings import Contingent, Meeting, battle_type, earlier_warning, form_side, is_aware
from rulebook.scouting import UNROLLED
from rulebook.sides import take_sides
from rulebook.sites import Depths, Walls
from rulebook.tables import Rules
from rulebook.terms import BattleType, Stance


class Encounters:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._met: set[frozenset[int]] = set()
        self._rolls_made: Counter[tuple[int, ...]] = Counter()

    def enter(self, army: Army) -> None:
        """Settle what an army finds in the hex that it has just entered."""
        board = self.board
        if any(battle.hex == army.hex for battle in board.battles):
            self._come_upon_battle(army)
            return
        present = board.free_armies_at(army.hex)
        if not any(board.treaties.opposed(army.domain, other.domain) for other in present):
            return
        forces = gather(present, lambda other: other.hex, board.rules)
        own = next(force for force in forces if force.domain == army.domain)
        foes = [force for force in forces if board.treaties.opposed(own.domain, force.domain)]
        pairs = [(foe, *take_sides(own, foe, forces, board.treaties, board.rules)) for foe in foes]
        faced: set[int] = set()
        for foe, ours, theirs in sorted(pairs, key=lambda pair: -pair[2].men):
            if foe.domain not in faced:
                faced.update(theirs.domains)
                if self._meet(ours, theirs, entered=True).is_battle:
                    return

    def stand(self) -> None:
        """Saturday's meetings between armies that share a hex and have not met today."""
        board = self.board
        for place in sorted({army.hex for army in board.armies.values()}):
            present = board.free_armies_at(place)
            if len({army.domain for army in present}) < 2:
                continue
            forces = gather(present, lambda army: army.hex, board.rules)
            for first, second in combinations(forces, 2):
                engaged = {first.largest.serial, second.largest.serial} & board.in_battle
                opposed = board.treaties.opposed(first.domain, second.domain)
                if opposed and not engaged and not self._met.issuperset(_pairs(first, second)):
                    free = [each for each in forces if each.largest.serial not in board.in_battle]
                    sides = take_sides(first, second, free, board.treaties, board.rules)
                    self._meet(*sides, entered=False)

    def _meet(self, first: Force, second: Force, entered: bool) -> Meeting:
        board, rules, place = self.board, self.board.rules, first.hex
        facing = ((first, second), (second, first))
        streams = [board.dice.stream(board.day, "meeting", *self._key(place, *f)) for f in facing]
        rolls = [board.roll(*pair, stream) for pair, stream in zip(facing, streams, strict=True)]
        warnings = [self._warning(own, enemy) for own, enemy in facing]
        aware = list(map(is_aware, rolls, warnings))
        kind = battle_type(first.largest.stance, aware[0], second.largest.stance, aware[1], rules)
        sides = (
            form_side(first, kind, rolls[0], warnings[0], entered, rules),
            form_side(second, kind, rolls[1], warnings[1], False, rules),
        )
        meeting = Meeting(board.day, place, kind, sides)
        for (own, enemy), side, stream in zip(facing, sides, streams, strict=True):
            # An unaware side gets no false report: without a battle it would prove an enemy near,
            # and in a battle that the side never saw coming it would be known for a lie.
            board.record_roll("meeting", own, enemy, side.roll, stream, tell=side.aware)
            if side.aware or meeting.is_battle:
                board.events += (_told(meeting, own, enemy, domain) for domain in own.domains)
        self._begin(meeting, first, second)
        return meeting

    def give_battle(
        self,
        attackers: Force,
        defenders: Force,
        walls: Walls | None = None,
        depths: Depths | None = None,
    ) -> Meeting | None:
        """An assault, a descent into a dungeon or, with neither, a sally. Nobody scouts for it.

        None while another battle is on in the hex.
        """
        board, place, pitched = self.board, defenders.hex, BattleType.PITCHED_BATTLE
        if any(battle.hex == place for battle in board.battles):
            return None
        kind = BattleType.ASSAULT if walls else BattleType.DUNGEON if depths else pitched
        first, second = (
            replace(form_side(force, pitched, UNROLLED, None, False, board.rules), stance=stance)
            for force, stance in ((attackers, Stance.OFFENSIVE), (defenders, Stance.DEFENSIVE))
        )
        meeting = Meeting(board.day, place, kind, (first, second), walls, depths)
        for own, enemy in ((attackers, defenders), (defenders, attackers)):
            board.events += (_told(meeting, own, enemy, domain) for domain in own.domains)
        self._begin(meeting, attackers, defenders)
        return meeting

    def _begin(self, meeting: Meeting, first: Force, second: Force) -> None:
        board = self.board
        board.events.append(Met(board.day, meeting))
        self._met.update(_pairs(first, second))
        if meeting.is_battle:
            board.battles.append(meeting)
            board.in_battle.update(meeting.armies)
            for serial in meeting.armies:
                board.put(marching.stop(board.armies[serial]))

    def _warning(self, own: Force, enemy: Force) -> int | None:
        held = chain.from_iterable(self.board.reports[domain] for domain in own.domains)
        return earlier_warning(held, enemy, self.board.day, self.board.rules)

    def _key(self, place: Hex, observer: Force, target: Force) -> tuple[int, ...]:
        """Two domains can meet in one hex twice in a day, and each time has its own dice."""
        key = (*place, observer.domain, target.domain)
        self._rolls_made[key] += 1
        return (*key, self._rolls_made[key])

    def _come_upon_battle(self, army: Army) -> None:
        board = self.board
        board.put(marching.stop(army))
        if place := self._side_to_join(army):
            index, side = place
            board.battles[index] = _joined(board.battles[index], side, army, board.rules)
            board.in_battle.add(army.serial)
            board.events.append(JoinedBattle(board.day, army.domain, army.named, army.hex))
        else:
            board.onlookers.add(army.serial)
            board.events.append(SawBattle(board.day, army.domain, army.named, army.hex))

    def _side_to_join(self, army: Army) -> tuple[int, int] | None:
        """A battle of today in its hex, and a side of it: its own domain's, or else an ally's."""
        board = self.board
        sides = [
            ((index, side), battle.sides[side].domains, battle.sides[1 - side].domains)
            for index, battle in enumerate(board.battles)
            if (battle.hex, battle.day) == (army.hex, board.day)
            for side in (0, 1)
        ]
        own = (place for place, ours, _theirs in sides if army.domain in ours)
        allied = (place for place, *both in sides if board.treaties.joins(army.domain, *both))
        return next(chain(own, allied), None)


def _told(meeting: Meeting, own: Force, enemy: Force, domain: int) -> Encountered:
    names, under = own.names_of(domain), None if domain == own.domain else own.domain
    return Encountered(meeting.day, domain, names, meeting.hex, enemy.domain, meeting.type, under)


def _pairs(first: Force, second: Force) -> list[frozenset[int]]:
    return [frozenset((a.serial, b.serial)) for a, b in product(first.armies, second.armies)]


def _joined(battle: Meeting, index: int, army: Army, rules: Rules) -> Meeting:
    divisions = tuple(division.named for division in army.divisions)
    sides = list(battle.sides)
    ally = None if army.domain == sides[index].domain else army.domain
    fatigue, hunger = marching.fatigue_penalty(army, rules), marching.hunger_penalty(army, rules)
    late = Contingent(army.named, army.men, (), divisions, True, fatigue, ally, hunger)
    sides[index] = replace(sides[index], contingents=(*sides[index].contingents, late))
    return replace(battle, sides=(sides[0], sides[1]))
