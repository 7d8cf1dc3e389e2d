from typing import Any

from django.core.management import CommandError

from sunset.management.base import SiteCommand, ready_database
from sunset.turns.clock import sweep
from sunset.turns.limits import fatal_limit
from sunset.upkeep import chores


class Command(SiteCommand):
    help = "Plays the turns and battle choices that are due: one sweep, for cron."

    def handle(self, *args: Any, **options: Any) -> None:
        ready_database()
        played, failed = sweep(fatal_limit)
        for done in played:
            self.stdout.write(f"Played turn {done.turn.number} of {done.turn.campaign.slug}.")
        for chore in chores.unkept():
            chores.do(chore)
        if failed:
            raise CommandError(f"Turns or battles that failed and will be tried again: {failed}.")
