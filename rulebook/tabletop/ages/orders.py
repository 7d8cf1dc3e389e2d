"""Each corps's order for the turn, and the corps that have nobody to give them one."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import leaders
from rulebook.tabletop.ages.calling import (
    command_name,
    find_leader,
    forbid,
    out_of_phase,
    term,
    wing_name,
)
from rulebook.tabletop.ages.rights import leaderless
from rulebook.tabletop.ages.sequence import advance, finish
from rulebook.tabletop.ages.state import TURN, Battle, Order, Phase
from rulebook.tabletop.ages.throws import Cast, throw
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name

AS_GIVEN = "given"


class GiveOrders(Struct, frozen=True, tag="ages-orders"):
    """They stay secret, and may be changed, until the enemy's are in."""

    side: int
    orders: tuple[Order | None, ...]
    """By corps. One that has no unit in play needs none."""

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, Phase.ORDERS))
        army, given = state.army(self.side), dict(enumerate(self.orders))
        for index, wing in army.corps_in_play().items():
            if (order := given.get(index)) is None:
                raise Refusal("ages-order-missing", corps=wing_name(wing, index))
            if order not in wing.permitted:
                raise Refusal(
                    "ages-order-forbidden",
                    corps=wing_name(wing, index),
                    step=term("confidence", wing.confidence),
                    order=term("order", order),
                )
            wing.sealed = order
        hand.tell("ages-resealed" if army.done else "ages-sealed", side=side_name(self.side))
        army.done = True
        advance(state, hand)


class RollOrders(Struct, frozen=True, tag="ages-leaderless"):
    side: int

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, Phase.COMMAND))
        finish(state, self.side)
        army, corps = state.army(self.side), leaderless(state, self.side)
        if not corps:
            raise Refusal("ages-done-already", side=side_name(self.side))
        casts = [Cast(wing_name(army.corps[index], index)) for index in corps]
        for index, thrown in zip(corps, throw(hand, "order", casts), strict=True):
            wing, whim = army.corps[index], hand.book.choice(f"leaderless.{thrown.roll.total}")
            order = wing.within_reach(wing.order if whim == AS_GIVEN else Order(whim))
            thrown.tell(
                hand,
                "ages-obeys" if order is wing.order else "ages-disobeys",
                command=command_name(state, self.side, index),
                order=term("order", order),
            )
            wing.order = order
        advance(state, hand)


class LoseCommander(Struct, frozen=True, tag="ages-lose-commander"):
    """For what only the table shows, such as a commander who is ridden down alone."""

    side: int
    corps: int | None
    """None for the general."""

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, *TURN))
        if not find_leader(state, self.side, self.corps).present:
            raise Refusal("ages-no-commander", command=command_name(state, self.side, self.corps))
        leaders.lose(state, hand, self.side, self.corps)
        advance(state, hand)
