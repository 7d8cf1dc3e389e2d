"""What a unit's state and its corps's order permit in combat and at the turn's end."""

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.calling import called, term
from rulebook.tabletop.ages.kinds import can_shoot
from rulebook.tabletop.ages.state import Battle, Confidence, Disorder, Mark, Order, Troop


def order_of(state: Battle, troop: Troop) -> Order:
    wing = state.wing(troop)
    return wing.within_reach(wing.order)


def enemies(state: Battle, troop: Troop) -> list[Troop]:
    return state.army(1 - troop.side).troops


def locked(state: Battle, troop: Troop) -> bool:
    """It is still in a drawn melee, and so is one of its enemies."""
    if not (troop.foes and troop.standing and troop.locked >= state.turn):
        return False
    foes = (enemies(state, troop)[number - 1] for number in troop.foes)
    return any(f.standing and f.locked >= state.turn and troop.number in f.foes for f in foes)


def pursuing(state: Battle, troop: Troop) -> bool:
    return troop.standing and troop.pursuing >= state.turn > 0


def charging(state: Battle, troop: Troop) -> bool:
    """A charge that shooting drove back does not strike home."""
    moving = Mark.CHARGED in troop.marks or pursuing(state, troop)
    return troop.standing and moving and Mark.PUSHED not in troop.marks


def seeks_melee(state: Battle, troop: Troop) -> bool:
    return Mark.FOUGHT not in troop.marks and (charging(state, troop) or locked(state, troop))


def absent(troop: Troop) -> Refusal | None:
    if troop.on_table:
        return None
    return Refusal("ages-not-on-table", unit=called(troop), place=term("place", troop.place))


def unfit(troop: Troop) -> Refusal | None:
    if troop.on_table and troop.routing:
        return Refusal("ages-is-routing", unit=called(troop))
    return absent(troop)


def bar_to_volley(state: Battle, troop: Troop) -> Refusal | None:
    """Why it would have no shot, were the shooting to begin now."""
    if not can_shoot(troop.unit):
        return Refusal("ages-cannot-shoot", unit=called(troop))
    if locked(state, troop):
        return Refusal("ages-is-locked", unit=called(troop))
    if Mark.CHARGED in troop.marks:
        return Refusal("ages-charged-no-shot", unit=called(troop))
    return unfit(troop)


def bar_to_shooting(state: Battle, troop: Troop) -> Refusal | None:
    """Shooting is simultaneous, so a unit keeps its shot whatever the enemy's does to it."""
    if troop.volley is not None:
        return None
    return bar_to_volley(state, troop) or Refusal("ages-has-shot", unit=called(troop))


def bar_to_target(state: Battle, troop: Troop) -> Refusal | None:
    if Mark.SHOT_AT in troop.marks:
        return Refusal("ages-was-shot-at", unit=called(troop))
    if locked(state, troop):
        return Refusal("ages-is-locked", unit=called(troop))
    return absent(troop)


def bar_to_fighting(troop: Troop) -> Refusal | None:
    if Mark.FOUGHT in troop.marks:
        return Refusal("ages-has-fought", unit=called(troop))
    return absent(troop)


def reformers(state: Battle, side: int) -> list[Troop]:
    """Not those locked in melee, nor the routers of a broken corps."""
    return [
        troop
        for troop in state.army(side).troops
        if troop.in_play and troop.disorder is not Disorder.STEADY and not locked(state, troop)
        if not (troop.routing and state.wing(troop).confidence is Confidence.BROKEN)
    ]


def doubting(state: Battle, side: int) -> list[int]:
    """The corps that must test their confidence."""
    army = state.army(side)
    return [
        index
        for index, wing in army.corps_in_play().items()
        if wing.confidence is not Confidence.BROKEN
        if not wing.leader.present or any(troop.lost for troop in army.of_corps(index))
    ]


def leaderless(state: Battle, side: int) -> list[int]:
    """The corps that roll for their order. One that may only withdraw need not."""
    corps = state.army(side).corps_in_play()
    return [at for at, wing in corps.items() if not wing.leader.present and len(wing.permitted) > 1]
