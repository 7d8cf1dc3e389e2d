"""What the site's commands share: a ready database, and one clear message for a bad call."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Campaign
from rulebook.refusal import Refusal
from sunset.exchange.reading import FaultyFile
from sunset.words.refusals import explain


class SiteCommand(BaseCommand):
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(explain(refusal)) from refusal
        except FaultyFile as faulty:
            raise CommandError(str(faulty)) from faulty
        except DatabaseError as error:
            cause = " ".join(str(error).split())
            raise CommandError(f"The database cannot be used: {cause}") from error


def ready_database() -> None:
    """Create or upgrade the tables, in silence, if they need it."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)


def campaign_named(slug: str) -> Campaign:
    if slug.isprintable() and (campaign := Campaign.objects.filter(slug=slug).first()):
        return campaign
    known = ", ".join(Campaign.objects.order_by("slug").values_list("slug", flat=True)[:20])
    raise CommandError(f"There is no campaign {slug!r}. The site has: {known or 'none'}.")
