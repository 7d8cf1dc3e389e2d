"""The count of turns, and the end. The source gives no turn order, so none is enforced."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name
from rulebook.tabletop.shturm.state import Fight


class NextTurn(Struct, frozen=True, tag="next-turn"):
    turn: int
    """The one that begins."""

    def apply(self, state: Fight, hand: Hand) -> None:
        state.require_playing()
        if self.turn != state.turn + 1:
            raise Refusal("table-moved-on")
        state.turn = self.turn
        hand.tell("shturm-turn", turn=self.turn)


class EndGame(Struct, frozen=True, tag="end-game"):
    winner: int | None

    def apply(self, state: Fight, hand: Hand) -> None:
        state.require_playing()
        state.over, state.winner = True, self.winner
        if self.winner is None:
            hand.tell("shturm-drawn")
        else:
            hand.tell("shturm-won", side=side_name(self.winner))
