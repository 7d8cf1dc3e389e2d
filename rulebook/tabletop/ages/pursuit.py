"""Impetuous pursuit by the winners of a melee."""

from collections.abc import Sequence

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import harm, rights
from rulebook.tabletop.ages.calling import called, find, forbid, out_of_phase, tag
from rulebook.tabletop.ages.kinds import MOUNTED
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.sequence import advance
from rulebook.tabletop.ages.state import Battle, Order, Phase, Place, Ref, Troop
from rulebook.tabletop.ages.throws import Cast, modifiers_of, throw, valued
from rulebook.tabletop.hand import Hand


class Catch(Struct, frozen=True, tag="ages-catch"):
    """The table shows that a pursuer reaches a routing unit, which is cut down."""

    pursuer: Ref
    router: Ref

    def apply(self, state: Battle, hand: Hand) -> None:
        pursuer, router = find(state, self.pursuer), find(state, self.router)
        hand.require(pursuer.side)
        forbid(bar_to_catching(state, pursuer, router))
        pursuer.pursuing = 0
        hand.tell("ages-caught", unit=called(pursuer), router=called(router))
        harm.leave(hand, router, Place.DESTROYED)
        advance(state, hand)


def bar_to_catching(state: Battle, pursuer: Troop, router: Troop) -> Refusal | None:
    fleeing = router.side != pursuer.side and router.on_table and router.routing
    if not (fleeing and pursuer.standing and pursuer.pursuing > state.turn):
        return Refusal("ages-no-catch")
    return out_of_phase(state, Phase.MELEE)


def try_restraint(state: Battle, hand: Hand, winners: Sequence[Troop]) -> None:
    troops = [t for t in winners if t.standing and t.unit.kind is not Kind.ARTILLERY]
    casts = []
    for troop in troops:
        applying: dict[str, int] = {
            "mounted": troop.unit.kind in MOUNTED,
            "holding": rights.order_of(state, troop) is not Order.ATTACK,
        }
        modifiers = modifiers_of(hand.book, "pursuit", applying)
        needs, basis = valued(hand.book, f"restraint.{troop.unit.quality}")
        casts.append(Cast(tag(troop), 1, modifiers, needs, basis))
    for troop, thrown in zip(troops, throw(hand, "restraint", casts), strict=True):
        if thrown.roll.successes:
            thrown.tell(hand, "ages-restrained", unit=called(troop))
        else:
            thrown.tell(hand, "ages-pursues", unit=called(troop))
            troop.pursuing = state.turn + 1
            harm.strain(hand, troop)
