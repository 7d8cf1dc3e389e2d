"""A column's value as a backup holds it, which is the same whichever database it came from.

A JSON column travels as its text, so nothing is lost to parsing it.
"""

import math
from base64 import b64decode
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field

Unpacker = Callable[[Any], Any]

_MICROSECOND = timedelta(microseconds=1)


def packed(value: Any) -> Any:
    """msgspec does the rest: bytes in Base64, and dates and times in ISO 8601."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    # These two as SQLite stores them.
    if isinstance(value, timedelta):
        return value // _MICROSECOND
    return value.hex if isinstance(value, UUID) else value


def unpacker(field: "Field[Any, Any]") -> Unpacker | None:
    """What makes a value other than null fit to store, unless it is fit as it stands."""
    if field.is_relation:
        return unpacker(field.target_field)  # type: ignore[attr-defined]
    database = connections[DEFAULT_DB_ALIAS]
    match field.get_internal_type():
        case "BinaryField":
            return lambda text: b64decode(text, validate=True)
        case "DurationField":
            return lambda count: field.get_db_prep_save(count * _MICROSECOND, database)
        case "FloatField":
            return float
        case "DateTimeField" | "DateField" | "TimeField" | "DecimalField" | "UUIDField":
            return lambda text: field.get_db_prep_save(field.to_python(text), database)
    return None
