import os
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sunset.management.base import SiteCommand
from sunset.upkeep.backup.saving import back_up


class Command(SiteCommand):
    help = "Writes the whole site to one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        if file in ("-", "/dev/stdout"):
            if sys.stdout.isatty():
                raise CommandError("A backup is not text. Name a file, or redirect the output.")
            # Not `sys.stdout.buffer`, which would complain of a failed write again at exit.
            output = os.fdopen(sys.stdout.fileno(), "wb", closefd=False)
            try:
                back_up(output)
            finally:
                with suppress(OSError):
                    output.close()
            return
        if file.endswith("/"):
            raise CommandError(f"{file} is a folder. Name a file, or - for standard output.")
        saved = back_up(Path(file))
        self.stdout.write(
            f"Backed up to {file}. Campaigns: {saved.campaigns}. Accounts: {saved.accounts}."
        )
