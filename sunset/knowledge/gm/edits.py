"""The log of what people changed between turns."""

from dataclasses import dataclass
from datetime import datetime

from campaign.models import Edit
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Viewer
from sunset.words import happenings

MOST_EDITS = 300


@dataclass(frozen=True)
class EditView:
    made_at: datetime
    actor: str
    text: str
    changes: tuple[tuple[str, str, str], ...]
    """Each thing's label, and how it read before and after."""


def edits(viewer: Viewer, turn: int) -> list[EditView]:
    """What people changed while this turn was the coming one, newest first."""
    require_true_view(viewer)
    rows = Edit.objects.filter(campaign=viewer.campaign, turn=turn).order_by("-pk")[:MOST_EDITS]
    return [edit_view(viewer, row) for row in rows]


def edit_view(viewer: Viewer, row: Edit) -> EditView:
    text = happenings.edit(row.code, row.particulars, viewer.setting)
    changes = happenings.changes(row.code, row.before, row.after, viewer.setting)
    return EditView(row.made_at, row.actor, text, tuple(changes))
