"""What every page of a table shows around its own content."""

from dataclasses import dataclass

from sunset.knowledge.tabletop.log import StepView, latest
from sunset.knowledge.tabletop.origin import Origin, origin
from sunset.knowledge.tabletop.seats import awaited
from sunset.knowledge.tabletop.sitter import Sitter
from tabletop.playing import bar_to_undoing, standing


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
    undo: int | None
    """The number of the step that he may take back."""
    owner: bool
    awaited: str
    """The token of the link that joins it, while he has a player to invite."""
    battle: Origin | None


def table_frame(sitter: Sitter) -> TableFrame:
    table, actor = sitter.table, sitter.actor
    acts = not (actor.watching or table.closed)
    last = standing(table).last() if acts else None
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
        undo=last.number if last and not bar_to_undoing(last, actor) else None,
        owner=table.owner_id == sitter.user.pk,
        awaited=awaited(sitter),
        battle=origin(sitter),
    )
