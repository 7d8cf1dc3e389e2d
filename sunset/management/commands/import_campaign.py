from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from sunset.exchange.founding import import_with_accounts
from sunset.management.base import SiteCommand, ready_database
from sunset.management.files import scenario_in


class Command(SiteCommand):
    help = "Loads a scenario as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        scenario = scenario_in(file)
        ready_database()
        campaign = import_with_accounts(scenario)
        armies = sum(len(domain.armies) for domain in scenario.domains)
        self.stdout.write(
            f"Imported {campaign.name} as {campaign.slug}. "
            f"Domains: {len(scenario.domains)}. Armies: {armies}."
        )
        for note in scenario.notes:
            self.stdout.write(note)
