"""What a restore brings back, and what it leaves."""

import json
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, time, timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.db import connection
from django.utils import timezone

from accounts.models import User
from campaign.models import Campaign, Edit, Note, Underlay, Upload
from sunset.post.models import Outgoing
from sunset.turns import clock
from sunset.upkeep.backup import schema
from sunset.upkeep.models import Mark
from tests.hosting.backups.support import (
    RELEASES,
    SECOND_RELEASE,
    Place,
    lines_of,
    refused,
    rows,
    run,
    shelved,
    sql,
)
from tests.hosting.backups.table_games import TableGames
from tests.support import Visitor

ODD = "Ёж 🦔 \\N \\. %s ' \" \t\r\n\u2028 "


def add_odd_values():
    campaign = Campaign.objects.get()
    moment = datetime(1999, 12, 31, 23, 59, 59, 999_999, UTC)
    Campaign.objects.update(created_at=moment, deadline_time=time(20, 0, 0, 1))
    Note.objects.update(text=ODD)
    Underlay.objects.update(left=0.1 + 0.2, top=float("-inf"), width=5e-324)
    Upload.objects.create(campaign=campaign, content=b"")
    particulars = {ODD: [None, True, 2**70, 0.1, ODD, "null"]}
    Edit.objects.create(campaign=campaign, turn=1, particulars=particulars, after="1")
    AccessAttempt.objects.create(ip_address="::1", username="west", failures_since_start=1)


def test_a_site_moves_to_postgresql_and_back_and_plays_on_identically(here, copy_on, file):
    visitor = Visitor(Campaign.objects.get(), "west", "West")
    add_odd_values()
    games = TableGames()
    before = rows()
    run("backup", file)
    turn = run("run_turn", "test", "--json")
    with copy_on("postgres").used():
        run("restore", file)
        assert rows() == before
        assert visitor.client.get("/account/").status_code == 200
        run("backup", file)
        assert json.loads(run("run_turn", "test", "--json")) == json.loads(turn)
        games.assert_they_go_on()
    run("restore", file)
    assert rows() == before
    assert json.loads(run("run_turn", "test", "--json")) == json.loads(turn)


def test_every_table_of_the_site_is_saved_and_nobody_elses_is_touched(either, file):
    ours = set(connection.introspection.table_names()) - {"django_migrations"}
    sql("CREATE TABLE campaign_of_the_host AS SELECT 7 AS luck")
    run("backup", file)
    saved = {json.loads(line)["table"] for line in lines_of(file) if line.startswith(b'{"table"')}
    assert saved == ours
    run("restore", file)
    assert sql("SELECT * FROM campaign_of_the_host") == [(7,)]
    sql("DROP TABLE campaign_of_the_host")


def test_the_second_releases_backup_is_whole(either):
    assert bytes(Underlay.objects.get().content) == bytes(range(256))
    assert Upload.objects.get().name == "войско.csv"
    assert Note.objects.get().text == "A ford"
    assert Campaign.objects.get().created_at.microsecond == 358_636
    assert (settings.DATA_DIR / "secret_key").read_text() == "the-key-of-a-site-made-for-tests"
    assert "Turns abandoned: 2" in run("rewind", "test", "--to", "2")


def test_a_restore_can_be_undone_and_no_id_is_given_out_twice(either, file):
    run("backup", file)
    then = rows()
    newcomer = User.objects.create_user("newcomer")
    now = rows()
    said = run("restore", file)
    assert rows() == then
    [previous] = shelved()
    assert str(previous) in said and "Campaigns: 1. Accounts: 3." in said
    assert "secret key" not in said
    assert User.objects.create_user("another").pk > newcomer.pk
    run("restore", previous)
    assert rows() == now


def test_leases_stay_with_their_holders_and_nothing_old_is_sent(here, file):
    soon = timezone.now() + timedelta(minutes=5)
    Mark.objects.create(name="then", busy_until=soon)
    Outgoing.objects.update(due_at=timezone.now())
    run("backup", file)
    Mark.objects.filter(name="then").update(name="now")
    run("restore", file)
    assert list(Mark.objects.filter(busy_until=soon).values_list("name", flat=True)) == ["now"]
    assert Outgoing.objects.get().due_at is None


def test_a_turn_that_is_due_again_is_named_or_paused(here, file):
    Campaign.objects.update(deadline=timezone.now() - timedelta(hours=3))
    run("backup", file)
    assert "now due in: test." in run("restore", file)
    assert "now due" not in run("restore", file, "--pause")
    assert Campaign.objects.get().paused and clock.due_turns() == []


def test_the_backup_made_before_upgrading_the_first_release_restores(tmp_path, copy_on):
    with Place(tmp_path / "old").used():
        with closing(sqlite3.connect(settings.DATA_DIR / "sunset.sqlite3")) as database:
            database.executescript((RELEASES / "1.sql").read_text("utf-8"))
        upgraded = json.loads(run("export_campaign", "test"))
        [old] = shelved("before-migration")
    assert b"0002_desk" not in lines_of(old)[0]
    with copy_on("postgres").used():
        newcomer = User.objects.create_user("newcomer")
        assert "secret key" in run("restore", old)
        assert schema.applied() == schema.released()
        assert json.loads(run("export_campaign", "test")) == upgraded
        assert User.objects.create_user("another").pk > newcomer.pk


def test_a_newer_releases_database_is_saved_and_replaced_but_its_backup_is_refused(here):
    before = run("export_campaign", "test")
    sql("CREATE TABLE campaign_siege AS SELECT 7 AS days")
    sql("INSERT INTO django_migrations VALUES (999, 'campaign', '9999_sieges', '2030-01-01')")
    run("restore", SECOND_RELEASE)
    assert run("export_campaign", "test") == before
    assert "campaign_siege" not in connection.introspection.table_names()
    [newer] = shelved()
    assert b'{"table":"campaign_siege","columns":["days"],"last_id":0}\n' in lines_of(newer)
    assert "newer release, which has the migration 'campaign.9999" in refused("restore", newer)


def test_a_backup_goes_through_pipes(here):
    site, before = here.site, rows()
    how = {"env": site.environment, "capture_output": True, "check": True}
    made = subprocess.run([*site.program, "backup", "-"], **how)
    Note.objects.all().delete()
    restored = subprocess.run([*site.program, "restore", "-"], input=made.stdout, **how)
    assert made.stderr == restored.stderr == b""
    assert rows() == before
