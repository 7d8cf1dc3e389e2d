import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import IO, Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from sunset.management.base import SiteCommand
from sunset.upkeep.backup.faults import BackupFault, cause_of
from sunset.upkeep.backup.restoring import Restored, checked, restore


class Command(SiteCommand):
    help = "Replaces the whole site with a backup, having saved it first. It asks nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard input")
        parser.add_argument("--check", action="store_true", help="only verify the file")
        parser.add_argument("--pause", action="store_true", help="pause every campaign")
        parser.add_argument("--no-backup", action="store_true", help="do not save the site first")

    def handle(
        self, *args: Any, file: str, check: bool, pause: bool, no_backup: bool, **options: Any
    ) -> None:
        try:
            with _opened(file) as opened:
                if check:
                    self.stdout.write(f"The backup of {_when(checked(opened).made_at)} is whole.")
                    return
                restored = restore(opened, not no_backup, pause)
        except (BackupFault, OSError, DatabaseError) as error:
            name = "standard input" if file == "-" else file
            raise CommandError(f"Cannot restore {name}. {_explained(error)}.") from error
        self._report(restored)

    def _report(self, restored: Restored) -> None:
        say = self.stdout.write
        say(
            f"Restored the backup of {_when(restored.made_at)}. "
            f"Campaigns: {restored.campaigns}. Accounts: {restored.accounts}."
        )
        if restored.previous:
            say(f"What it replaced is in {restored.previous}.")
        if restored.overdue:
            say(f"The next sweep plays a turn that is now due in: {', '.join(restored.overdue)}.")
        if restored.new_key:
            say("The secret key is now the backup's. If the site is running, restart it.")


@contextmanager
def _opened(file: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so one that comes down a pipe is kept meanwhile."""
    with open(sys.stdin.fileno() if file == "-" else file, "rb", closefd=file != "-") as source:
        if source.isatty():
            raise BackupFault("It is a terminal. Name a file, or redirect the input")
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as copy:
            shutil.copyfileobj(source, copy)
            yield copy


def _explained(error: Exception) -> str:
    if isinstance(error, BackupFault):
        return str(error).rstrip(".")
    if isinstance(error, OSError):
        return cause_of(error)
    cause = f"The database cannot be used: {cause_of(error)}"
    if getattr(error.__cause__, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return f"{cause}. Stop the site, move {connection.settings_dict['NAME']}* away, and repeat"
    return cause


def _when(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
