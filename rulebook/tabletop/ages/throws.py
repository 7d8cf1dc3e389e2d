"""Many units' dice in one throw, so that real dice are typed in on one page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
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
    owners = [cast.who for cast in casts for _ in range(cast.count)]
    if not owners:
        return [Thrown(Roll(D6, ()), ()) for _ in casts]
    shares = [Roll(D6, (), counting(cast.modifiers), cast.needs) for cast in casts]
    alike = shares[0] if len(set(shares)) == 1 else Roll(D6, ())
    whole = hand.roll(
        "ages-throw",
        D6,
        len(owners),
        alike.modifiers,
        alike.needs,
        purpose=Term("ages-throw", purpose),
        owners=_listed(owners),
    )
    hand.lines.pop()
    dice = iter(whole.dice)
    return [
        Thrown(
            replace(share, dice=tuple(next(dice) for _ in range(cast.count)), typed=whole.typed),
            cast.basis,
        )
        for cast, share in zip(casts, shares, strict=True)
    ]


def counting(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.value)


def modifiers_of(book: Book, group: str, times: dict[str, int]) -> tuple[Modifier, ...]:
    """Those of a group of open values that apply, each as many times as it does."""
    found = ((book.modifier(f"{group}.{name}"), count) for name, count in times.items() if count)
    return counting(replace(each, value=each.value * count) for each, count in found)


def valued(book: Book, name: str) -> tuple[int, tuple[Basis, ...]]:
    basis = book.basis(name)
    return int(basis.value), (basis,)


def _listed(owners: Sequence[Particular]) -> Particular:
    """Whose each die is, by its place, unless all are one unit's."""
    if len(set(owners)) == 1:
        return owners[0]
    parts: list[str | int | Term] = []
    for place, owner in enumerate(owners, 1):
        parts.append(f"({place})")
        parts += owner if isinstance(owner, tuple) else [owner]
    return tuple(parts)
