"""Putting a backup's rows in place of the database's, inside the caller's transaction."""

from collections.abc import Iterable, Iterator
from typing import IO

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection

from sunset.upkeep.backup import format, schema, values
from sunset.upkeep.backup.engines import engine
from sunset.upkeep.backup.faults import BadBackup, cause_of


def load(file: IO[bytes], migrations: set[schema.Key], present: list[str], rebuild: bool) -> None:
    """To `rebuild` is to make the tables as the backup's release had them, and migrate after."""
    database = engine()
    last_ids = {table: database.last_id(table) for table in present}
    if rebuild:
        recorded = schema.RECORD in connection.introspection.table_names()
        database.drop(present + [schema.RECORD] * recorded)
    models = schema.migrate(migrations) if rebuild else schema.models()
    database.empty(models)
    missing = dict(models)
    for table, rows in format.tables(file):
        if not (model := missing.pop(table.table, None)):
            raise BadBackup(f"It has a table that does not belong in it, {table.table!r}")
        fields = {str(field.column): field for field in model._meta.local_concrete_fields}
        if sorted(table.columns) != sorted(fields):
            raise BadBackup(f"The columns of {table.table} are not those of its migrations")
        unpackers = [values.unpacker(fields[column]) for column in table.columns]
        try:
            database.insert(table.table, table.columns, _unpacked(rows, unpackers))
        except (DataError, IntegrityError, ValidationError, *_ILL_TYPED) as error:
            cause = cause_of(error)
            raise BadBackup(f"The database refuses a row of {table.table}: {cause}") from error
        last_ids[table.table] = max(table.last_id, last_ids.get(table.table, 0))
    if missing:
        raise BadBackup(f"It lacks the table {min(missing)}")
    try:
        connection.check_constraints()
    except IntegrityError as error:
        raise BadBackup(f"Its rows do not fit together: {cause_of(error)}") from error
    _count_on(models, last_ids)
    if rebuild:
        schema.upgrade()
        _count_on(schema.models(), last_ids)  # SQLite forgets when a migration remakes a table.


_ILL_TYPED = (TypeError, ValueError, OverflowError)


def _unpacked(
    rows: Iterable[format.Row], unpackers: list[values.Unpacker | None]
) -> Iterator[format.Row]:
    needed = [(place, unpack) for place, unpack in enumerate(unpackers) if unpack]
    for packed in rows:
        row = list(packed)
        for place, unpack in needed:
            if row[place] is not None:
                row[place] = unpack(row[place])
        yield row


def _count_on(models: schema.Models, last_ids: dict[str, int]) -> None:
    """No id is given out twice, not even one from the time that is being undone. So a task in the
    queue, a session or a process's cache that names one never comes to mean another row."""
    for table, model in models.items():
        if field := model._meta.auto_field:
            engine().count_from(table, str(field.column), last_ids.get(table, 0))
