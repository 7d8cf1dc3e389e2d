"""The backups that the site makes by itself, in the data folder, and how long they stay.

Old ones go only once a new one has been written and read back. A file with any other name is the
host's, and is left alone.
"""

import re
from collections.abc import Hashable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from sunset.upkeep.backup import drafts, saving
from sunset.upkeep.backup.faults import BackupFault, cause_of

NIGHTLY, BEFORE_MIGRATION, BEFORE_RESTORE = "nightly", "before-migration", "before-restore"

NIGHTS, WEEKS, SCHEMAS, RESTORES = 7, 5, 5, 3
RESTORES_FOR = timedelta(days=30)

_STAMP = "%Y%m%dT%H%M%SZ"


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def add(kind: str, label: str = "") -> Path:
    """Under `one_at_a_time`."""
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
        for abandoned in folder().glob(f"{drafts.PREFIX}*{drafts.SUFFIX}"):
            abandoned.unlink()
        moments = (timezone.now() + timedelta(seconds=later) for later in count())
        paths = (folder() / f"{kind}-{moment:{_STAMP}}{label}.backup" for moment in moments)
        path = next(path for path in paths if not path.exists())
    except OSError as error:
        raise BackupFault(f"Cannot use {folder()}: {cause_of(error)}.") from error
    saving.save(path)
    return path


def dated(kind: str) -> dict[Path, datetime]:
    """The newest first."""
    found = {}
    with suppress(OSError):
        for path in sorted(folder().iterdir(), reverse=True):
            if name := re.fullmatch(rf"{kind}-(\d{{8}}T\d{{6}}Z)(-at-\d+)?\.backup", path.name):
                with suppress(ValueError):
                    found[path] = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
    return found


def thin(kind: str, new: Path) -> None:
    """Files dated after the new one, by a clock that was wrong, neither count nor go."""
    files = {path: moment for path, moment in dated(kind).items() if path <= new}
    if kind == NIGHTLY:
        weeks = {path: moment.isocalendar()[:2] for path, moment in files.items()}
        kept = [*files][:NIGHTS] + _newest_of_each(weeks)[:WEEKS]
    elif kind == BEFORE_MIGRATION:
        # A migration that fails at every start must not push out the backup from before it began.
        kept = _newest_of_each({path: path.name.partition("-at-")[2] for path in files})[:SCHEMAS]
    else:
        recent = [path for path in files if timezone.now() - files[path] < RESTORES_FOR]
        kept = [*files][:RESTORES] + recent
    for path in files.keys() - kept:
        with suppress(OSError):
            path.unlink()


def _newest_of_each(groups: Mapping[Path, Hashable]) -> list[Path]:
    newest: dict[Hashable, Path] = {}
    for path, group in groups.items():
        newest.setdefault(group, path)
    return [*newest.values()]
