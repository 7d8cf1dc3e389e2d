from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.locking import Act
from sunset.desk.rosters import import_roster
from sunset.knowledge.gm.rosters import tally
from sunset.management.base import SiteCommand, campaign_named, ready_database
from sunset.management.files import content_of


class Command(SiteCommand):
    help = "Adds and updates a campaign's armies from a CSV or xlsx file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, slug: str, file: Path, **options: Any) -> None:
        content = content_of(file)
        ready_database()
        campaign = campaign_named(slug)
        plan = import_roster(Act(campaign.pk, campaign.turn, "import_roster"), content)
        self.stdout.write(tally(plan))
        for note in plan.notes:
            self.stdout.write(note)
