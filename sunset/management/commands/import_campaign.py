from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sunset.exchange.archive_reading import MAX_ARCHIVE_BYTES, Archive, read_campaign
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import SLUG
from sunset.exchange.unpacking import unpack_with_accounts
from sunset.management.base import SiteCommand, ready_database
from sunset.management.files import content_of


class Command(SiteCommand):
    help = "Loads a scenario or an archive as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--slug", help="the new campaign's slug, in place of the file's")

    def handle(self, *args: Any, file: Path, slug: str | None, **options: Any) -> None:
        if slug is not None and not SLUG.fullmatch(slug):
            raise CommandError(
                "--slug takes 1 to 50 Latin letters, digits, hyphens and underscores."
            )
        read = read_campaign(content_of(file, MAX_ARCHIVE_BYTES))
        read = replace(read, slug=slug or read.slug)
        ready_database()
        if isinstance(read, Archive):
            campaign = unpack_with_accounts(read)
        else:
            campaign = import_with_accounts(read)
        self.stdout.write(
            f"Imported {campaign.name} as {campaign.slug}. "
            f"Domains: {campaign.live_domains.count()}. Armies: {campaign.army_set.count()}."
        )
        for note in [] if isinstance(read, Archive) else read.notes:
            self.stdout.write(note)
