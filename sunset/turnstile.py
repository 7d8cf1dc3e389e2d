"""Makes SQLite's writers queue.

SQLite has them poll, the more slowly the longer they have waited. In a rush of orders the newcomers
then win for ever, and an earlier player or the clock times out. Here only the first in line polls.
"""

import sys
from collections.abc import Callable
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

if sys.platform != "win32":
    import fcntl

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")


def install(connection: BaseDatabaseWrapper, **_: Any) -> None:
    wanted = connection.vendor == "sqlite" and sys.platform != "win32"
    if wanted and _in_turn not in connection.execute_wrappers:
        # First, since whoever added one for a while takes the last away.
        connection.execute_wrappers.insert(0, _in_turn)


def _in_turn(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    connection = context["connection"]
    if connection.connection.in_transaction or not sql.startswith(_WRITES):
        return execute(sql, params, many, context)
    with open(f"{connection.settings_dict['NAME']}-queue", "ab") as line:
        fcntl.flock(line, fcntl.LOCK_EX)
        return execute(sql, params, many, context)
