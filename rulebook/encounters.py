"""Who meets whom on one day, as armies enter hexes or stand in them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

from rulebook import marching
from rulebook.armies import Army
from rulebook.board import Board
from rulebook.events import Encountered, JoinedBattle, Met, SawBattle
from rulebook.forces import Force, gather
from rulebook.hexes import Hex
from rulebook.meetings import Contingent, Meeting, battle_type, earlier_warning, form_side, is_aware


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
        if all(other.domain == army.domain for other in present):
            return
        forces = gather(present, lambda other: other.hex, board.rules)
        own = next(force for force in forces if force.domain == army.domain)
        for enemy in forces:
            if enemy is not own and self._meet(own, enemy, entered=True).is_battle:
                return

    def stand(self) -> None:
        """Saturday's meetings between armies that share a hex and have not met today."""
        board = self.board
        for place in sorted({army.hex for army in board.armies.values()}):
            present = board.free_armies_at(place)
            if len({army.domain for army in present}) < 2:
                continue
            for first, second in combinations(gather(present, lambda a: a.hex, board.rules), 2):
                engaged = {first.largest.serial, second.largest.serial} & board.in_battle
                if not engaged and not self._met.issuperset(_pairs(first, second)):
                    self._meet(first, second, entered=False)

    def _meet(self, first: Force, second: Force, entered: bool) -> Meeting:
        board, rules, place = self.board, self.board.rules, first.hex
        facing = ((first, second), (second, first))
        streams = [board.dice.stream(board.day, "meeting", *self._key(place, *f)) for f in facing]
        rolls = [board.roll(*pair, stream) for pair, stream in zip(facing, streams, strict=True)]
        warnings = [
            earlier_warning(board.reports[own.domain], enemy, board.day, rules)
            for own, enemy in facing
        ]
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
                names = tuple(army.named for army in own.armies)
                told = Encountered(board.day, own.domain, names, place, enemy.domain, kind)
                board.events.append(told)
        board.events.append(Met(board.day, meeting))
        self._met.update(_pairs(first, second))
        if meeting.is_battle:
            board.battles.append(meeting)
            board.in_battle.update(meeting.armies)
            for army in (*first.armies, *second.armies):
                board.put(marching.stop(army))
        return meeting

    def _key(self, place: Hex, observer: Force, target: Force) -> tuple[int, ...]:
        """Two domains can meet in one hex twice in a day, and each time has its own dice."""
        key = (*place, observer.domain, target.domain)
        self._rolls_made[key] += 1
        return (*key, self._rolls_made[key])

    def _come_upon_battle(self, army: Army) -> None:
        board = self.board
        board.put(marching.stop(army))
        for index, battle in enumerate(board.battles):
            ours = any(side.domain == army.domain for side in battle.sides)
            if ours and (battle.hex, battle.day) == (army.hex, board.day):
                board.battles[index] = _joined(
                    battle, army, marching.fatigue_penalty(army, board.rules)
                )
                board.in_battle.add(army.serial)
                board.events.append(JoinedBattle(board.day, army.domain, army.named, army.hex))
                return
        board.onlookers.add(army.serial)
        board.events.append(SawBattle(board.day, army.domain, army.named, army.hex))


def _pairs(first: Force, second: Force) -> list[frozenset[int]]:
    return [frozenset((a.serial, b.serial)) for a, b in product(first.armies, second.armies)]


def _joined(battle: Meeting, army: Army, fatigue: int) -> Meeting:
    divisions = tuple(division.named for division in army.divisions)
    late = Contingent(
        army.named, army.men, on_field=(), off_field=divisions, late=True, fatigue=fatigue
    )
    first, second = (
        replace(side, contingents=(*side.contingents, late)) if side.domain == army.domain else side
        for side in battle.sides
    )
    return replace(battle, sides=(first, second))
