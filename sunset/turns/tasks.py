"""The sweep as Celery runs it. Any task may run twice, late or at the same time as itself."""

from typing import Any

from django.conf import settings

from sunset.celery import app
from sunset.turns import clock
from sunset.turns.tries import Failed
from sunset.upkeep import chores, marks

# The work keeps its own limit, `TURN_SECONDS`. Celery's is for work that is deaf to that.
_LIMITED: dict[str, Any] = {"throws": (Failed,), "time_limit": settings.TURN_KILL_SECONDS}


@app.task(name="sunset.sweep")
def sweep() -> None:
    _queue(clock.agenda())
    for chore in chores.unkept():
        do_chore.delay(chore.name)
    marks.note(marks.SWEEP)


@app.task(name="sunset.play_turn", **_LIMITED)
def play_turn(campaign_id: int, turn: int) -> None:
    clock.play_if_due(campaign_id, turn)


@app.task(name="sunset.time_out", **_LIMITED)
def time_out(campaign_id: int, key: str) -> None:
    if clock.time_out_if_due(campaign_id, key):
        _queue(clock.agenda(campaign_id))


@app.task(name="sunset.do_chore", soft_time_limit=settings.CELERY_TASK_TIME_LIMIT - 30)
def do_chore(name: str) -> None:
    for chore in chores.CHORES:
        if chore.name == name:
            chores.do(chore)


def _queue(agenda: list[tuple[int, str | int]]) -> None:
    """Only each campaign's first, since the rest would find it busy. A battle queues the next."""
    queued = set()
    for campaign_id, what in agenda:
        if campaign_id in queued:
            continue
        queued.add(campaign_id)
        if isinstance(what, str):
            time_out.delay(campaign_id, what)
        else:
            play_turn.delay(campaign_id, what)
