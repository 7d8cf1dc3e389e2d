"""Noting that something has happened, where every process of the site can see it."""

from datetime import datetime

from django.utils import timezone

from sunset.upkeep.models import Mark

SWEEP = "sweep"
KEEPER = "keeper"
"""A server's threads, which do the chores."""


def note(name: str) -> None:
    Mark.objects.bulk_create(
        [Mark(name, timezone.now())],
        update_conflicts=True,
        update_fields=["done_at"],
        unique_fields=["name"],
    )


def last(name: str) -> datetime | None:
    return Mark.objects.filter(name=name).values_list("done_at", flat=True).first()
