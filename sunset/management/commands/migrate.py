"""Django's `migrate`, by one process at a time and after a backup."""

from typing import Any

from django.apps import apps
from django.core.management import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db.models.signals import pre_migrate
from django.utils import timezone

from sunset.management.base import one_message
from sunset.upkeep.backup import saving, schema, shelf
from sunset.upkeep.backup.faults import BackupFault
from sunset.upkeep.backup.lock import one_at_a_time


class Command(migrate.Command):
    help = f"{migrate.Command.help} A database that holds data is backed up first."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="make no backup first")

    def execute(self, *args: Any, **options: Any) -> str | None:
        # The plan is made under the lock, so whoever comes second finds nothing to do.
        with one_message(), one_at_a_time():
            sender = apps.get_app_config("upkeep")
            if not options["no_backup"]:
                pre_migrate.connect(self._back_up, sender)
            try:
                return super().execute(*args, **options)
            finally:
                pre_migrate.disconnect(self._back_up, sender)

    def _back_up(self, plan: list[Any], verbosity: int, **_: Any) -> None:
        if not (plan and any(schema.census())):
            return
        try:
            path = shelf.add(shelf.BEFORE_MIGRATION, f"-at-{len(schema.applied())}")
        except BackupFault as fault:
            raise CommandError(
                f"The database was not migrated, since it could not be backed up first. {fault} "
                "Put that right and try again, or run `sunset backup FILE` to another disk "
                "and then `sunset migrate --no-backup`."
            ) from fault
        shelf.thin(shelf.BEFORE_MIGRATION, path)
        saving.note(done_at=timezone.now(), fault="")
        if verbosity:
            self.stdout.write(f"Backed up to {path}.")
