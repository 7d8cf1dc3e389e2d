"""The state of a fight: who stands where, and the dice."""

import itertools

from rulebook.casts import Cast, cast
from rulebook.dice import Dice, Run
from rulebook.forays.ground import AWAY, FLANKS, FRONT, Kind, Place, rear
from rulebook.forays.log import AnyEntry, Ended
from rulebook.forays.setup import Band, Setup
from rulebook.forays.sheets import Amount
from rulebook.forays.steps import Squad
from rulebook.refusal import Refusal


class Man:
    """One who is moving is still in `place`, until he arrives."""

    def __init__(self, number: int, band: int, kind: Band, start: Place) -> None:
        self.number, self.band, self.side, self.sheet = number, band, kind.side, kind.sheet
        self.hp = max(0, kind.sheet.hp - kind.wounds)
        self.place = start
        self.goal: Place | None = None
        self.delay = 0
        """The actions that his move will still take."""
        self.moves = 0
        """How often he has set out."""
        self.going_round = False
        self.waylaid = False
        """He has taken his one blow from the front: on this flanking move, or in a flank this
        round."""
        self.acted = False
        self.busy = False
        """He chose a non-combat action this round."""
        self.shots = [weapon.shots for weapon in kind.sheet.weapons]
        self.splashes = [splash.uses for splash in kind.sheet.splashes]
        self.cures = [cure.uses for cure in kind.sheet.cures]

    @property
    def squad(self) -> Squad:
        return Squad(self.band, self.place)

    @property
    def fighting(self) -> bool:
        return self.hp > 0 and self.place != AWAY

    def is_loaded(self, weapon: int) -> bool:
        return self.shots[weapon] > 0 or not self.sheet.weapons[weapon].shots

    def put(self, place: Place) -> None:
        self.place, self.goal, self.delay = place, None, 0
        if self.going_round:
            self.going_round = self.waylaid = False


class Arena:
    def __init__(self, setup: Setup, key: str) -> None:
        self.setup, self.ground, self.table = setup, setup.ground, setup.table
        self.men: list[Man] = []
        self.bands: list[list[Man]] = []
        for index, band in enumerate(setup.bands):
            start = band.start if band.start == AWAY or self.ground.has(band.start) else FRONT
            self.bands.append([Man(len(self.men) + n, index, band, start) for n in range(band.men)])
            self.men += self.bands[-1]
        self.broken: set[int] = set()
        """Bands that have failed their morale."""
        self.round = 0
        self.log: list[AnyEntry] = []
        self.end: Ended | None = None
        self.typed: list[int] = []
        """Dice from a table that the deed under way has yet to use."""
        self._dice = Dice(key)
        self._runs: dict[tuple[int, int, int], Run] = {}

    def at(self, place: Place) -> list[Man]:
        """Those who are not out."""
        return [man for man in self.men if man.place == place and man.hp > 0]

    def members(self, squad: Squad) -> list[Man]:
        band = self.bands[squad.band] if 0 <= squad.band < len(self.bands) else []
        return [man for man in band if man.place == squad.place and man.hp > 0]

    def squads(self, side: int) -> list[Squad]:
        """Those that are in the fight."""
        return list(dict.fromkeys(m.squad for m in self.men if m.side == side and m.fighting))

    def places(self) -> list[Place]:
        """The front, any flanks, and the rears that are used, headed for, or have a feature."""
        named = {each.place for each in self.ground.features}
        named |= {man.place for man in self.men if man.hp > 0}
        named |= {man.goal for man in self.men if man.goal and man.hp > 0}
        rears = sorted(place for place in named if place.kind is Kind.REAR)
        return [place for place in (FRONT, *FLANKS, *rears) if self.ground.has(place)]

    def new_rear(self, side: int) -> Place:
        """The ground may not have it."""
        used = self.places()
        return next(rear(side, n) for n in itertools.count(1) if rear(side, n) not in used)

    def roll(self, band: int, sides: int, count: int = 1) -> Cast:
        """A band has its own dice each round, so undoing a deed does not reroll it."""
        if self.typed:
            dice, self.typed = tuple(self.typed[:count]), self.typed[count:]
            if len(dice) < count:
                raise Refusal("too-few-dice", dice=count, sides=sides)
            if wrong := [face for face in dice if not 1 <= face <= sides]:
                raise Refusal("no-such-face", face=wrong[0], sides=sides)
            return Cast("", sides, 0, dice)
        key = self.round, band, sides
        if (run := self._runs.get(key)) is None:
            label = f"{self.setup.label}:{self.round}:{band}:d{sides}"
            run = self._runs[key] = self._dice.run(label, sides)
        return cast(run, run.take(count))

    def roll_amount(self, band: int, amount: Amount) -> tuple[Cast, int]:
        """It is at least 1."""
        dice = self.roll(band, amount.die, amount.dice)
        return dice, max(1, sum(dice.dice) + amount.bonus)
