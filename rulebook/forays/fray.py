"""The order of a fight: rounds, initiative and turns, until it ends."""

from collections.abc import Iterable

from rulebook.forays import deeds, moving
from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import AWAY
from rulebook.forays.log import Cause, Corrected, Ended, Initiative, Remarked
from rulebook.forays.setup import Setup
from rulebook.forays.steps import Correction, Deed, Halt, Remark, Step
from rulebook.refusal import Refusal

_TOSS = -1
"""In place of a band, for the die that breaks ties."""


class Fray:
    """`acting` are the men whose turn it is, all of one squad. There are none once it is over."""

    def __init__(self, setup: Setup, key: str, steps: Iterable[Step] = ()) -> None:
        self._key = key
        self._play(setup, steps)

    def _play(self, setup: Setup, steps: Iterable[Step]) -> None:
        self.arena = Arena(setup, self._key)
        self.steps: list[Step] = []
        self.acting: list[Man] = []
        self.initiative: dict[int, int] = {}
        self.queue: list[int] = []
        """The bands whose turn in this round has not ended, in order."""
        self._first_side = 0
        self._begun: set[int] = set()
        self._go_on()
        for step in steps:
            self.take(step)

    def take(self, step: Step) -> None:
        """A refusal changes nothing."""
        arena = self.arena
        if arena.end:
            raise Refusal("fight-is-over")
        if isinstance(step, Deed):
            self._do(step)
        elif isinstance(step, Remark):
            arena.log.append(Remarked(arena.round, step))
        elif isinstance(step, Halt):
            self._end(step.winner, Cause.HALTED)
        else:
            self._correct(step)
        self.steps.append(step)
        self._go_on()

    def _do(self, deed: Deed) -> None:
        arena = self.arena
        if refusal := deeds.bar(arena, self.acting, deed):
            raise refusal
        arena.typed = list(deed.dice)
        try:
            deeds.do(arena, self.acting, deed)
            if arena.typed:
                raise Refusal("too-many-dice", used=len(deed.dice) - len(arena.typed))
        except Refusal:
            self._play(arena.setup, self.steps)  # Typed dice are found wrong only halfway.
            raise

    def _correct(self, change: Correction) -> None:
        arena, most = self.arena, self.arena.table.initiative_die
        if not 0 <= change.man < len(arena.men):
            raise Refusal("no-such-fighter")
        man = arena.men[change.man]
        if change.hp is not None and not 0 <= change.hp <= man.sheet.hp:
            raise Refusal("hp-out-of-range", most=man.sheet.hp)
        if change.place and change.place != AWAY and not arena.ground.has(change.place):
            raise Refusal("no-such-position")
        if change.initiative is not None and not 1 <= change.initiative <= most:
            raise Refusal("no-such-face", face=change.initiative, sides=most)
        if change.hp is not None:
            if not man.hp:
                man.put(man.place)  # The move that he fell on is not taken up again.
            man.hp = change.hp
        if change.place:
            man.put(change.place)
        if change.initiative is not None:
            self.initiative[man.band] = change.initiative
            self._sort()
        arena.log.append(Corrected(arena.round, change))

    def _go_on(self) -> None:
        arena, self.acting = self.arena, []
        while not self._is_over():
            if not self.queue:
                self._next_round()
            elif (band := self.queue[0]) not in self._begun:
                self._begun.add(band)
                moving.travel(arena, band)
            elif ready := [man for man in arena.bands[band] if self._is_ready(man)]:
                self.acting = [man for man in ready if man.place == ready[0].place]
                return
            else:
                self.queue.pop(0)

    def _is_ready(self, man: Man) -> bool:
        gone = man.place == AWAY and man.band in self.arena.broken
        return man.hp > 0 and not man.acted and not gone

    def _is_over(self) -> bool:
        arena = self.arena
        sides = {man.side for man in arena.men if man.fighting}
        if not arena.end and len(sides) < 2:
            fled = any(man.hp > 0 and man.side not in sides for man in arena.men)
            self._end(min(sides, default=None), Cause.FLED if fled else Cause.OUT)
        return arena.end is not None

    def _end(self, winner: int | None, cause: Cause) -> None:
        self.arena.end = Ended(self.arena.round, winner, cause)
        self.arena.log.append(self.arena.end)

    def _next_round(self) -> None:
        arena = self.arena
        if arena.round >= arena.setup.rounds:
            self._end(None, Cause.TIME)
            return
        arena.round += 1
        for man in arena.men:
            man.acted = man.busy = False
            man.waylaid &= man.going_round
        self.queue = [n for n, men in enumerate(arena.bands) if any(map(self._is_ready, men))]
        rolls = tuple((band, arena.roll(band, arena.table.initiative_die)) for band in self.queue)
        self.initiative = {band: roll.dice[0] for band, roll in rolls}
        faces = {(arena.setup.bands[band].side, face) for band, face in self.initiative.items()}
        tied = any((1 - side, face) in faces for side, face in faces)
        toss = arena.roll(_TOSS, 2) if tied else None
        self._first_side, self._begun = toss.dice[0] - 1 if toss else 0, set()
        self._sort()
        arena.log.append(Initiative(arena.round, rolls, toss))

    def _sort(self) -> None:
        bands = self.arena.setup.bands
        self.queue.sort(key=lambda n: (-self.initiative[n], bands[n].side != self._first_side, n))
