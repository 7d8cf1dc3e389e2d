"""Recurring work other than turns and battles.

The threads of `sunset serve` do it, with or without Celery. So a slow chat service or a backup
takes no worker from a turn, and a GM hears of a late turn though the worker is dead. Celery does
it only while no server does, and `sunset run_due` does whatever is due.
"""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import close_old_connections, connections
from django.db.models import Q
from django.utils import timezone
from django.utils.module_loading import import_string

from sunset.upkeep import marks
from sunset.upkeep.models import Mark

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    name: str
    work: str
    """The dotted path of a function."""
    wanted: str = ""
    """That of one which says, by reading alone, whether there is work."""
    lease: timedelta = timedelta(minutes=5)
    """After this long, whoever began it is taken for dead."""
    rest: timedelta = timedelta(minutes=1)
    """After a failure."""
    seconds: float = 60
    """How often a server looks, unless it sweeps more often."""


CHORES: tuple[Chore, ...] = (
    Chore("reminders", "sunset.notify.reminders.remind", "sunset.notify.reminders.wanted"),
    Chore(
        "post",
        "sunset.post.delivery.deliver",
        "sunset.post.delivery.wanted",
        lease=timedelta(minutes=2),
        rest=timedelta(seconds=10),
        seconds=2,
    ),
    Chore(
        "linking",
        "sunset.post.linking.listen",
        "sunset.post.linking.wanted",
        lease=timedelta(minutes=3),
        seconds=3,
    ),
    Chore("pruning", "sunset.post.pruning.prune", "sunset.post.pruning.wanted"),
    Chore("expiry", "sunset.upkeep.pruning.prune", "sunset.upkeep.pruning.wanted"),
    Chore(
        "backup",
        "sunset.upkeep.backup.nightly.make",
        "sunset.upkeep.backup.nightly.wanted",
        lease=timedelta(minutes=30),
        rest=timedelta(minutes=30),
    ),
)


def do(chore: Chore) -> bool:
    """Unless there is no work, or somebody else is at it. False if it failed."""
    mark = Mark.objects.filter(name=chore.name)
    try:
        if (chore.wanted and not import_string(chore.wanted)()) or not _claim(chore):
            return True
        import_string(chore.work)()
    except Exception as error:
        logger.exception("The chore %s failed", chore.name)
        cause = f"{type(error).__name__}: {error}"[:500]
        failed = {"fault": cause, "busy_until": timezone.now() + chore.rest}
        Mark.objects.update_or_create(failed, name=chore.name)
        return False
    mark.update(done_at=timezone.now(), fault="", busy_until=None)
    return True


def _claim(chore: Chore) -> bool:
    mark, now = Mark.objects.get_or_create(name=chore.name)[0], timezone.now()
    free = Mark.objects.filter(Q(busy_until=None) | Q(busy_until__lte=now), pk=mark.pk)
    return bool(free.update(busy_until=now + chore.lease))


def unkept() -> tuple[Chore, ...]:
    """All of them if no server is doing them, and otherwise none."""
    seen = marks.last(marks.KEEPER)
    patience = timedelta(seconds=3 * settings.SWEEP_SECONDS)
    return () if seen and timezone.now() - seen < patience else CHORES


def keep(stop: threading.Event) -> None:
    """Start a thread for each chore, so that none waits for another."""
    repeat(marks.KEEPER, lambda: marks.note(marks.KEEPER), settings.SWEEP_SECONDS, stop)
    for chore in CHORES:
        repeat(chore.name, partial(do, chore), min(chore.seconds, settings.SWEEP_SECONDS), stop)


def repeat(name: str, step: Callable[[], object], seconds: float, stop: threading.Event) -> None:
    """In a new thread, until told to stop, whatever goes wrong."""

    def loop() -> None:
        while not stop.is_set():
            try:
                step()
            except Exception:
                logger.exception("The %s thread met a fault", name)
            finally:
                # Connecting costs more than a look, so one that looks often keeps its connection.
                (close_old_connections if seconds < 10 else connections.close_all)()
            stop.wait(seconds)
        connections.close_all()

    threading.Thread(target=loop, name=name, daemon=True).start()
