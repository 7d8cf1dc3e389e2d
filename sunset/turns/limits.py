"""How long a turn or a battle's step may hold its campaign."""

import ctypes
import faulthandler
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import connection


class TooLong(Exception):
    def __str__(self) -> str:
        return f"Stopped after {settings.TURN_SECONDS} s, which is SUNSET_TURN_SECONDS."


@contextmanager
def time_limit() -> Iterator[None]:
    """Raise `TooLong` in Python code or a query that outlasts `TURN_SECONDS`.

    A signal would reach only the main thread, and the GM's buttons play turns in the others.
    """
    connection.ensure_connection()
    thread, database = ctypes.c_ulong(threading.get_ident()), connection.connection
    cancel = database.interrupt if connection.vendor == "sqlite" else database.cancel
    driver_error = connection.Database.Error  # type: ignore[attr-defined]
    # Whoever takes it first, the work by ending or the timer by firing, keeps it.
    first = threading.Lock()

    def interrupt() -> None:
        if first.acquire(blocking=False):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TooLong))
            with suppress(driver_error):
                cancel()

    timer = threading.Timer(settings.TURN_SECONDS, interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if not first.acquire(blocking=False):
            timer.join()  # Or its cancelling could hit a later query.


@contextmanager
def fatal_limit() -> Iterator[None]:
    """End this process, and print where it stood, if it is stuck beyond the reach of `time_limit`.
    Celery does as much for its workers."""
    faulthandler.dump_traceback_later(settings.TURN_KILL_SECONDS, exit=True, file=sys.stderr)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def limit_transaction() -> None:
    """Have PostgreSQL free the locks of a process that dies in a long query, or is cut off."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('statement_timeout', %s, true),"
                " set_config('idle_in_transaction_session_timeout', %s, true)",
                [f"{settings.TURN_KILL_SECONDS}s"] * 2,
            )
