"""Adding a turn's many rows at once. `bulk_create` spends several times as long on each value."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection, models


def insert(
    model: type[models.Model], rows: Iterable[dict[str, Any]], overwrite_by: Sequence[str] = ()
) -> None:
    """In their order. Each maps columns to values that JSON can hold; the rest get defaults.

    A row replaces one that has the same values in `overwrite_by`, which must be unique together.
    """
    fields = [field for field in model._meta.fields if not field.primary_key]
    defaults = {field.attname: field.get_default() for field in fields}
    whole = [defaults | row for row in rows]
    if not whole:
        return
    quote = connection.ops.quote_name
    table, columns = quote(model._meta.db_table), ", ".join(map(quote, defaults))
    into, on_conflict = f"INSERT INTO {table} ({columns})", ""
    if overwrite_by:
        changed = (quote(name) for name in defaults if name not in overwrite_by)
        changes = ", ".join(f"{column} = EXCLUDED.{column}" for column in changed)
        on_conflict = f"ON CONFLICT ({', '.join(map(quote, overwrite_by))}) DO UPDATE SET {changes}"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            source = f"SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s)"
            cursor.execute(f"{into} {source} {on_conflict}", [json.dumps(whole)])
            return
        for name in (field.attname for field in fields if isinstance(field, models.JSONField)):
            for row in whole:
                row[name] = None if row[name] is None else json.dumps(row[name])
        source = f"VALUES ({', '.join(['%s'] * len(fields))})"
        values = [tuple(row.values()) for row in whole]
        cursor.executemany(f"{into} {source} {on_conflict}", values)
