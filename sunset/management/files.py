"""Files that commands are given."""

from pathlib import Path

from django.core.management import CommandError

from sunset.exchange.reading import MAX_BYTES
from sunset.exchange.scenario import Scenario, read_scenario


def scenario_in(file: Path) -> Scenario:
    try:
        with open(file, "rb") as opened:
            content = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    return read_scenario(content)
