"""The chore. The files say whether it is due, so a night that was missed is made up for."""

from datetime import timedelta

from django.utils import timezone

from sunset.upkeep.backup import schema, shelf
from sunset.upkeep.backup.lock import one_at_a_time

HOUR = 1
"""In UTC."""


def wanted() -> bool:
    """Never on an empty site, whose backups would push out those of a database that was lost."""
    now = timezone.now()
    night = (now - timedelta(hours=HOUR)).replace(hour=HOUR, minute=0, second=0, microsecond=0)
    made = any(night <= moment <= now for moment in shelf.dated(shelf.NIGHTLY).values())
    return not made and any(schema.census())


def make() -> None:
    with one_at_a_time():
        if wanted():
            shelf.thin(shelf.NIGHTLY, shelf.add(shelf.NIGHTLY))
