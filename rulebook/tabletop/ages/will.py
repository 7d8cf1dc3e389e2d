"""The general's will."""

from rulebook.tabletop.ages.leaders import character
from rulebook.tabletop.ages.lists import STANDARD_POINTS
from rulebook.tabletop.ages.state import Army, Battle, Confidence
from rulebook.tabletop.ages.throws import D6, Cast, modifiers_of, throw, valued
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Basis, side_name

AUTHORS_ROW, AUTHORS_NUMBER = 8, 3
LAST_ROW = 15


def will_row(army: Army) -> int:
    """Its losses as if it had 30 points, rounded down."""
    return min(army.points_lost * STANDARD_POINTS // army.points, LAST_ROW)


def will_number(row: int, book: Book) -> tuple[int, tuple[Basis, ...]]:
    return (AUTHORS_NUMBER, ()) if row == AUTHORS_ROW else valued(book, f"will-number.{row}")


def will_test(army: Army, side: int, book: Book) -> tuple[int, Cast] | None:
    """The number and the die, unless no roll could be above the number."""
    if not (row := will_row(army)):
        return None
    number, basis = will_number(row, book)
    broken = sum(wing.confidence is Confidence.BROKEN for wing in army.corps)
    modifiers = modifiers_of(book, "will", {"each-broken": broken, **character(army.general)})
    if D6 + sum(each.value for each in modifiers) <= number:
        return None
    return number, Cast(side_name(side), 1, modifiers, None, basis)


def spent(army: Army) -> bool:
    """It has nobody left to fight with."""
    fighting = (troop for troop in army.troops if troop.in_play and not troop.routing)
    return all(army.corps[troop.corps].confidence is Confidence.BROKEN for troop in fighting)


def try_will(state: Battle, hand: Hand, side: int) -> None:
    army = state.army(side)
    if spent(army):
        army.retreats = True
        hand.tell("ages-spent", side=side_name(side))
    elif test := will_test(army, side, hand.book):
        number, cast = test
        (thrown,) = throw(hand, "will", [cast])
        army.retreats = thrown.roll.total > number
        thrown.tell(
            hand,
            "ages-will-breaks" if army.retreats else "ages-will-holds",
            side=side_name(side),
            lost=army.points_lost,
            points=army.points,
            number=number,
        )
