"""What the tactic sees of a fight, for the squad whose turn it is."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.forays import striking
from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import AWAY, Place
from rulebook.forays.sheets import Reach, Sheet
from rulebook.forays.steps import Squad


class Blow(NamedTuple):
    worth: float
    """The hp that it takes, on average."""
    chance: float
    weapon: int
    target: Squad


def shoots(sheet: Sheet) -> bool:
    return any(weapon.reach is not Reach.MELEE for weapon in sheet.weapons)


class Survey:
    """`ours` and `theirs` count a mover where he is going."""

    def __init__(self, arena: Arena, men: list[Man]) -> None:
        self.arena, self.men, self.man = arena, men, men[0]
        self.band = arena.setup.bands[self.man.band]
        self.friends: dict[Squad, list[Man]] = {}
        self.foes: dict[Squad, list[Man]] = {}
        self.ours: Counter[Place] = Counter()
        self.theirs: Counter[Place] = Counter()
        for index, band in enumerate(arena.bands):
            if standing := [man for man in band if man.hp > 0]:
                self._count(index, standing)
        del self.ours[AWAY], self.theirs[AWAY]

    def _count(self, band: int, men: list[Man]) -> None:
        ours = men[0].side == self.man.side
        squads, heads = (self.friends, self.ours) if ours else (self.foes, self.theirs)
        heads.update([man.goal or man.place for man in men])
        for place in dict.fromkeys([man.place for man in men]):
            if place != AWAY:
                squads[Squad(band, place)] = [man for man in men if man.place == place]

    def foes_at(self, place: Place) -> list[Man]:
        return [man for squad, men in self.foes.items() if squad.place == place for man in men]

    def friends_at(self, place: Place) -> list[Man]:
        return [man for squad, men in self.friends.items() if squad.place == place for man in men]

    def blows(self, origin: Place | None) -> Iterator[Blow]:
        """From there, or with None from each target's own position. Some may be out of reach."""
        sheet = self.man.sheet
        for item, weapon in enumerate(sheet.weapons):
            for squad, men in self.foes.items():
                start = origin or squad.place
                found = striking.modifiers(self.arena, weapon.reach, start, squad.place)
                needs = sheet.attack + men[0].sheet.ac - sum(found.values())
                chance = min(striking.D20 - 1, max(1, striking.D20 + 1 - needs)) / striking.D20
                yield Blow(chance * weapon.damage.mean, chance, item, squad)

    def best_shot(self, origin: Place) -> Blow | None:
        weapons = self.man.sheet.weapons
        shots = (b for b in self.blows(origin) if weapons[b.weapon].reach is not Reach.MELEE)
        return max(shots, key=lambda blow: blow.worth, default=None)
