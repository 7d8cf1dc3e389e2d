"""A fight as people play it: who chooses for whom, and the GM's undo."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from rulebook.forays.fray import Fray
from rulebook.forays.setup import Setup
from rulebook.forays.steps import Step
from rulebook.forays.tactics import choose, play_on
from rulebook.refusal import Refusal


@dataclass
class Play:
    """All that is stored of a fight under way, beside its setup."""

    by_hand: list[int] = field(default_factory=list)
    """The bands that are not left to the tactic."""
    steps: list[Step] = field(default_factory=list)
    """The tactic's too, so that a change to it never changes what has been fought."""
    marks: list[int] = field(default_factory=list)
    """How many steps there were before each thing that a person did."""
    moment: int = 0
    """It only grows. A page names it, so that what is sent twice or late is refused."""


class Bout:
    """Its caller checks who may do what, and stores `play` afterwards unless it was refused."""

    def __init__(self, setup: Setup, dice_key: str, play: Play) -> None:
        self.setup, self.dice_key, self.play = setup, dice_key, play

    @cached_property
    def fray(self) -> Fray:
        return Fray(self.setup, self.dice_key, self.play.steps)

    @property
    def waits_for(self) -> int | None:
        """The band whose turn it is. None once the fight is over."""
        return self.fray.acting[0].band if self.fray.acting else None

    def begin(self) -> None:
        """The tactic plays until somebody must choose."""
        self._play_on(len(self.play.steps))

    def take(self, moment: int, step: Step | None) -> None:
        """With None, the tactic chooses this once."""
        self._require(moment)
        before = len(self.play.steps)
        self.fray.take(step or choose(self.fray))
        self._play_on(before)

    def hand_over(self, bands: Iterable[int], by_hand: bool) -> None:
        """Take these bands in hand, or leave them to the tactic."""
        had = set(self.play.by_hand)
        self.play.by_hand = sorted(had.union(bands) if by_hand else had.difference(bands))
        self._play_on(len(self.play.steps))

    def finish(self) -> None:
        self.hand_over(self.play.by_hand, by_hand=False)

    def undo(self, moment: int) -> None:
        """The last thing that a person did, and the tactic's moves after it. Whoever's turn it
        then is comes into hand, or the tactic would do it all again."""
        play = self.play
        if moment != play.moment:
            raise Refusal("fight-moved-on")
        if not play.marks:
            raise Refusal("nothing-to-undo")
        del play.steps[play.marks.pop() :]
        vars(self).pop("fray", None)
        if (band := self.waits_for) is not None:
            play.by_hand = sorted({*play.by_hand, band})
        play.moment += 1

    def _require(self, moment: int) -> None:
        if moment != self.play.moment:
            raise Refusal("fight-moved-on")
        if self.waits_for is None:
            raise Refusal("fight-is-over")

    def _play_on(self, before: int) -> None:
        play = self.play
        play_on(self.fray, play.by_hand)
        if len(self.fray.steps) > before:
            play.steps = list(self.fray.steps)
            play.marks.append(before)
            play.moment += 1
