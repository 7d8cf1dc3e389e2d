"""Commanders: their loss, their deputies, and what they add to a test."""

from rulebook.tabletop.ages.calling import command_name, find_leader
from rulebook.tabletop.ages.lists import Grade
from rulebook.tabletop.ages.state import Battle, Fate, Leader
from rulebook.tabletop.hand import SIDES, Hand


def lose(state: Battle, hand: Hand, side: int, corps: int | None) -> None:
    """A general who commands a corps is lost to both posts."""
    for post in state.army(side).posts(corps):
        if find_leader(state, side, post).present:
            vacate(state, hand, side, post)


def vacate(state: Battle, hand: Hand, side: int, corps: int | None) -> None:
    leader = find_leader(state, side, corps)
    leader.fate, leader.deputy = Fate.LOST if leader.fate is Fate.SAFE else leader.fate, False
    leader.deputy_due = state.turn + hand.book.whole("commanders.deputy")
    hand.tell(
        "ages-general-lost" if corps is None else "ages-commander-lost",
        command=command_name(state, side, corps),
        turn=leader.deputy_due,
    )


def bring_deputies(state: Battle, hand: Hand) -> None:
    for side in SIDES:
        for corps in (None, *state.army(side).corps_in_play()):
            leader = find_leader(state, side, corps)
            if 0 < leader.deputy_due <= state.turn:
                leader.deputy, leader.deputy_due = True, 0
                hand.tell("ages-deputy", command=command_name(state, side, corps))


def character(leader: Leader) -> dict[str, int]:
    """Which of a test's modifiers he brings."""
    man = leader.acting
    if man is None:
        return {"leader-lost": 1}
    return {
        "leader-political": man.grade is Grade.POLITICAL,
        "leader-veteran": man.grade is Grade.VETERAN,
        "leader-hero": man.hero,
    }
