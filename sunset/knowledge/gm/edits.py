"""The log of what people changed between turns."""

from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Page, Paginator
from django.db.models import Q

from campaign.models import Edit
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Viewer
from sunset.words import happenings

MOST_EDITS = 300
EDITS_A_PAGE = 30


@dataclass(frozen=True)
class EditView:
    made_at: datetime
    actor: str
    text: str
    changes: tuple[tuple[str, str, str], ...]
    """Each thing's label, and how it read before and after."""
    turn: int = 0


@dataclass(frozen=True)
class Sieve:
    turn: int | None = None
    domain: int | None = None
    actor: str | None = None


def edits(viewer: Viewer, turn: int) -> list[EditView]:
    """What people changed while this turn was the coming one, newest first."""
    require_true_view(viewer)
    rows = Edit.objects.filter(campaign=viewer.campaign, turn=turn).order_by("-pk")[:MOST_EDITS]
    return [edit_view(viewer, row) for row in rows]


def log(viewer: Viewer, sieve: Sieve, number: str | None) -> tuple[list[EditView], "Page[Edit]"]:
    """One page of the whole log, newest first."""
    require_true_view(viewer)
    rows = Edit.objects.filter(campaign=viewer.campaign).order_by("-pk")
    if sieve.turn:
        rows = rows.filter(turn=sieve.turn)
    if sieve.actor:
        rows = rows.filter(actor=sieve.actor)
    if serial := sieve.domain:
        name = viewer.banners[serial].name  # Dealings over captives keep only the names.
        by_serial = Q(particulars__domain=serial) | Q(particulars__other=serial)
        rows = rows.filter(by_serial | Q(particulars__owner=name) | Q(particulars__captor=name))
    page = Paginator(rows, EDITS_A_PAGE).get_page(number)
    return [edit_view(viewer, row) for row in page], page


def actors_and_turns(viewer: Viewer) -> tuple[list[str], list[int]]:
    """Those that the log has any entry for."""
    require_true_view(viewer)
    rows = Edit.objects.filter(campaign=viewer.campaign).distinct()
    actors = sorted(filter(None, rows.values_list("actor", flat=True)), key=str.casefold)
    return actors, sorted(rows.values_list("turn", flat=True), reverse=True)


def edit_view(viewer: Viewer, row: Edit) -> EditView:
    text = happenings.edit(row.code, row.particulars, viewer.setting)
    changes = happenings.changes(row.code, row.before, row.after, viewer.setting)
    return EditView(row.made_at, row.actor, text, tuple(changes), row.turn)
