"""A turn's digest: what the reader's own pages say of it, in brief, and what now waits for him."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from battles.models import Battle
from sunset.knowledge import battles, inbox, reports, turns
from sunset.knowledge.armies import status_of
from sunset.knowledge.dispatches.dispatch import listed, next_deadline
from sunset.knowledge.viewer import Viewer
from sunset.notify.models import Message
from sunset.post import outbox
from sunset.words import happenings, terms

MOST = 4
"""Items in each list."""


def digest(viewer: Viewer, row: Message) -> list[str]:
    """The GM's has no marches or reports: every domain's would be too many."""
    number = row.particulars["turn"]
    earlier = inbox.addressed(viewer).filter(era=row.era, pk__lt=row.pk).exclude(code=outbox.AWAITS)
    lines = listed([_in_brief(viewer, each) for each in earlier.order_by("pk")], MOST)
    if viewer.domain:
        happened = turns.turn_view(viewer, number).happenings
        first = sorted(happened, key=lambda each: each.battle is None)
        lines += listed([each.text for each in first], MOST)
        lines += listed([_seen(report) for report in reports.of_turn(viewer, number)], MOST)
    if number + 1 == viewer.campaign.turn:
        lines += ["", *wanting(viewer), *next_deadline(viewer.campaign)]
    return lines


def wanting(viewer: Viewer) -> list[str]:
    """What waits for the viewer now."""
    calls = [head for head in battles.open_battles(viewer) if head.calls]
    review = [head for head in calls if head.stage == Battle.Stage.REVIEW]
    own = viewer.armies if viewer.domain else []
    idle = [terms.quoted([army.name]) for army in own if status_of(viewer, army).needs_orders]
    things = {
        _("Battles waiting for your choice: %(list)s."): [h.hex for h in calls if h not in review],
        _("Battles to review: %(list)s."): [head.hex for head in review],
        _("Armies that need orders: %(list)s."): idle,
    }
    return [
        text % {"list": ", ".join(items[:MOST]) + (", …" if len(items) > MOST else "")}
        for text, items in things.items()
        if items
    ]


def outcome(viewer: Viewer, key: str) -> list[str]:
    """Of a published battle."""
    battle = battles.battle(viewer, key)
    head = battle.head
    if not head.closed or head.ending == Battle.Ending.VOID:
        return [notice.text for notice in battle.notices[-1:] if head.closed]
    won = happenings.verdict(head.winner.name if head.winner else None)
    lost = _("Losses of “%(name)s”: %(men)s.")
    return [
        f"{capfirst(terms.term(head.type, 'battle'))}. {won}",
        *([_("It was fought at a table, with miniatures.")] if head.miniatures else []),
        *(lost % {"name": e.domain.name, "men": terms.men(e.men_lost)} for e in battle.outcomes),
    ]


def sentence(viewer: Viewer, row: Message) -> str:
    return " ".join(" ".join(happenings.message(row.code, row.particulars, viewer.setting)).split())


def _in_brief(viewer: Viewer, row: Message) -> str:
    """A battle that the turn wound up has no message of its own to say who won."""
    result = outcome(viewer, row.particulars["battle"]) if row.code == "battle-closed" else []
    return " ".join([sentence(viewer, row), *result])


def _seen(report: reports.ReportView) -> str:
    said = {"domain": report.domain.name, "place": report.place}
    where = _("Troops of “%(domain)s” reported %(place)s.") % said
    told = f"{where} {capfirst(', '.join(report.facts))}."
    if report.prisoner and report.prisoner.lines:
        return f"{told} {report.prisoner.text}"
    return told
