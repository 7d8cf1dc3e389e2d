"""A bad file or call gives one line, and changes nothing."""

import errno
import gzip
import json
import os
import resource
import stat
from random import Random

from django.conf import settings

from campaign.models import Note
from sunset.upkeep.backup import format, schema
from sunset.upkeep.models import Mark
from tests.hosting.backups.support import (
    SECOND_RELEASE,
    Place,
    lines_of,
    refused,
    rows,
    run,
    sealed,
    shelved,
)
from tests.support import scenario


def state():
    key = (settings.DATA_DIR / "secret_key").read_text()
    return rows(), shelved(), key, sorted(settings.DATA_DIR.glob(".*"))


def altered(file, old, new):
    """With another secret key too, and a checksum that fits."""
    body = b"".join(lines_of(file)).replace(b"the-key", b"another-key")
    assert old in body
    return sealed([body.replace(old, new, 1)])


def test_what_is_not_a_backup_is_named(here, file, monkeypatch):
    whole, lines = SECOND_RELEASE.read_bytes(), lines_of(SECOND_RELEASE)
    monkeypatch.setattr(format, "LONGEST_ROW", 2**20)
    monkeypatch.setattr(format, "ALLOWANCE", 2**21)
    before = state()
    for content, message in [
        (b"", "It is empty"),
        (whole[:-1], "cut short"),
        (whole + b"more", "damaged"),
        (gzip.compress(b"".join(lines)), "checksum"),
        (gzip.decompress(whole), "unpacked"),
        (whole.decode("utf-8", "replace").encode(), "as text"),
        (json.dumps(scenario()).encode(), "scenario, not a backup"),
        (run("export_campaign", "test").encode(), "archive, not a backup"),
        ((settings.DATA_DIR / "sunset.sqlite3").read_bytes(), "SQLite database"),
        (gzip.compress(bytes(2**22)), "is compressed, but"),
        (sealed([lines[0], b"[" * 2**21]), "far more"),
        (gzip.compress(lines[0] + b"[]\n" * 2**21), "far more"),
        (altered(SECOND_RELEASE, b"backup/1", b"backup/2"), "newer release"),
        (altered(SECOND_RELEASE, b'["campaign","0002_desk"],', b""), "lacks a migration"),
    ]:
        file.write_bytes(content)
        assert message in refused("restore", file)
    assert "No such file" in refused("restore", file.with_name("absent"))
    assert "directory" in refused("restore", file.parent)
    assert "is whole" in run("restore", SECOND_RELEASE, "--check")
    assert state() == before


def test_a_file_damaged_at_random_is_refused_unless_it_still_says_the_same(here, file, long):
    whole, before, chance = SECOND_RELEASE.read_bytes(), state(), Random(5)
    text = gzip.decompress(whole)

    def damaged(content):
        at, size = chance.randrange(len(content)), chance.choice([1, 1, 7, 512])
        start, end = content[:at], content[at + size :]
        flipped = bytes([content[at] ^ 1 << chance.randrange(8)]) + content[at + 1 :]
        middles = [b"", bytes(size), chance.randbytes(size), content[at : at + size] * 2]
        return chance.choice([start, start + flipped, *(start + each + end for each in middles)])

    for _ in range(5000 if long else 150):
        content = damaged(whole) if chance.random() < 0.7 else gzip.compress(damaged(text), 1)
        file.write_bytes(content)
        try:
            harmless = gzip.decompress(content) == text
        except Exception:
            harmless = False
        if harmless:
            assert "is whole" in run("restore", file, "--check")
        else:
            assert refused("restore", file).startswith(f"Cannot restore {file}. It")
    assert state() == before


def test_rows_that_the_database_cannot_take_leave_it_as_it_was(either, file):
    run("backup", good := file.with_name("good"))
    Note.objects.update(text="Written since")
    before = state()
    for old, new, message in [
        (b'[2,1,2,1,2,"A ford"]', b'[99,1,2,1,2,"A ford"]', "do not fit together"),
        (b'"A ford"', b"null", "refuses a row of campaign_note"),
        (b'"20:00:00"', b'"dusk"', "refuses a row of campaign_campaign"),
        (b'"A ford"', b'"A ford",1', "does not fit its table"),
        (b'"table":"campaign_note"', b'"table":"campaign_memo"', "campaign_memo"),
        (b'"author_id"', b'"writer_id"', "columns of campaign_note"),
    ]:
        file.write_bytes(altered(good, old, new))
        assert message in refused("restore", file)
    assert state() == before


def test_text_that_only_sqlite_holds_is_named_on_postgresql(here, copy_on, file):
    Note.objects.update(text="A\0ford")
    run("backup", file)
    with copy_on("postgres").used():
        assert "refuses a row of campaign_note" in refused("restore", file)
        assert Note.objects.get().text == "A ford"


def test_a_restore_that_fails_after_making_the_tables_anew_is_undone(either, monkeypatch):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    # As for a backup of an older release, but one from before there were any tables.
    empty = either.folder / "empty.backup"
    with Place(either.folder / "empty").used():
        run("backup", empty)
    before = state(), schema.applied()
    monkeypatch.setattr(schema, "upgrade", fill_the_disk)
    assert "No space left" in refused("restore", empty)
    assert (state(), schema.applied()) == before


def test_a_restore_that_cannot_save_the_site_first_says_how_to_go_on(here, file):
    run("backup", file)
    Note.objects.all().delete()
    (settings.DATA_DIR / "backups").write_text("in the way")
    assert "--no-backup" in refused("restore", file)
    assert not Note.objects.exists()
    run("restore", file, "--no-backup")
    assert Note.objects.exists()


def test_a_ruined_database_is_not_written_over(tmp_path):
    with Place(tmp_path / "site").used():
        (settings.DATA_DIR / "sunset.sqlite3").write_bytes(b"ruined" * 1000)
        assert "sunset.sqlite3* away" in refused("restore", SECOND_RELEASE)


def test_a_backup_is_not_written_where_it_would_do_harm(here, file):
    os.mkfifo(pipe := file.with_name("pipe"))
    before = state(), list(Mark.objects.values())
    for path, message in [
        (file / "below", "No such file"),
        (f"{file}/", "a folder"),
        (file.parent, "a folder"),
        (pipe, "not an ordinary file"),
        (settings.DATA_DIR / "secret_key", "is not a backup"),
        (settings.DATA_DIR / "sunset.sqlite3-wal", "own database"),
    ]:
        assert message in refused("backup", path)
    assert (state(), list(Mark.objects.values())) == before
    run("backup", file)
    with Place(file.with_name("mistaken")).used():
        assert "This site is empty" in refused("backup", file)


def test_a_disk_that_fills_leaves_the_earlier_backup_and_is_shown(either, tmp_path, monkeypatch):
    (folder := tmp_path / "disk").mkdir()
    run("backup", file := folder / "site.backup")
    earlier, done_at = file.read_bytes(), Mark.objects.get(name="backup").done_at
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    write, limits = format.write, resource.getrlimit(resource.RLIMIT_FSIZE)

    def with_little_room(draft, *rest):
        draft.seek(2**30 - 100)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**30, limits[1]))
        write(draft, *rest)

    try:
        with monkeypatch.context() as patch:
            patch.setattr(format, "write", with_little_room)
            assert refused("backup", file) == f"Cannot write {file}: File too large."
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(folder.iterdir()) == [file] and file.read_bytes() == earlier
    mark = Mark.objects.get(name="backup")
    assert mark.done_at == done_at and "File too large" in mark.fault
    run("backup", file)
    mark.refresh_from_db()
    assert mark.done_at > done_at and mark.fault == ""
