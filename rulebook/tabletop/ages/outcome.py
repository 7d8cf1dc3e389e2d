"""How a game ended, for whoever sent its armies to the table."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.tabletop.ages.state import Army, Battle, Degree, Fate, Place, Troop


class End(StrEnum):
    STANDING = "standing"
    ROUTED = "routed"
    """Routing, fled from the table, or removed when its corps broke."""
    DESTROYED = "destroyed"
    """Skirmishers that dispersed are among these."""


@dataclass(frozen=True)
class SideOutcome:
    units: tuple[tuple[End, ...], ...]
    """By corps, in the list's order."""
    commanders: tuple[Fate, ...]
    """By corps."""
    general: Fate


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    """None in a draw, which has no degree either."""
    degree: Degree | None
    turns: int
    sides: tuple[SideOutcome, ...]


def outcome(state: Battle) -> Outcome | None:
    """None until the game is over."""
    if not state.over:
        return None
    return Outcome(state.winner, state.degree, state.turn, tuple(map(_side, state.fielded)))


def end_of(troop: Troop) -> End:
    if troop.place in (Place.DESTROYED, Place.DISPERSED):
        return End.DESTROYED
    return End.ROUTED if troop.lost else End.STANDING


def _side(army: Army) -> SideOutcome:
    return SideOutcome(
        tuple(tuple(map(end_of, army.of_corps(index))) for index in range(len(army.corps))),
        tuple(wing.leader.fate for wing in army.corps),
        army.general.fate,
    )
