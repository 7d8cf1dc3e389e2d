"""Sites that this process uses in turn, since starting a process for each command is dear."""

import gzip
import hashlib
import io
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.test import override_settings

from sunset import environment
from tests.hosting.site import Site

RELEASES = Path(__file__).parents[1] / "releases"
SECOND_RELEASE = RELEASES / "2.backup"


@dataclass
class Place:
    folder: Path
    url: str = ""

    @property
    def site(self):
        """For a real process."""
        return Site(self.folder, DATABASE_URL=self.url)

    @contextmanager
    def used(self):
        data = self.folder / "data"
        data.mkdir(parents=True, exist_ok=True)
        with patch.dict("os.environ", DATABASE_URL=self.url):
            chosen = connections.configure_settings({"default": environment.database(data)})
        before = connections["default"]
        with patch.dict(connections.settings, chosen), override_settings(DATA_DIR=data):
            connections["default"] = connections.create_connection("default")
            try:
                yield self
            finally:
                connection.close()
                connections["default"] = before


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue()


def refused(*arguments):
    with pytest.raises(CommandError) as caught:
        run(*arguments)
    [line] = str(caught.value).splitlines()
    return line


def rows():
    """Of every table, as Django reads them, but for the two things that a restore changes."""
    found = {
        model._meta.label: {row.pop("pk"): row for row in model._base_manager.values("pk", *names)}
        for model in apps.get_models(include_auto_created=True)
        if (names := [field.attname for field in model._meta.concrete_fields])
    }
    del found["upkeep.Mark"]
    for row in found["post.Outgoing"].values():
        del row["due_at"]
    return found


def shelved(kind=""):
    return sorted((settings.DATA_DIR / "backups").glob(f"{kind}*"))


def sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


def lines_of(file):
    """Without the checksum."""
    return gzip.decompress(file.read_bytes()).splitlines(keepends=True)[:-1]


def sealed(lines):
    """A file of these lines, with the checksum that fits them."""
    body = b"".join(lines)
    return gzip.compress(body + b'{"sha256":"%s"}\n' % hashlib.sha256(body).hexdigest().encode(), 1)
