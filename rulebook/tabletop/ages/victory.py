"""Who can pursue a beaten army, and the degree of victory. The source gives neither."""

from rulebook.tabletop.ages.calling import term
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.state import Army, Battle, Confidence, Degree, Disorder, Phase, Troop
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name


def chasers(state: Battle, side: int) -> list[Troop]:
    return [
        troop
        for troop in state.army(side).troops
        if troop.on_table and troop.disorder <= Disorder.SHAKEN
        if troop.unit.kind is not Kind.ARTILLERY
        if state.wing(troop).confidence <= Confidence.TIRED
    ]


def quarry(state: Battle, side: int) -> list[Troop]:
    """The units of a retreating side that can be caught: routers first, then the disorganised."""
    troops = state.army(side).troops
    slow = [troop for troop in troops if troop.on_table and troop.disorder >= Disorder.DISORGANISED]
    return sorted(slow, key=lambda troop: -troop.disorder)


def share_lost(army: Army) -> int:
    """In whole per cent."""
    return 100 * army.points_lost // army.points


def conclude(state: Battle, hand: Hand) -> None:
    state.phase = Phase.OVER
    if state.winner is None:
        hand.tell("ages-drawn")
        return
    won, lost = share_lost(state.army(state.winner)), share_lost(state.army(1 - state.winner))
    reached = [d for d in (Degree.CLEAR, Degree.CRUSHING) if lost - won >= _margin(hand, d)]
    state.degree = reached[-1] if reached else Degree.NARROW
    hand.tell(
        "ages-won",
        side=side_name(state.winner),
        degree=term("degree", state.degree),
        won=won,
        lost=lost,
    )


def _margin(hand: Hand, degree: Degree) -> int:
    return hand.book.whole(f"victory.{degree}")
