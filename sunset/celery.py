"""The Celery app: `celery -A sunset worker` and `celery -A sunset beat`."""

import os
import sys
from typing import Any

from celery import Celery, signals
from django.conf import settings

from sunset import collector

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sunset.settings")
collector.search_seldom()

app = Celery("sunset", include=["sunset.turns.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")


@signals.celeryd_init.connect
@signals.beat_init.connect
def require_redis(**_: Any) -> None:
    """Left to itself, Celery would wait for ever for a RabbitMQ on this machine."""
    if not settings.REDIS_URL:
        sys.exit("Celery needs REDIS_URL. Without Redis, `sunset serve` runs the clock itself.")


@signals.worker_init.connect
def work_alone(sender: Any, **_: Any) -> None:
    """Workers have nothing to tell each other, and gossip breaks when Redis restarts."""
    sender.options.update(without_gossip=True, without_mingle=True, without_heartbeat=True)


@signals.after_task_publish.connect
def note_sweep(sender: str, **_: Any) -> None:
    """Beat answers no ping, so its health check reads this file's age."""
    if sender == "sunset.sweep":
        (settings.DATA_DIR / "last-sweep").touch()
