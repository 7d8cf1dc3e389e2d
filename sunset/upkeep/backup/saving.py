"""Making a backup. The database is read as it is, so it may be any release's."""

from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from sunset import environment
from sunset.upkeep.backup import drafts, format, schema, values
from sunset.upkeep.backup.engines import engine
from sunset.upkeep.backup.faults import BackupFault, BadBackup, BadPlace, cause_of
from sunset.upkeep.backup.lock import one_at_a_time
from sunset.upkeep.models import Mark

MARK = "backup"


@dataclass(frozen=True)
class Saved:
    campaigns: int
    accounts: int


def back_up(to: Path | IO[bytes]) -> Saved:
    """At the host's word. A place that cannot be used is a bad call, and no failed backup."""
    with one_at_a_time():
        try:
            saved = save(_checked(to)) if isinstance(to, Path) else _send(to)
        except BadPlace:
            raise
        except BackupFault as fault:
            note(fault=str(fault))
            raise
    note(done_at=timezone.now(), fault="")
    return saved


def save(path: Path) -> Saved:
    """Under `one_at_a_time`. The file is read back before it takes its name."""
    try:
        with drafts.replacing(path) as draft:
            saved = _write(draft)
            format.verify(draft)
    except OSError as error:
        raise BackupFault(f"Cannot write {path}: {cause_of(error)}.") from error
    except BadBackup as error:
        raise BackupFault(f"The backup for {path} did not read back. {error}.") from error
    return saved


def note(**news: object) -> None:
    """For the status page, if the database is new enough and has room."""
    with suppress(DatabaseError), transaction.atomic():
        Mark.objects.update_or_create(name=MARK, defaults=news)


def _send(stream: IO[bytes]) -> Saved:
    try:
        saved = _write(stream)
        stream.flush()
    except OSError as error:
        raise BackupFault(f"Cannot write the backup: {cause_of(error)}.") from error
    return saved


def _write(file: IO[bytes]) -> Saved:
    database, key = engine(), environment.secret_key(settings.DATA_DIR)

    def tables(names: list[str]) -> Generator[tuple[format.Table, Iterable[format.Row]]]:
        for name in names:
            table = format.Table(name, database.columns(name), database.last_id(name))
            # A query that is left half read would keep the connection from anything else.
            with closing(database.rows(name, table.columns)) as rows:
                yield table, ([*map(values.packed, row)] for row in rows)

    try:
        with database.snapshot():
            migrations, saved = sorted(schema.applied()), Saved(*schema.census())
            with closing(tables(schema.tables(migrations))) as content:
                format.write(file, format.Heading(timezone.now(), migrations, key), content)
    except DatabaseError as error:
        raise BackupFault(f"The database cannot be read: {cause_of(error)}.") from error
    return saved


def _checked(given: Path) -> Path:
    """Only an earlier backup or an empty file is written over."""
    try:
        path = given.resolve()
        if connection.vendor == "sqlite":
            ours = Path(connection.settings_dict["NAME"]).resolve()
            if str(path).removeprefix(str(ours)) in ("", "-wal", "-shm", "-journal", ".lock"):
                raise BadPlace(f"{given} is the site's own database. Name another file.")
        if not path.exists():
            return path
        if not path.is_file():
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise BadPlace(f"{given} is {kind}. Name a file, or - for standard output.")
        if path.stat().st_size:
            with path.open("rb") as file:
                if not format.begins_as_backup(file):
                    raise BadPlace(f"{given} exists and is not a backup. Name another file.")
            if not any(schema.census()):
                raise BadPlace(
                    f"This site is empty, so the backup in {given} is not written over. "
                    "Are SUNSET_DATA_DIR and DATABASE_URL those of the site?"
                )
    except (OSError, RuntimeError) as error:  # The second is a loop of links.
        raise BadPlace(f"Cannot write {given}: {cause_of(error)}.") from error
    return path
