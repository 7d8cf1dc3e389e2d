"""What an action is given: who acts, the open values, the dice and the log."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from rulebook.dice import Stream
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Line, Modifier, Particular, Roll

SIDES = (0, 1)


class Share(NamedTuple):
    """Dice that are thrown for one reason. The line's roll has none yet."""

    line: Line
    dice: int


class DiceWanted(Exception):
    """The typed dice ran out. The action is tried again from its start once there are more."""

    def __init__(self, told: Sequence[Line], sides: int, shares: Sequence[Share]) -> None:
        super().__init__(shares[0].line.code)
        self.told, self.sides, self.shares = told, sides, shares


class Hand:
    def __init__(
        self,
        book: Book,
        side: int | None,
        referee: bool,
        stream: Stream | None = None,
        typed: Iterable[int] = (),
    ) -> None:
        """Typed dice are used first, then the stream. With no stream, `DiceWanted` is raised."""
        self.book = book
        self.side = side
        self.referee = referee
        self.lines: list[Line] = []
        self.reveals = False
        """Set by an action that shows a secret. Undoing it then needs both sides."""
        self.typed = list(typed)
        self._stream = stream

    def commands(self, side: int) -> bool:
        return commands(self.side, self.referee, side)

    def require(self, side: int) -> None:
        if not self.commands(side):
            raise Refusal("table-not-your-side")

    def require_referee(self) -> None:
        if not self.referee:
            raise Refusal("table-referee-only")

    def tell(self, code: str, /, **about: Particular) -> None:
        """The line names the open values that were read since the line before."""
        self.lines.append(Line(code, about, basis=self.book.take_read()))

    def whisper(self, side: int, code: str, /, **about: Particular) -> None:
        self.lines.append(Line(code, about, basis=self.book.take_read(), secret=side))

    def roll(
        self,
        code: str,
        sides: int,
        count: int = 1,
        modifiers: Iterable[Modifier] = (),
        needs: int | None = None,
        /,
        **about: Particular,
    ) -> Roll:
        """Throw dice for all to see. `code` and `about` say what for."""
        roll = Roll(sides, (), tuple(each for each in modifiers if each.value), needs)
        line = Line(code, about, roll, self.book.take_read())
        (roll,) = self.throw(sides, [Share(line, count)])
        self.lines.append(replace(line, roll=roll))
        return roll

    def throw(self, sides: int, shares: Sequence[Share]) -> list[Roll]:
        """Each share's roll, out of one handful. Nothing is logged.

        What has been told so far is shown to one who is asked to type them, and he may then give
        up. So an action that reveals a secret must roll nothing.
        """
        count = sum(share.dice for share in shares)
        typed = len(self.typed) >= count
        if typed:
            dice, self.typed = self.typed[:count], self.typed[count:]
            if not all(1 <= die <= sides for die in dice):
                raise Refusal("table-no-such-face", sides=sides)
        elif self._stream:
            dice = [self._stream.roll(sides) for _ in range(count)]
        else:
            raise DiceWanted(self.lines, sides, [share for share in shares if share.dice])
        handful = iter(dice)
        return [
            replace(line.roll or Roll(sides, ()), dice=tuple(islice(handful, own)), typed=typed)
            for line, own in shares
        ]

    def draw(self, count: int) -> int:
        """One of `count` things, from 0, unseen. A card from a real deck is part of its action."""
        if self._stream is None:
            raise Refusal("table-name-the-card")
        return self._stream.roll(count) - 1


class Action(Protocol):
    """A frozen, tagged `Struct` that names everything it acts on, its side too.

    Two that are equal are one action sent twice, unless the second's page showed the first.
    """

    def apply(self, state: Any, hand: Hand, /) -> None:
        """Changes `state` in place. After a refusal the state is thrown away."""


def commands(own: int | None, referee: bool, side: int) -> bool:
    """A referee who plays no side acts for both, and sees the secrets of both."""
    return own == side or (referee and own is None)
