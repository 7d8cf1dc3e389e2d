"""One try at a turn or a battle's step, with nobody watching.

A process that is killed can record nothing. So a try is counted before it starts, in a transaction
of its own, and the work's transaction clears the count.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db import Error, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from battles.models import Battle
from campaign.locking import locked
from campaign.models import Campaign
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.turns.limits import TooLong, limit_transaction

LONGEST_BACKOFF_MINUTES = 60
MOST_DEATHS = 3
"""Fewer in a row are taken for accidents, and cost only the wait for the next sweep."""
LOCK_WAIT_SECONDS = 10
# The first half of the key of an advisory lock. The second is the campaign's id.
_CLOCK_LOCKS = 1

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Failed(Exception):
    """The work was rolled back and the cause logged. A later sweep tries again."""


@dataclass(frozen=True)
class Job(Generic[T]):
    name: str
    campaign_id: int
    row: QuerySet[Any]
    """The campaign or the battle, which keeps the counts."""
    due: QuerySet[Any]
    """The same row, for as long as the work is due."""
    work: Callable[[Campaign], T]
    alarm: Callable[[Campaign, Any], Message]
    """For the GM, from the campaign and the row."""


def attempt(job: Job[T]) -> T | None:
    """Do it, unless it is no longer due or another clock is at work on its campaign."""
    try:
        with _alone(job.campaign_id) as alone:
            return _run(job) if alone and job.due.exists() and _begin(job) else None
    except Exception as error:
        logger.exception("%s of campaign %s failed", job.name, job.campaign_id)
        raise Failed from error


def _begin(job: Job[T]) -> bool:
    with _locked_soon(job.campaign_id) as campaign:
        if not (row := job.due.first()):
            return False
        if row.tries < (1 if row.failures else MOST_DEATHS):
            job.row.update(tries=row.tries + 1)
            return True
        _back_off(job, campaign, row)
    raise RuntimeError("Its process keeps dying: it is stuck, or runs out of memory.")


def _run(job: Job[T]) -> T | None:
    database = connection.connection
    try:
        with transaction.atomic():
            limit_transaction()
            with locked(job.campaign_id) as campaign:
                done = job.work(campaign) if job.due.exists() else None
                job.row.update(tries=0)
        return done
    except Exception as error:
        # A database that went away is an accident too.
        if isinstance(error, TooLong) or not getattr(database, "closed", False):
            with _locked_soon(job.campaign_id) as campaign:
                if row := job.due.first():
                    _back_off(job, campaign, row)
        raise


def _back_off(job: Job[T], campaign: Campaign, row: Campaign | Battle) -> None:
    if not row.failures:
        inbox.send([job.alarm(campaign, row)])
    wait = timedelta(minutes=min(2**row.failures, LONGEST_BACKOFF_MINUTES))
    job.row.update(tries=0, failures=row.failures + 1, retry_at=timezone.now() + wait)


@contextmanager
def _locked_soon(campaign_id: int) -> Iterator[Campaign]:
    """Queue with the players, who at a deadline may never leave the lock free, but not for long."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _ask("set_config('lock_timeout', %s, true)", f"{LOCK_WAIT_SECONDS}s")
        with locked(campaign_id) as campaign:
            yield campaign


@contextmanager
def _alone(campaign_id: int) -> Iterator[bool]:
    """Whether no other clock has the campaign. So one that hangs holds a single worker, and a try
    that is counted belongs to the dead. SQLite has one writer at a time as it is."""
    if connection.vendor != "postgresql":
        yield True
    elif not _ask("pg_try_advisory_lock(%s, %s)", _CLOCK_LOCKS, campaign_id):
        yield False
    else:
        database = connection.connection
        try:
            yield True
        finally:
            if not database.closed:
                with suppress(Error):
                    _ask("pg_advisory_unlock(%s, %s)", _CLOCK_LOCKS, campaign_id)


def _ask(call: str, *values: int | str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {call}", values)
        return cursor.fetchone()[0]
