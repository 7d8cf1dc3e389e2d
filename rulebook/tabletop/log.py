"""What a table's log holds. A line is a code and particulars, and is worded when it is read."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct


class Source(StrEnum):
    """Whose number it is."""

    AUTHOR = "author"
    OURS = "ours"
    """The source lacks it, and this is the project's default."""
    ENTERED = "entered"
    """The source lacks it, and the GM has entered his own."""


class Term(Struct, frozen=True):
    """A word of a game, to be put into the reader's language."""

    kind: str
    code: str


def side_name(side: int) -> Term:
    return Term("side", str(side))


Particular: TypeAlias = str | int | Term | tuple[str | int | Term, ...]
"""Users' text, a number, a term, or several of them that read as one name."""


class Modifier(Struct, frozen=True, omit_defaults=True):
    reason: Term
    value: int
    source: Source = Source.AUTHOR


class Basis(Struct, frozen=True):
    """An open value as it stood when it counted."""

    key: str
    value: str
    source: Source


class Roll(Struct, frozen=True, omit_defaults=True):
    """Each die stands alone, and takes all the modifiers."""

    sides: int
    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    needs: int | None = None
    """The least total that succeeds, if the roll has one."""
    typed: bool = False

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def totals(self) -> list[int]:
        return [die + self.bonus for die in self.dice]

    @property
    def total(self) -> int:
        """That of a roll of one die."""
        (only,) = self.totals
        return only

    @property
    def face(self) -> int | None:
        """The least die that succeeds, if the modifiers move it and some face reaches it."""
        if self.needs is None or not self.bonus or self.needs - self.bonus > self.sides:
            return None
        return max(self.needs - self.bonus, 1)

    def succeeds(self, die: int) -> bool:
        return self.needs is not None and die + self.bonus >= self.needs

    @property
    def successes(self) -> int:
        return sum(map(self.succeeds, self.dice))


class Line(Struct, frozen=True, omit_defaults=True):
    code: str
    about: dict[str, Particular] = {}
    roll: Roll | None = None
    basis: tuple[Basis, ...] = ()
    secret: int | None = None
    """The one side that may read it."""
