"""What a unit can do on the table apart from combat, and when it may."""

from enum import StrEnum

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.calling import called, out_of_phase, term
from rulebook.tabletop.ages.kinds import SHOOTERS
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.state import TURN, Battle, Disorder, Mark, Order, Phase, Place, Troop
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Basis

OPEN_ORDER, SUPPORTING = "open-order", "supporting"


class Deed(StrEnum):
    CHARGE = "charge"
    FLANK = "flank"
    PASS = "pass"
    LINE = "line"
    COLUMN = "column"
    OPEN = "open"
    CLOSE = "close"
    MANOEUVRE = "manoeuvre"
    BREAK_OFF = "break-off"
    RETIRE = "retire"
    RETURN = "return"
    JOSTLED = "jostled"
    """Friends fell back through it."""
    FLEE = "flee"
    CHASE_OFF = "chase-off"


IN_ANY_PHASE = (Deed.JOSTLED, Deed.FLEE, Deed.CHASE_OFF)
_ADVANCES = {Mark.CHARGED, Mark.PASSED, Mark.BALKED}


def concerns(state: Battle, troop: Troop, deed: Deed) -> bool:
    """Whether it makes sense for the unit as it stands, permitted or not."""
    if deed is Deed.RETURN:
        return troop.place is Place.AWAY
    if deed is Deed.FLEE:
        return troop.routing
    adaptable = troop.unit.kind is Kind.ADAPTABLE_FOOT
    needs = {
        Deed.LINE: troop.column,
        Deed.COLUMN: not troop.column,
        Deed.OPEN: adaptable and not troop.open_order,
        Deed.CLOSE: adaptable and troop.open_order,
        Deed.BREAK_OFF: rights.locked(state, troop),
        Deed.CHASE_OFF: rights.pursuing(state, troop),
    }
    return troop.standing and needs.get(deed, True)


def bar_to_deed(state: Battle, troop: Troop, deed: Deed) -> Refusal | None:
    if refusal := out_of_phase(state, *(TURN if deed in IN_ANY_PHASE else [Phase.MOVEMENT])):
        return refusal
    unit = called(troop)
    if not concerns(state, troop, deed):
        return rights.unfit(troop) or Refusal("ages-not-for-it", unit=unit, deed=term("deed", deed))
    match deed:
        case Deed.RETURN if troop.disorder is not Disorder.STEADY:
            return Refusal("ages-return-in-order", unit=unit)
        case Deed.JOSTLED if not any(_fell_back(f) for f in _friends(state, troop)):
            return Refusal("ages-nobody-fell-back")
        case Deed.RETURN | Deed.JOSTLED | Deed.FLEE | Deed.CHASE_OFF:
            return None
    return _bar_by_order(state, troop, deed) or _bar_by_turn(state, troop, deed)


def kind_row(troop: Troop) -> str:
    return OPEN_ORDER if troop.open_order else troop.unit.kind.value


def shooter_row(troop: Troop) -> str:
    return troop.unit.kind.value if troop.unit.kind in SHOOTERS else SUPPORTING


def move_parts(troop: Troop, book: Book) -> list[Basis]:
    """The centimetres that add up to its move."""
    speed = book.basis(f"speed.{kind_row(troop)}").value
    return [book.basis(f"distance.{name}") for name in [speed, *["column"] * troop.column]]


def _bar_by_order(state: Battle, troop: Troop, deed: Deed) -> Refusal | None:
    order, unit = rights.order_of(state, troop), called(troop)
    if deed in (Deed.CHARGE, Deed.FLANK):
        if Order.ATTACK not in (wing := state.wing(troop)).permitted:
            return Refusal("ages-too-tired", unit=unit, step=term("confidence", wing.confidence))
        if order is not Order.ATTACK:
            return Refusal("ages-needs-attack", unit=unit, order=term("order", order))
        if troop.unit.kind is Kind.ARTILLERY:
            return Refusal("ages-guns-stay", unit=unit)
    if deed in (Deed.BREAK_OFF, Deed.RETIRE) and order is not Order.WITHDRAW:
        return Refusal("ages-needs-withdraw", unit=unit, order=term("order", order))
    return None


def _bar_by_turn(state: Battle, troop: Troop, deed: Deed) -> Refusal | None:
    unit, marks = called(troop), set(troop.marks)
    if deed is Deed.BREAK_OFF:
        return None
    if rights.locked(state, troop):
        return Refusal("ages-is-locked", unit=unit)
    if deed is Deed.MANOEUVRE:
        if Mark.STRAINED in marks or troop.disorder is Disorder.DISORGANISED:
            return Refusal("ages-no-manoeuvre", unit=unit)
        return None
    if marks & _ADVANCES:
        return Refusal("ages-has-moved", unit=unit)
    if deed in (Deed.LINE, Deed.COLUMN, Deed.OPEN, Deed.CLOSE) and Mark.FORMED in marks:
        return Refusal("ages-has-formed", unit=unit)
    return None


def _friends(state: Battle, troop: Troop) -> list[Troop]:
    return [friend for friend in state.army(troop.side).troops if friend is not troop]


def _fell_back(troop: Troop) -> bool:
    return troop.routing or Mark.PUSHED in troop.marks
