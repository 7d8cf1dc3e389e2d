"""What every page of a table shows around its own content."""

from dataclasses import dataclass
from typing import Literal

from sunset.knowledge.tabletop.log import StepView, latest
from sunset.knowledge.tabletop.origin import Origin, origin
from sunset.knowledge.tabletop.seats import awaited
from sunset.knowledge.tabletop.sitter import Sitter
from tabletop.playing import asking_to_undo, bar_to_undoing, needs_both, standing


@dataclass(frozen=True)
class Undo:
    """The step that he may take back, or ask to."""

    number: int
    way: Literal["alone", "ask", "asked", "agree"]


@dataclass(frozen=True)
class TableFrame:
    key: str
    game: str
    name: str
    side: int | None
    referee: bool
    sides: list[int]
    """Those that he acts for."""
    acts: bool
    closed: bool
    version: int
    moment: str
    pulse: str
    latest: list[StepView]
    undo: Undo | None
    owner: bool
    awaited: str
    """The token of the link that joins it, while he has a player to invite."""
    battle: Origin | None


def table_frame(sitter: Sitter) -> TableFrame:
    table, actor = sitter.table, sitter.actor
    acts = not (actor.watching or table.closed)
    return TableFrame(
        key=table.key,
        game=table.game,
        name=table.name,
        side=actor.side,
        referee=actor.referee,
        sides=sitter.sides,
        acts=acts,
        closed=table.closed,
        version=table.version,
        moment=sitter.state.moment,
        pulse=sitter.pulse,
        latest=latest(sitter, 4),
        undo=_undo(sitter) if acts else None,
        owner=table.owner_id == sitter.user.pk,
        awaited=awaited(sitter),
        battle=origin(sitter),
    )


def _undo(sitter: Sitter) -> Undo | None:
    step, actor = standing(sitter.table).last(), sitter.actor
    if step is None or bar_to_undoing(step, actor):
        return None
    if not needs_both(step, actor):
        return Undo(step.number, "alone")
    asking = asking_to_undo(sitter.table, step)
    return Undo(step.number, "asked" if actor.side in asking else "agree" if asking else "ask")
