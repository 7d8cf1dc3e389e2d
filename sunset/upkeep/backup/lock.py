"""One backup, restore or migration at a time. No turn or page takes this lock.

It goes with the process that holds it, so a crash leaves nothing to clear.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from django.db import DatabaseError, connection

from sunset.upkeep.backup.faults import BackupFault, cause_of

PATIENCE_SECONDS = 1800
_ADVISORY_KEY = int.from_bytes(b"sunset")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    with _beside_the_file() if connection.vendor == "sqlite" else _advisory():
        yield


@contextmanager
def _beside_the_file() -> Iterator[None]:
    """An empty database serves as the lock, since SQLite can lock a file on any system."""
    path = f"{connection.settings_dict['NAME']}.lock"

    def take() -> bool:
        try:
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise BackupFault(f"Cannot lock {path}: {cause_of(error)}.") from error
        return lock.in_transaction

    try:
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise BackupFault(f"The database cannot be used: {cause_of(error)}: {path}") from error
    with closing(lock):
        with suppress(sqlite3.Error):  # With no journal, it can be taken on a full disk.
            lock.execute("PRAGMA journal_mode=OFF")
        _wait_for(take)
        yield


@contextmanager
def _advisory() -> Iterator[None]:
    def ask(function: str) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [_ADVISORY_KEY])
            return bool(cursor.fetchone()[0])

    _wait_for(lambda: ask("pg_try_advisory_lock"))
    try:
        yield
    finally:
        with suppress(DatabaseError):
            ask("pg_advisory_unlock")


def _wait_for(take: Callable[[], bool]) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not take():
        if time.monotonic() > give_up:
            raise BackupFault("Another backup, restore or migration is still running.")
        time.sleep(0.1)
