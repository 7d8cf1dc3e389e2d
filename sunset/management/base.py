"""What the site's commands share: a ready database, and one clear message for a bad call."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Campaign
from rulebook.refusal import Refusal
from sunset.exchange.reading import FaultyFile
from sunset.upkeep.backup.faults import BackupFault
from sunset.words.refusals import explain


class SiteCommand(BaseCommand):
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> str | None:
        with one_message():
            return super().execute(*args, **options)


@contextmanager
def one_message() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise CommandError(explain(refusal)) from refusal
    except (FaultyFile, BackupFault) as faulty:
        raise CommandError(str(faulty)) from faulty
    except DatabaseError as error:
        cause = " ".join(str(error).split())
        raise CommandError(f"The database cannot be used: {cause}") from error


def ready_database() -> None:
    """Create or upgrade the tables, in silence, if they need it. `migrate` backs them up first."""
    if _unwritten() or _behind():
        call_command("migrate", verbosity=0, interactive=False)


def _unwritten() -> bool:
    """Of two processes that open a new SQLite file together, one may be refused at once. So it is
    first opened under `migrate`'s lock."""
    file = Path(connection.settings_dict["NAME"])
    return connection.vendor == "sqlite" and not (os.path.isfile(file) and file.stat().st_size)


def _behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def campaign_named(slug: str) -> Campaign:
    if slug.isprintable() and (campaign := Campaign.objects.filter(slug=slug).first()):
        return campaign
    known = ", ".join(Campaign.objects.order_by("slug").values_list("slug", flat=True)[:20])
    raise CommandError(f"There is no campaign {slug!r}. The site has: {known or 'none'}.")
