"""The sweep: the database says what is due, and whoever gets the lock plays it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from django.db.models import Q, QuerySet
from django.utils import timezone

from battles.models import Battle
from campaign.models import Campaign
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.turns import battles
from sunset.turns.approval import hold_locked
from sunset.turns.play import Played, play_locked
from sunset.turns.tries import Failed, Job, attempt
from sunset.upkeep import marks


def due_turns() -> list[tuple[int, int]]:
    """The campaign's id and the turn's number for each turn that is due."""
    return list(_due().order_by("deadline", "pk").values_list("pk", "turn"))


def agenda(campaign_id: int | None = None) -> list[tuple[int, str | int]]:
    """All that is due, or one campaign's: its id, with a battle's key or a turn's number.

    Battles come before turns, but whatever has gone wrong before comes last.
    """
    fights, turns = battles.overdue().order_by("due_at", "pk"), _due().order_by("deadline", "pk")
    if campaign_id:
        fights, turns = fights.filter(campaign=campaign_id), turns.filter(pk=campaign_id)
    found: list[tuple[int, str | int, int, int]] = [
        *fights.values_list("campaign_id", "key", "tries", "failures"),
        *turns.values_list("pk", "turn", "tries", "failures"),
    ]
    return [(row[0], row[1]) for row in sorted(found, key=lambda row: row[2] + row[3])]


def play_if_due(campaign_id: int, expected: int) -> Played | None:
    """Play the turn if it is still due and no other clock is at it. May raise `Failed`."""

    def work(campaign: Campaign) -> Played | None:
        if campaign.approve_turns:
            hold_locked(campaign)
            return None
        return play_locked(campaign)

    def alarm(campaign: Campaign, _row: Campaign) -> Message:
        return inbox.message(campaign, None, "turn-failed", turn=expected)

    row, due = Campaign.objects.filter(pk=campaign_id), _due().filter(pk=campaign_id, turn=expected)
    return attempt(Job(f"Turn {expected}", campaign_id, row, due, work, alarm))


def time_out_if_due(campaign_id: int, key: str) -> bool:
    """The same for a battle's overdue choices. True if they were made."""

    def work(_campaign: Campaign) -> bool:
        battles.time_out(campaign_id, key)
        row.update(failures=0, retry_at=None)
        return True

    def alarm(campaign: Campaign, battle: Battle) -> Message:
        return inbox.message(campaign, None, "battle-failed", battle=key, hex=battle.meeting["hex"])

    row = Battle.objects.filter(campaign=campaign_id, key=key)
    due = battles.overdue().filter(campaign=campaign_id, key=key)
    return bool(attempt(Job(f"Battle {key}", campaign_id, row, due, work, alarm)))


def sweep(
    guard: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> tuple[list[Played], int]:
    """Play what is due in this process, each inside a `guard`. Gives the turns played, and how
    many turns and battles failed."""
    played, failed = [], 0
    marks.note(marks.SWEEP)
    for campaign_id, what in agenda():
        try:
            with guard():
                if isinstance(what, str):
                    time_out_if_due(campaign_id, what)
                elif done := play_if_due(campaign_id, what):
                    played.append(done)
        except Failed:
            failed += 1
    return played, failed


def _due() -> QuerySet[Campaign]:
    now = timezone.now()
    not_backing_off = Q(retry_at=None) | Q(retry_at__lte=now)
    return Campaign.on_the_clock().filter(not_backing_off, deadline__lte=now)
