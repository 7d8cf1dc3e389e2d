"""Who plays the bots' turns and times their battles out: this process, or a Celery worker."""

import sys
from contextlib import contextmanager
from datetime import timedelta

from celery import Celery
from django.utils import timezone

from battles.models import Battle
from campaign.models import Campaign
from tests import services
from tests.clock.support import sweep
from tests.hosting.site import Site


class Clock:
    """Nobody waits a week: what is to fall due is dated a moment ago, and a sweep finds it."""

    def bring_deadline(self, campaign):
        coming = Campaign.objects.filter(pk=campaign.pk, turn=campaign.turn, failures=0)
        coming.update(deadline=_just_now())
        self.sweep_away(coming)

    def time_out(self, key):
        due = _just_now()
        Battle.objects.filter(key=key).update(due_at=due)
        self.sweep_away(Battle.objects.filter(key=key, due_at=due))

    def sweep_away(self, rows):
        sweep()
        assert not rows.exists()


class WorkerClock(Clock):
    def __init__(self, beat, worker):
        self.beat, self.worker = beat, worker

    def sweep_away(self, rows):
        self.beat.send_task("sunset.sweep")
        services.wait_for(lambda: not rows.exists() or self.errors(), "the worker")
        assert self.errors() == []

    def errors(self):
        return [line for line in self.worker.output.splitlines() if "ERROR" in line]


@contextmanager
def worker_clock(folder, database_url):
    with services.redis() as port:
        broker = f"redis://{services.LOOPBACK}:{port}/0"
        site = Site(folder, DATABASE_URL=database_url, REDIS_URL=broker)
        command = [sys.executable, "-m", "celery", "-A", "sunset", "worker", "--concurrency", "1"]
        with (
            site.started("worker", command) as worker,
            Celery(broker=broker, set_as_current=False) as beat,
        ):
            clock = WorkerClock(beat, worker)
            yield clock
            assert clock.errors() == []


def _just_now():
    return timezone.now() - timedelta(seconds=1)
