"""The clock of `sunset serve`, for a site without Celery.

It plays in a child process. A turn that is stuck or runs out of memory then ends only that, and
the database's lock is freed.
"""

import logging
import os
import subprocess
import sys
import threading

from django.conf import settings
from django.db import connections

from sunset.turns import clock
from sunset.turns.limits import fatal_limit
from sunset.upkeep import marks

_CHILD = f"import django; django.setup(); import {__name__} as own; own.play_what_is_due()"

logger = logging.getLogger(__name__)


def keep_time(stop: threading.Event) -> None:
    """Sweep until told to stop, whatever goes wrong."""
    while not stop.is_set():
        try:
            # What a child died of goes last, so a second child plays the rest at once.
            if not sweep() and not stop.is_set():
                sweep()
        except Exception:
            logger.exception("The sweep failed")
        finally:
            connections.close_all()
        stop.wait(settings.SWEEP_SECONDS)


def sweep() -> bool:
    """False if the child died."""
    if not clock.agenda():
        marks.note(marks.SWEEP)
        return True
    # It must import what this process does, and nothing from the folder that it is started in.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-c", _CHILD]
    if status := subprocess.run(command, env=environment, stdin=subprocess.DEVNULL).returncode:
        logger.error("The process that plays turns ended with status %s", status)
    return not status


def play_what_is_due() -> None:
    clock.sweep(fatal_limit)
