"""Many units' dice in one throw, so that real dice are typed in on one page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand, Share
from rulebook.tabletop.log import Basis, Line, Modifier, Particular, Roll, Term

D6 = 6


@dataclass(frozen=True)
class Cast:
    """One unit's or commander's share of a throw."""

    who: Particular
    count: int = 1
    modifiers: Sequence[Modifier] = ()
    needs: int | None = None
    basis: tuple[Basis, ...] = ()
    """The open values behind `count` and `needs`."""


@dataclass(frozen=True)
class Thrown:
    roll: Roll
    basis: tuple[Basis, ...]

    def tell(self, hand: Hand, code: str, /, **about: Particular) -> None:
        """Log these dice, with what came of them."""
        hand.lines.append(Line(code, about, self.roll, self.basis + hand.book.take_read()))


def throw(hand: Hand, purpose: str, casts: Sequence[Cast]) -> list[Thrown]:
    """Nothing is logged until each share is told."""
    rolls = [Roll(D6, (), counting(cast.modifiers), cast.needs) for cast in casts]
    why = Term("ages-throw", purpose)
    shares = [
        Share(
            Line("ages-throw", {"purpose": why, "owners": cast.who}, roll, cast.basis), cast.count
        )
        for cast, roll in zip(casts, rolls, strict=True)
    ]
    thrown = hand.throw(D6, shares)
    return [Thrown(roll, cast.basis) for cast, roll in zip(casts, thrown, strict=True)]


def counting(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.value)


def modifiers_of(book: Book, group: str, times: dict[str, int]) -> tuple[Modifier, ...]:
    """Those of a group of open values that apply, each as many times as it does."""
    names = (name for name, count in times.items() for _ in range(count))
    return counting(book.modifier(f"{group}.{name}") for name in names)


def valued(book: Book, name: str) -> tuple[int, tuple[Basis, ...]]:
    basis = book.basis(name)
    return int(basis.value), (basis,)
