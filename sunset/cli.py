"""The `sunset` command: `manage.py` under another name."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from sunset import collector


def main() -> None:
    collector.search_seldom()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sunset.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names are often Russian, and a server's links must show before it stops.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line([*map(_as_typed, sys.argv)])
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _as_typed(argument: str) -> str:
    """Under an ASCII locale, as in cron, a Russian name arrives as escaped bytes. A path is left
    alone, since it must encode back the way that it came."""
    if argument.isprintable() or os.path.lexists(argument):
        return argument
    return os.fsencode(argument).decode("utf-8", "surrogateescape")
