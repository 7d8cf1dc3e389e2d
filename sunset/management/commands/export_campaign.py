from argparse import ArgumentParser
from typing import Any

from sunset.exchange.archive import archive_text
from sunset.management.base import SiteCommand, campaign_named, ready_database


class Command(SiteCommand):
    help = "Writes the whole of a campaign, as JSON, to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        ready_database()
        self.stdout.write(archive_text(campaign_named(slug).pk))
