"""Movement. The players move the figures, and tell the companion what has a rule to it."""

from msgspec import Struct

from rulebook.tabletop.ages import harm
from rulebook.tabletop.ages.calling import called, find_all, forbid, tag, term
from rulebook.tabletop.ages.deeds import Deed, bar_to_deed
from rulebook.tabletop.ages.sequence import advance
from rulebook.tabletop.ages.state import Battle, Mark, Place, Ref, Troop
from rulebook.tabletop.ages.throws import Cast, throw, valued
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand

_EXITS = {Deed.RETIRE: Place.WITHDRAWN, Deed.FLEE: Place.FLED, Deed.CHASE_OFF: Place.AWAY}


class Move(Struct, frozen=True, tag="ages-move"):
    deed: Deed
    units: tuple[Ref, ...]

    def apply(self, state: Battle, hand: Hand) -> None:
        troops = find_all(state, self.units)
        for troop in troops:
            hand.require(troop.side)
            forbid(bar_to_deed(state, troop, self.deed))
        if self.deed in (Deed.CHARGE, Deed.PASS):
            _enter_zone(hand, troops, self.deed is Deed.CHARGE)
        else:
            for troop in troops:
                _do(hand, troop, self.deed)
        advance(state, hand)


def zone_cast(troop: Troop, book: Book) -> Cast:
    return Cast(tag(troop), 1, (), *valued(book, f"zone.{troop.unit.quality}"))


def _enter_zone(hand: Hand, troops: list[Troop], charge: bool) -> None:
    casts = [zone_cast(troop, hand.book) for troop in troops]
    for troop, thrown in zip(troops, throw(hand, "zone", casts), strict=True):
        entered = Mark.CHARGED if charge else Mark.PASSED
        mark = entered if thrown.roll.successes else Mark.BALKED
        harm.mark(troop, mark)
        thrown.tell(hand, f"ages-zone-{mark}", unit=called(troop))


def _do(hand: Hand, troop: Troop, deed: Deed) -> None:
    if deed in _EXITS:
        harm.leave(hand, troop, _EXITS[deed])
        return
    hand.tell("ages-deed", unit=called(troop), deed=term("done", deed))
    match deed:
        case Deed.FLANK:
            harm.mark(troop, Mark.CHARGED, Mark.FLANKED)
        case Deed.LINE | Deed.COLUMN:
            troop.column = deed is Deed.COLUMN
            harm.mark(troop, Mark.FORMED)
        case Deed.OPEN | Deed.CLOSE:
            troop.open_order = deed is Deed.OPEN
            harm.mark(troop, Mark.FORMED)
        case Deed.MANOEUVRE:
            harm.mark(troop, Mark.STRAINED)
            harm.strain(hand, troop, hand.book.whole("disorder.manoeuvre"))
        case Deed.BREAK_OFF:
            troop.locked = 0
            harm.mark(troop, Mark.PUSHED)
            harm.strain(hand, troop, hand.book.whole("disorder.break-off"))
        case Deed.RETURN:
            troop.place = Place.TABLE
        case Deed.JOSTLED:
            harm.disorder(hand, troop)
