"""The morale test. The source does not say when it is due, so the players do."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.throws import EXPERIENCE, Throw, Trial, Verdict, agreed, throw
from rulebook.tabletop.shturm.units import Group, Trooper, Troops, senior

SURRENDER_WITHIN = 12


def nerve(group: Group, modifier: int = 0) -> Throw:
    return throw(Trial.MORALE, [EXPERIENCE] * group.experienced, agreed(modifier))


def heir(group: Group) -> Trooper | None:
    """Who commands if the players name nobody."""
    commander = group.commander
    return commander if commander and not commander.gone else senior(group.fighting)


class Morale(Struct, frozen=True, tag="morale"):
    side: int
    group: int
    enemy_near: bool
    commander: int | None = None
    """Who takes command if it recovers."""
    modifier: int = 0

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        state.require_playing()
        troops = Troops(state, self.side)
        group = troops.group(self.group)
        men = group.fighting
        if not men:
            raise Refusal("shturm-out-of-fight", who=group.title)
        commander = heir(group) if self.commander is None else troops.man(self.commander)
        if commander is None or commander not in men:
            raise Refusal("shturm-commander-from-squad")
        (verdict,) = nerve(group, self.modifier).roll(hand, group.title)
        if verdict is Verdict.BREAKS and self.enemy_near:
            for man in men:
                man.state.health = Health.CAPTURED
            hand.tell("shturm-surrenders", count=len(men))
        elif verdict is Verdict.BREAKS:
            _order(men, Stance.RETREATING)
            hand.tell("shturm-retreats")
        elif verdict is Verdict.DIGS_IN:
            _order(men, Stance.DUG_IN)
            hand.tell("shturm-digs-in")
        else:
            _order(men, Stance.READY)
            if commander is not group.commander:
                for man in group.men:
                    man.state.leads = man is commander
            hand.tell("shturm-recovers", who=commander.name)


def _order(men: list[Trooper], stance: Stance) -> None:
    for man in men:
        man.state.stance = stance
