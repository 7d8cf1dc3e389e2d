"""Ending a game: by conceding, by agreement, and the last pursuit."""

from msgspec import Struct

from rulebook.tabletop.ages import harm
from rulebook.tabletop.ages.calling import called, forbid, out_of_phase, tag
from rulebook.tabletop.ages.kinds import MOUNTED
from rulebook.tabletop.ages.sequence import advance, finish, retreat
from rulebook.tabletop.ages.state import TURN, Battle, Ending, Phase, Place
from rulebook.tabletop.ages.throws import Cast, throw, valued
from rulebook.tabletop.ages.victory import chasers, quarry
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name

UNDECIDED = (Phase.OMENS, *TURN)


class Concede(Struct, frozen=True, tag="ages-concede"):
    side: int

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, *UNDECIDED))
        state.army(self.side).retreats = True
        hand.tell("ages-concedes", side=side_name(self.side))
        retreat(state, hand, Ending.CONCEDED)
        advance(state, hand)


class OfferDraw(Struct, frozen=True, tag="ages-offer"):
    """The game ends once both sides offer. An offer lapses with the turn."""

    sides: tuple[int, ...]
    stands: bool = True

    def apply(self, state: Battle, hand: Hand) -> None:
        forbid(out_of_phase(state, *UNDECIDED))
        for side in self.sides:
            hand.require(side)
            state.army(side).offers_draw = self.stands
            hand.tell("ages-offers" if self.stands else "ages-retracts", side=side_name(side))
        if all(army.offers_draw for army in state.fielded):
            for army in state.fielded:
                army.retreats = True
            retreat(state, hand, Ending.AGREED)
        advance(state, hand)


class Pursue(Struct, frozen=True, tag="ages-pursue"):
    """Each of the winner's fit units throws a die, and each success destroys a straggler."""

    chase: bool = True

    def apply(self, state: Battle, hand: Hand) -> None:
        forbid(out_of_phase(state, Phase.PURSUIT))
        assert state.winner is not None, "a draw has no pursuit"
        hand.require(state.winner)
        finish(state, state.winner)
        hand.tell("ages-chase" if self.chase else "ages-no-chase", side=side_name(state.winner))
        if self.chase:
            _chase(state, hand, state.winner)
        advance(state, hand)


def _chase(state: Battle, hand: Hand, side: int) -> None:
    troops, stragglers = chasers(state, side), quarry(state, 1 - side)
    rows = ["mounted" if troop.unit.kind in MOUNTED else "others" for troop in troops]
    casts = [
        Cast(tag(troop), 1, (), *valued(hand.book, f"chase.{row}"))
        for troop, row in zip(troops, rows, strict=True)
    ]
    for troop, thrown in zip(troops, throw(hand, "chase", casts), strict=True):
        if thrown.roll.successes and stragglers:
            caught = stragglers.pop(0)
            thrown.tell(hand, "ages-caught", unit=called(troop), router=called(caught))
            harm.leave(hand, caught, Place.DESTROYED)
        else:
            thrown.tell(hand, "ages-catches-none", unit=called(troop))
