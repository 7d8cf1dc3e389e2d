"""Runs inside a drill's processes, and does to their work what files in `faults/` ask.

SLUG.plan    a fault for that campaign's turn or battle
SLUG.frozen  a process has stopped at the planned moment, and goes on once this is gone
SLUG.count   how many statements the campaign's last piece of work ran
twice        every task is sent twice
traffic      each task sent or begun meanwhile, and by which process group
"""

import json
import os
import signal
import sys
import time
from functools import partial

from celery import Task, signals, uuid
from django.apps import AppConfig
from django.conf import settings
from django.db import connection, transaction

_COUNT_FOR_EVER = (
    "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT max(n) FROM up"
)


class Saboteur(AppConfig):
    name = "tests.drills.faults"

    def ready(self):
        from sunset.turns import battles, clock, play

        clock.play_locked = _watched(clock.play_locked, "turn", lambda campaign: campaign.slug)
        battles.time_out = _watched(battles.time_out, "battle", _slug_of)
        play.record_events = _spoiled(play.record_events, "turn", lambda turn: turn.campaign)
        battles._tell = _spoiled(battles._tell, "battle", lambda fight: fight.campaign)
        Task.apply_async = _doubled(Task.apply_async)
        signals.task_prerun.connect(_note_delivery)


def _file(name):
    return settings.DATA_DIR.parent / "faults" / name


def write(file, value):
    """Whole or not at all, since another process is watching for it."""
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_text(json.dumps(value))
    draft.replace(file)


def _plan(slug, kind):
    file = _file(f"{slug}.plan")
    plan = json.loads(file.read_text()) if file.exists() else {}
    return plan if plan.get("in") == kind else {}


def _slug_of(campaign_id):
    from campaign.models import Campaign

    return Campaign.objects.get(pk=campaign_id).slug


def _watched(work, kind, slug_of):
    """Freeze so many Python calls after such a statement, or at the end if that comes first."""

    def watched(first, *args):
        slug = slug_of(first)
        plan, statements, calls, frozen = _plan(slug, kind), 0, 0, False
        backend = connection.connection.info.backend_pid if connection.vendor != "sqlite" else 0

        def freeze(where):
            nonlocal frozen
            frozen, file = True, _file(f"{slug}.frozen")
            sys.setprofile(None)
            _file(f"{slug}.plan").unlink()
            write(file, {"pid": os.getpid(), "backend": backend, "where": where})
            while file.exists():
                time.sleep(0.05)

        def on_call(frame, _event, _argument):
            nonlocal calls
            calls += 1
            if calls == plan["calls"]:
                freeze(f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}")

        def on_statement(execute, *statement):
            nonlocal statements
            statements += 1
            if statements == plan.get("statement"):
                sys.setprofile(on_call)
            return execute(*statement)

        with connection.execute_wrapper(on_statement):
            done = work(first, *args)
        sys.setprofile(None)
        write(_file(f"{slug}.count"), statements)
        if "statement" in plan and not frozen:
            freeze("the end")
        if plan.get("committed"):
            transaction.on_commit(partial(freeze, "after the commit"))
        return done

    return watched


def _spoiled(step, kind, campaign_of):
    """Go wrong every time, late in the work, when most of it is written."""

    def spoiled(first, *args):
        step(first, *args)
        match _plan(campaign_of(first).slug, kind).get("always"):
            case "raises":
                raise RuntimeError("the ink ran dry")
            case "loops":
                while True:
                    pass
            case "queries":
                slow = _COUNT_FOR_EVER if connection.vendor == "sqlite" else "SELECT pg_sleep(3600)"
                connection.cursor().execute(slow)
            case "sleeps":  # As a call into C may, it hears no exception.
                time.sleep(3600)
            case "dies":  # As when memory runs out.
                os.kill(os.getpid(), signal.SIGKILL)

    return spoiled


def _doubled(send):
    def doubled(task, *args, **options):
        if _file("twice").exists():
            options["task_id"] = uuid()
            _note("sent", options["task_id"], task)
            send(task, *args, **options)
        return send(task, *args, **options)

    return doubled


def _note_delivery(task_id, task, **_):
    if _file("twice").exists():
        _note("begun", task_id, task)


def _note(what, task_id, task):
    with _file("traffic").open("a") as log:
        log.write(f"{os.getpgrp()} {what} {task_id} {task.name}\n")
