"""Files that commands are given."""

from pathlib import Path

from django.core.management import CommandError

from sunset.exchange.reading import MAX_BYTES
from sunset.exchange.scenario import Scenario, read_scenario


def content_of(file: Path, most: int = MAX_BYTES) -> bytes:
    """One byte more than `most` at most, so that a reader can tell that it is too large."""
    try:
        with open(file, "rb") as opened:
            return opened.read(most + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error


def scenario_in(file: Path) -> Scenario:
    return read_scenario(content_of(file))
