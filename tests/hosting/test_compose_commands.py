"""The compose file's own commands, as plain processes beside a real PostgreSQL and Redis."""

import os
import sys
import time
from contextlib import ExitStack

import psycopg
import pytest

from tests.hosting.compose import health_check, read_services
from tests.hosting.site import Site
from tests.services import LOOPBACK, free_port, postgres_programs, wait_for
from tests.support import scenario


def test_beat_and_worker_play_a_turn_once_when_its_deadline_passes(tmp_path, postgres, redis_port):
    services = read_services(POSTGRES_PASSWORD=postgres.password, SUNSET_PORT=str(free_port()))
    url = postgres.new_database(services["db"]["environment"]["POSTGRES_DB"])
    site = _site(tmp_path, services, postgres.port, redis_port)

    def healthy(name):
        port = {"db": postgres.port, "redis": redis_port}.get(name)
        program, *arguments = health_check(services[name])
        where = ["-p", str(port)] if port else []
        return site.execute([program, *where, *arguments]).returncode == 0

    def start(name):
        running = stack.enter_context(site.started(name, services[name]["command"]))
        wait_for(lambda: running.process.poll() is not None or healthy(name), f"{name}'s health")
        assert running.process.poll() is None
        return running

    def sql(statement):
        with psycopg.connect(url) as connection:
            return connection.execute(statement).fetchall()

    def fall_due(slug):
        when = "deadline = now() + '2 s', slot = now() + '2 s'"
        return sql(f"UPDATE campaign_campaign SET {when} WHERE slug = '{slug}' RETURNING slot")

    assert healthy("db") and healthy("redis")
    assert not any(healthy(name) for name in ("web", "worker", "beat"))
    with ExitStack() as stack:
        started = [start("web")]
        assert sql("SELECT * FROM campaign_campaign") == [], "a healthy site has migrated"
        for slug in ("first", "second"):
            site.load(scenario(slug=slug))

        # With no worker yet the sweeps pile up, and each will find the same turn due.
        started.append(start("beat"))
        [(deadline,)] = fall_due("first")
        beat_file = site.data / "last-sweep"
        wait_for(lambda: beat_file.stat().st_mtime > deadline.timestamp() + 2, "more sweeps")
        assert sql("SELECT * FROM campaign_turn") == [], "with Redis, the site runs no clock"
        started.append(start("worker"))
        wait_for(lambda: sql("SELECT * FROM campaign_turn"), "the first campaign's turn")

        # Once this one is played too, later sweeps have seen the first campaign and left it be.
        [(deadline,)] = fall_due("second")
        wait_for(lambda: len(sql("SELECT * FROM campaign_turn")) > 1, "the second's turn")

    turns = sql("SELECT slug, turn, deadline > now() FROM campaign_campaign ORDER BY slug")
    assert turns == [("first", 2, True), ("second", 2, True)]
    assert sql("SELECT max(played_at) FROM campaign_turn")[0][0] >= deadline
    # A deadline is set two seconds ahead, so its players may be reminded in time or not.
    told = sql("SELECT code, count(*) FROM notify_message WHERE code <> 'reminder' GROUP BY code")
    assert told == [("turn-played", 6)]
    for running in started:
        assert "Traceback" not in running.output
    os.utime(beat_file, (time.time() - 600,) * 2)
    assert not healthy("beat")


def _site(folder, services, postgres_port, redis_port):
    """With the containers' settings, moved to loopback, and the programs that the image has."""
    settings = dict(services["web"]["environment"])
    assert services["worker"]["environment"] == services["beat"]["environment"] == settings
    for name, inside, here in [
        ("DATABASE_URL", "@db:5432/", f"@{LOOPBACK}:{postgres_port}/"),
        ("REDIS_URL", "//redis:6379/", f"//{LOOPBACK}:{redis_port}/"),
        ("SUNSET_DATA_DIR", "/data", str(folder / "data")),
    ]:
        if inside not in settings[name]:
            pytest.fail(f"{name} no longer holds {inside}")
        settings[name] = settings[name].replace(inside, here)
    programs = folder / "bin"
    programs.mkdir()
    for name, call in {"python": "", "sunset": "-m sunset", "celery": "-m celery"}.items():
        (programs / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" {call} "$@"\n')
        (programs / name).chmod(0o755)
    path = os.pathsep.join([str(programs), str(postgres_programs()), os.environ["PATH"]])
    return Site(folder, **settings, PATH=path, SUNSET_SWEEP_SECONDS="1")
