"""The backups that nobody asks for: nightly, and before a migration."""

from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from sunset.management.base import ready_database
from sunset.upkeep import chores
from sunset.upkeep.backup import nightly, saving, schema, shelf
from sunset.upkeep.models import Mark
from tests.clock.support import race, utc
from tests.hosting.backups.support import Place, lines_of, refused, run, shelved, sql

[CHORE] = [chore for chore in chores.CHORES if chore.name == "backup"]


def days_of(paths):
    return [path.name.partition("2027")[2][:4] for path in paths]


def fall_behind():
    """As if a release had brought the table of sessions."""
    sql("DROP TABLE django_session")
    sql("DELETE FROM django_migrations WHERE app = 'sessions'")


def test_one_backup_a_night_and_a_missed_night_is_made_up_for(here):
    for when in ("03-01 12:00", "03-02 00:59", "03-02 01:00", "03-02 23:00", "03-09 17:00"):
        with time_machine.travel(utc(when), tick=False):
            assert chores.do(CHORE)
    assert days_of(shelved()) == ["0301", "0302", "0309"]
    assert Mark.objects.get(name="backup").done_at == utc("03-09 17:00")
    assert "is whole" in run("restore", shelved()[-1], "--check")


def test_an_empty_site_makes_none(tmp_path):
    with Place(tmp_path).used():
        assert not nightly.wanted()


def test_a_night_that_fails_deletes_nothing_and_is_shown(here, monkeypatch):
    shelf.folder().mkdir()
    for day in range(10, 30):
        (shelf.folder() / f"nightly-202001{day}T010000Z.backup").touch()
    before = shelved()
    monkeypatch.setattr(saving.format, "write", lambda file, *_: file.write(b"nonsense"))
    assert not chores.do(CHORE)
    assert shelved() == before
    assert "did not read back" in Mark.objects.get(name="backup").fault


def test_what_is_kept(tmp_path, settings, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(saving, "save", lambda path: path.touch())
    shelf.folder().mkdir()
    others = [shelf.folder() / name for name in ("mine.backup", "nightly-20990101T010000Z.backup")]
    for path in [*others, shelf.folder() / ".sunset-abandoned.part"]:
        path.touch()
    for day in range(59):
        with time_machine.travel(utc("01-01 01:00") + timedelta(days=day), tick=False):
            shelf.thin(shelf.NIGHTLY, shelf.add(shelf.NIGHTLY))
            if day < 5 or day == 40:
                shelf.thin(shelf.BEFORE_RESTORE, shelf.add(shelf.BEFORE_RESTORE))
            # From the seventh day on, one migration fails at every start.
            path = shelf.add(shelf.BEFORE_MIGRATION, f"-at-{min(day, 6)}")
            shelf.thin(shelf.BEFORE_MIGRATION, path)
    sundays, nights = ["0131", "0207", "0214", "0221"], [f"02{day}" for day in range(22, 29)]
    assert days_of(shelved("nightly-2027")) == sundays + nights
    assert days_of(shelved("before-restore")) == ["0104", "0105", "0210"]
    assert days_of(shelved("before-migration")) == ["0103", "0104", "0105", "0106", "0228"]
    assert all(path.exists() for path in others) and not shelved(".")


def test_of_two_that_start_together_one_backs_up_and_migrates(either):
    fall_behind()
    race(ready_database, partial(run, "migrate"))
    [made] = shelved()
    assert b'"sessions"' not in lines_of(made)[0]
    assert schema.applied() == schema.released()


def test_with_no_backup_there_is_no_migration(here):
    fall_behind()
    (settings.DATA_DIR / "backups").write_text("in the way")
    assert "sessions.0001" in run("migrate", "--plan")
    assert "migrate --no-backup" in refused("migrate")
    with pytest.raises(CommandError, match="was not migrated"):
        ready_database()
    assert "django_session" not in connection.introspection.table_names()
    run("migrate", "--no-backup")
    assert schema.applied() == schema.released()
