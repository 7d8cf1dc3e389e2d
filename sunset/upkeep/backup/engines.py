"""What is said differently to SQLite and to PostgreSQL."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from django.db import DatabaseError, OperationalError, connection, transaction

from campaign.models import Campaign
from sunset.upkeep.backup.faults import BackupFault
from sunset.upkeep.backup.format import Row

LOCK_SECONDS = 60
"""How long a restore waits for PostgreSQL's other writers."""


def engine() -> "SQLite | PostgreSQL":
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()


class _Engine:
    begin_reading: str

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All reading sees one moment, and no writer waits for it."""
        if connection.in_atomic_block:  # A restore's, which has shut the writers out.
            yield
            return
        _run(self.begin_reading)
        try:
            yield
        finally:
            with suppress(DatabaseError):
                _run("ROLLBACK")

    def columns(self, table: str) -> list[str]:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT * FROM {_names(table)} LIMIT 0")
            return sorted(column[0] for column in cursor.description)

    def empty(self, tables: Iterable[str]) -> None:
        for table in tables:
            _run(f"DELETE FROM {_names(table)}")

    def _select(self, table: str, columns: list[str]) -> str:
        order = " ORDER BY id" if "id" in columns else ""
        return f"SELECT {_names(*columns)} FROM {_names(table)}{order}"


class SQLite(_Engine):
    # Django's own transactions are IMMEDIATE, and would keep every turn waiting.
    begin_reading = "BEGIN DEFERRED"

    @contextmanager
    def alone(self, tables: list[str], dropping: bool) -> Iterator[None]:
        """A transaction beside which nobody writes."""
        # A migration needs the checks off, and they cannot be switched inside a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            yield

    def rows(self, table: str, columns: list[str]) -> Generator[Row]:
        with connection.cursor() as cursor:
            cursor.execute(self._select(table, columns))
            yield from cursor

    def insert(self, table: str, columns: list[str], rows: Iterable[Row]) -> None:
        places = ", ".join("?" * len(columns))
        # Django's cursor would keep every row in memory.
        with connection.wrap_database_errors:
            connection.connection.executemany(
                f"INSERT INTO {_names(table)} ({_names(*columns)}) VALUES ({places})", rows
            )

    def drop(self, tables: list[str]) -> None:
        for table in tables:
            _run(f"DROP TABLE {_names(table)}")

    def last_id(self, table: str) -> int:
        return _run("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", table) or 0

    def count_from(self, table: str, column: str, last: int) -> None:
        """New rows get ids above this, and above any that was given out."""
        if last > self.last_id(table):
            _run("DELETE FROM sqlite_sequence WHERE name = %s", table)
            _run("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", table, last)


class PostgreSQL(_Engine):
    begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    @contextmanager
    def alone(self, tables: list[str], dropping: bool) -> Iterator[None]:
        with transaction.atomic():
            if tables:
                self._lock(tables, "ACCESS EXCLUSIVE" if dropping else "EXCLUSIVE")
            yield

    def _lock(self, tables: list[str], mode: str) -> None:
        """Turns and orders take the campaign first, so it is waited for with nothing in hand. If
        another table is busy, all are let go well before PostgreSQL would look for a deadlock
        and end somebody's transaction."""
        first = Campaign._meta.db_table if Campaign._meta.db_table in tables else tables[0]
        give_up = time.monotonic() + LOCK_SECONDS
        while time.monotonic() < give_up:
            try:
                with transaction.atomic():
                    _run("SET LOCAL lock_timeout = '5s'")
                    _run(f"LOCK TABLE {_names(first)} IN {mode} MODE")
                    _run("SET LOCAL lock_timeout = '100ms'")
                    _run(f"LOCK TABLE {_names(*tables)} IN {mode} MODE")
                    _run("SET LOCAL lock_timeout TO DEFAULT")
                return
            except OperationalError as error:
                if getattr(error.__cause__, "sqlstate", "") not in ("55P03", "40P01"):
                    raise
            time.sleep(0.05)
        raise BackupFault(f"The database stayed busy for {LOCK_SECONDS} s. Stop the site first")

    def rows(self, table: str, columns: list[str]) -> Generator[Row]:
        with (
            connection.cursor() as cursor,
            connection.wrap_database_errors,
            closing(cursor.stream(self._select(table, columns))) as stream,
        ):
            yield from stream

    def insert(self, table: str, columns: list[str], rows: Iterable[Row]) -> None:
        with (
            connection.cursor() as cursor,
            connection.wrap_database_errors,
            cursor.copy(f"COPY {_names(table)} ({_names(*columns)}) FROM STDIN") as copy,
        ):
            for row in rows:
                copy.write_row(row)

    def drop(self, tables: list[str]) -> None:
        if tables:
            _run(f"DROP TABLE {_names(*tables)}")

    def last_id(self, table: str) -> int:
        query = """SELECT max(pg_sequence_last_value(
                pg_get_serial_sequence(attrelid::regclass::text, attname)::regclass))
            FROM pg_attribute WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped"""
        return _run(query, _names(table)) or 0

    def count_from(self, table: str, column: str, last: int) -> None:
        """No rollback undoes this, but it only ever skips ids."""
        last = max(last, _run(f"SELECT max({_names(column)}) FROM {_names(table)}") or 0)
        if last > self.last_id(table):
            _run("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", _names(table), column, last)


def _names(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _run(statement: str, *parameters: Any) -> Any:
    """Gives the first value of the answer, if there is one."""
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters or None)
        return cursor.fetchone()[0] if cursor.description else None
