"""Forgetting what the outbox and the channels no longer need."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from sunset.post.models import Channel, Errand, Outgoing, Pending

KEPT = timedelta(days=60)
"""While a finished row is kept, its key stops the same message from being queued again."""


def wanted() -> bool:
    return any(rows.exists() for rows in _stale())


def prune() -> None:
    for rows in _stale():
        rows.delete()


def _stale() -> list[QuerySet[Any]]:
    now = timezone.now()
    # By whole days, so that there is work once a day and not at every look.
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return [
        Outgoing.objects.filter(due_at=None, queued_at__lt=today - KEPT),
        Errand.objects.filter(at__lt=today - timedelta(days=1)),
        Pending.objects.filter(expires_at__lt=now),
        Channel.objects.filter(
            halt=Channel.Halt.REMOVED, halted_at__lt=now - timedelta(minutes=10)
        ),
    ]
