"""The referee's corrections. Each is logged with what it changed, and none touches a secret."""

from enum import StrEnum

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import harm, leaders, rights
from rulebook.tabletop.ages.calling import (
    called,
    command_name,
    find,
    find_leader,
    find_wing,
    forbid,
    out_of_phase,
    term,
)
from rulebook.tabletop.ages.kinds import SKIRMISHERS
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.sequence import advance
from rulebook.tabletop.ages.state import (
    TURN,
    Battle,
    Confidence,
    Disorder,
    Fate,
    Leader,
    Mark,
    Order,
    Phase,
    Place,
    Ref,
    Troop,
)
from rulebook.tabletop.ages.victory import conclude
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Particular, Term

CORRECTABLE = (*TURN, Phase.PURSUIT, Phase.OVER)


class Post(StrEnum):
    """Who holds a command."""

    SAFE = "safe"
    LOST = "lost"
    DEPUTY = "deputy"
    FLED = "fled"


def post_of(leader: Leader) -> Post:
    return Post.DEPUTY if leader.deputy else Post(leader.fate.value)


def formation(troop: Troop) -> list[Term]:
    codes = ["column" if troop.column else "line"]
    if troop.unit.kind is Kind.ADAPTABLE_FOOT:
        codes.append("open" if troop.open_order else "close")
    return [Term("ages-formation", code) for code in codes]


class CorrectUnit(Struct, frozen=True, tag="ages-correct-unit"):
    unit: Ref
    disorder: Disorder
    place: Place
    column: bool = False
    open_order: bool = False
    charged: bool = False
    afresh: bool = False
    """It may act again in this turn, and is out of any melee."""

    def apply(self, state: Battle, hand: Hand) -> None:
        _begin(state, hand)
        troop = find(state, self.unit)
        before = _facts(troop)
        troop.disorder, troop.place, troop.column = self.disorder, self.place, self.column
        troop.open_order = self.open_order and troop.unit.kind is Kind.ADAPTABLE_FOOT
        if troop.routing and troop.unit.kind in SKIRMISHERS:
            troop.place = Place.DISPERSED
        elif troop.routing and not troop.on_table:
            troop.place = Place.FLED
        if self.afresh:
            troop.marks = [each for each in troop.marks if each in (Mark.FURY, Mark.WARD)]
            troop.locked = troop.pursuing = 0
            hand.tell("ages-afresh", unit=called(troop))
        if self.charged:
            harm.mark(troop, Mark.CHARGED)
        else:
            troop.marks = [each for each in troop.marks if each not in (Mark.CHARGED, Mark.FLANKED)]
        if state.phase is Phase.SHOOTING and Mark.SHOT not in troop.marks:
            troop.volley = None if rights.bar_to_volley(state, troop) else troop.disorder
        _tell(hand, called(troop), before, _facts(troop))
        _settle(state, hand)


class CorrectCorps(Struct, frozen=True, tag="ages-correct-corps"):
    """It sets the step alone: a corps that is made broken keeps its units as they are."""

    side: int
    corps: int
    confidence: Confidence
    commander: Post
    general: Post
    order: Order | None = None
    """None leaves it. While orders are being given there is none to correct."""

    def apply(self, state: Battle, hand: Hand) -> None:
        _begin(state, hand)
        wing = find_wing(state, self.side, self.corps)
        before = [term("confidence", wing.confidence), term("order", wing.within_reach(wing.order))]
        wing.confidence = self.confidence
        if state.phase is not Phase.ORDERS:
            wing.order = wing.within_reach(self.order or wing.order)
        after = [term("confidence", wing.confidence), term("order", wing.within_reach(wing.order))]
        _tell(hand, command_name(state, self.side, self.corps), before, after)
        wanted = {self.corps: self.commander, None: self.general}.items()
        changed = [
            (at, to) for at, to in wanted if to is not post_of(find_leader(state, self.side, at))
        ]
        for command, post in changed:
            for held in state.army(self.side).posts(command):
                _appoint(state, hand, self.side, held, post)
        _settle(state, hand)


def _begin(state: Battle, hand: Hand) -> None:
    hand.require_referee()
    forbid(out_of_phase(state, *CORRECTABLE))


def _facts(troop: Troop) -> list[Term]:
    charge = Term("ages-mark", "charged" if Mark.CHARGED in troop.marks else "uncharged")
    return [term("disorder", troop.disorder), term("place", troop.place), *formation(troop), charge]


def _appoint(state: Battle, hand: Hand, side: int, corps: int | None, post: Post) -> None:
    leader = find_leader(state, side, corps)
    if (before := post_of(leader)) is post:
        return
    _tell(hand, command_name(state, side, corps), [term("post", before)], [term("post", post)])
    leader.deputy, leader.deputy_due = post is Post.DEPUTY, 0
    leader.fate = Fate.LOST if leader.deputy else Fate(post.value)
    if post is Post.LOST and state.phase in TURN:
        leaders.vacate(state, hand, side, corps)


def _tell(hand: Hand, what: Particular, before: list[Term], after: list[Term]) -> None:
    for old, new in zip(before, after, strict=True):
        if old != new:
            hand.tell("ages-corrected", what=what, before=old, after=new)


def _settle(state: Battle, hand: Hand) -> None:
    if not hand.lines:
        raise Refusal("ages-nothing-corrected")
    if state.over:
        conclude(state, hand)
    advance(state, hand)
