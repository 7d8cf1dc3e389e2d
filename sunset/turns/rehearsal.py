"""A dry run: the coming turn, played in a transaction that is rolled back."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaign.locking import locked
from sunset.turns.play import Played, play_locked


@contextmanager
def rehearsal(campaign_id: int) -> Iterator[Played]:
    """Inside it, the database is as the turn would leave it. The real turn has the same dice."""
    with locked(campaign_id) as campaign:
        yield play_locked(campaign)
        transaction.set_rollback(True)
