from argparse import ArgumentParser
from typing import Any

from sunset.management.base import SiteCommand, campaign_named, ready_database
from sunset.turns.rewind import rewind


class Command(SiteCommand):
    help = "Takes a campaign back to just before a turn was played."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--to", type=int, required=True, help="the turn to be played again")

    def handle(self, *args: Any, slug: str, to: int, **options: Any) -> None:
        ready_database()
        done = rewind(campaign_named(slug).pk, to, "sunset rewind")
        self.stdout.write(
            f"Rewound {slug} to just before turn {to}. Turns abandoned: {done.last_turn - to + 1}."
        )
