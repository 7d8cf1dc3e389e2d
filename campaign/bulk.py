"""Adding a turn's many rows at once. `bulk_create` spends several times as long on each value."""

import json
from collections.abc import Iterable
from typing import Any

from django.db import connection, models


def insert(model: type[models.Model], rows: Iterable[dict[str, Any]]) -> None:
    """In their order. Each maps columns to values that JSON can hold; the rest get defaults."""
    fields = [field for field in model._meta.fields if not field.primary_key]
    defaults = {field.attname: field.get_default() for field in fields}
    whole = [defaults | row for row in rows]
    if not whole:
        return
    table = connection.ops.quote_name(model._meta.db_table)
    columns = ", ".join(map(connection.ops.quote_name, defaults))
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            source = f"SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s)"
            cursor.execute(f"INSERT INTO {table} ({columns}) {source}", [json.dumps(whole)])
            return
        for name in (field.attname for field in fields if isinstance(field, models.JSONField)):
            for row in whole:
                row[name] = None if row[name] is None else json.dumps(row[name])
        source = f"VALUES ({', '.join(['%s'] * len(fields))})"
        values = [tuple(row.values()) for row in whole]
        cursor.executemany(f"INSERT INTO {table} ({columns}) {source}", values)
