"""The order of play. A phase ends when each side has finished it, or has nothing to do in it."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.calling import command_name, forbid, out_of_phase, term
from rulebook.tabletop.ages.leaders import bring_deputies
from rulebook.tabletop.ages.state import TURN, Battle, Ending, Phase
from rulebook.tabletop.ages.victory import chasers, conclude, quarry
from rulebook.tabletop.ages.will import spent, will_test
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import SIDES, Hand
from rulebook.tabletop.log import side_name

FINISHED_BY_HAND = (Phase.MOVEMENT, Phase.SHOOTING, Phase.MELEE)


class Finish(Struct, frozen=True, tag="ages-finish"):
    """A side that has finished may still act until the other has too."""

    sides: tuple[int, ...]

    def apply(self, state: Battle, hand: Hand) -> None:
        forbid(out_of_phase(state, *FINISHED_BY_HAND))
        for side in self.sides:
            hand.require(side)
            finish(state, side)
            hand.tell("ages-finished", side=side_name(side), phase=term("phase", state.phase))
        advance(state, hand)


def finish(state: Battle, side: int) -> None:
    if state.army(side).done:
        raise Refusal("ages-done-already", side=side_name(side))
    state.army(side).done = True


def awaited(state: Battle, book: Book) -> list[int]:
    """The sides that the game waits for. It depends on no secret."""
    if state.phase is Phase.LISTS:
        return [side for side in SIDES if state.armies[side] is None]
    return [side for side in SIDES if not state.army(side).done and _has_work(state, side, book)]


def advance(state: Battle, hand: Hand) -> None:
    """Every action ends with this. It rolls nothing."""
    before = state.moment
    while not state.over and not awaited(state, hand.book):
        _end_phase(state, hand)
    if state.moment != before and state.phase in TURN:
        hand.tell("ages-phase", turn=state.turn, phase=term("phase", state.phase))


def retreat(state: Battle, hand: Hand, ending: Ending) -> None:
    """The fighting is over. If just one army retreats, the other has won."""
    staying = [side for side in SIDES if not state.army(side).retreats]
    state.ending, state.winner = ending, staying[0] if len(staying) == 1 else None
    for army in state.fielded:
        for wing in army.corps:
            wing.sealed = None
    _enter(state, Phase.PURSUIT)


def _has_work(state: Battle, side: int, book: Book) -> bool:
    army, enemy = state.army(side), state.army(1 - side)
    match state.phase:
        case Phase.OMENS | Phase.ORDERS:
            return True
        case Phase.COMMAND:
            return bool(rights.leaderless(state, side))
        case Phase.MOVEMENT:
            return any(troop.in_play for troop in army.troops)
        case Phase.SHOOTING:
            return any(troop.volley is not None for troop in army.troops) and not all(
                rights.bar_to_target(state, troop) for troop in enemy.troops
            )
        case Phase.MELEE:
            if any(troop.standing and troop.pursuing > state.turn for troop in army.troops):
                return True
            return any(rights.seeks_melee(state, troop) for troop in army.troops) and not all(
                rights.bar_to_fighting(troop) for troop in enemy.troops
            )
        case Phase.TESTS:
            tests = rights.reformers(state, side) or rights.doubting(state, side)
            return bool(tests or spent(army) or will_test(army, side, book))
        case Phase.PURSUIT:
            return side == state.winner and bool(chasers(state, side) and quarry(state, 1 - side))
    return False


def _end_phase(state: Battle, hand: Hand) -> None:
    match state.phase:
        case Phase.OMENS:
            _begin_turn(state, hand)
        case Phase.TESTS:
            state.losses.append([army.points_lost for army in state.fielded])
            if any(army.retreats for army in state.fielded):
                retreat(state, hand, Ending.WILL)
            else:
                _begin_turn(state, hand)
        case Phase.PURSUIT:
            conclude(state, hand)
        case _:
            if state.phase is Phase.ORDERS:
                _reveal_orders(state, hand)
            _enter(state, TURN[TURN.index(state.phase) + 1])


def _enter(state: Battle, phase: Phase) -> None:
    state.phase = phase
    for army in state.fielded:
        army.done = False
    for troop in state.troops:
        shoots = phase is Phase.SHOOTING and not rights.bar_to_volley(state, troop)
        troop.volley = troop.disorder if shoots else None


def _begin_turn(state: Battle, hand: Hand) -> None:
    state.turn += 1
    for army in state.fielded:
        army.offers_draw = False
        for leader in (army.general, *(wing.leader for wing in army.corps)):
            leader.led = False
    for troop in state.troops:
        troop.marks = []
    bring_deputies(state, hand)
    _enter(state, Phase.ORDERS)


def _reveal_orders(state: Battle, hand: Hand) -> None:
    hand.reveals = True
    for side in SIDES:
        army = state.army(side)
        for index, wing in enumerate(army.corps):
            wing.order, wing.sealed = wing.within_reach(wing.sealed), None
            if index in army.corps_in_play():
                command = command_name(state, side, index)
                hand.tell("ages-order", command=command, order=term("order", wing.order))
