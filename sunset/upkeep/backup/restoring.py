"""A restore: verify, shut the writers out, save the present, load, and commit once."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from campaign.locking import Act
from campaign.models import Campaign
from sunset import environment
from sunset.post.models import Outgoing
from sunset.turns.controls import set_paused
from sunset.upkeep.backup import drafts, format, loading, saving, schema, shelf
from sunset.upkeep.backup.engines import engine
from sunset.upkeep.backup.faults import BackupFault
from sunset.upkeep.backup.lock import one_at_a_time
from sunset.upkeep.models import Mark


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    campaigns: int
    accounts: int
    previous: Path | None
    """The backup of what was replaced."""
    new_key: bool
    overdue: list[str]
    """The campaigns whose coming turn the next sweep will play."""


def checked(file: IO[bytes]) -> format.Heading:
    """With no database."""
    heading = format.verify(file)
    schema.check(heading.migrations)
    return heading


def restore(file: IO[bytes], save_first: bool = True, pause: bool = False) -> Restored:
    heading = checked(file)
    new_key = heading.secret_key != environment.secret_key(settings.DATA_DIR)
    with one_at_a_time(), ExitStack() as after_commit:
        applied, released, wanted = schema.applied(), schema.released(), set(heading.migrations)
        present = schema.tables(applied)
        current = applied == released and present == sorted(schema.models())
        rebuild = not current or wanted != released
        if new_key:  # Written now, so that only a renaming is left to do after the commit.
            draft = after_commit.enter_context(drafts.replacing(settings.DATA_DIR / "secret_key"))
            draft.write(heading.secret_key.encode())
            draft.flush()
            os.fsync(draft)
        with engine().alone(present, dropping=rebuild), ExitStack() as unless_loaded:
            previous = _save_the_present() if save_first and any(schema.census()) else None
            if previous:
                unless_loaded.callback(previous.unlink)
            marks = list(Mark.objects.all()) if current else []
            loading.load(file, wanted, present, rebuild)
            _resume(marks, heading.made_at)
            if pause:
                for campaign in _running():
                    set_paused(Act(campaign.pk, campaign.turn, "sunset restore"), True)
            due = _running().filter(deadline__lte=timezone.now()).values_list("slug", flat=True)
            restored = Restored(heading.made_at, *schema.census(), previous, new_key, list(due))
            unless_loaded.pop_all()
        if previous:
            shelf.thin(shelf.BEFORE_RESTORE, previous)
    return restored


def _save_the_present() -> Path:
    try:
        return shelf.add(shelf.BEFORE_RESTORE)
    except BackupFault as fault:
        raise BackupFault(
            f"The site as it is now could not be saved first. {fault} "
            "To restore without saving it, add --no-backup"
        ) from fault


def _resume(marks: list[Mark], made_at: datetime) -> None:
    """Leave out what was true only of the moment when the backup was made."""
    # They may have been sent since.
    Outgoing.objects.exclude(due_at=None).update(due_at=None)
    # Marks and their leases tell of this site's processes, which go on.
    Mark.objects.all().delete()
    Mark.objects.bulk_create(marks)
    Mark.objects.get_or_create(name=saving.MARK, defaults={"done_at": made_at})


def _running() -> QuerySet[Campaign]:
    return Campaign.objects.filter(paused=False, setting_up=False, ended=False).order_by("slug")
