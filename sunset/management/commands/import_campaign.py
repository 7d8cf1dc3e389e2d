from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sunset.exchange.founding import import_with_accounts
from sunset.exchange.reading import MAX_BYTES
from sunset.exchange.scenario import read_scenario
from sunset.management.base import SiteCommand, ready_database


class Command(SiteCommand):
    help = "Loads a scenario as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with open(file, "rb") as opened:
                content = opened.read(MAX_BYTES + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        scenario = read_scenario(content)
        ready_database()
        campaign = import_with_accounts(scenario)
        armies = sum(len(domain.armies) for domain in scenario.domains)
        self.stdout.write(
            f"Imported {campaign.name} as {campaign.slug}. "
            f"Domains: {len(scenario.domains)}. Armies: {armies}."
        )
        for note in scenario.notes:
            self.stdout.write(note)
