"""The sweep as Celery runs it. Any task may run twice, late or at the same time as itself."""

from sunset.celery import app
from sunset.turns import battles, clock
from sunset.upkeep import chores, marks


@app.task(name="sunset.sweep")
def sweep() -> None:
    for campaign_id, turn in clock.due_turns():
        play_turn.delay(campaign_id, turn)
    for campaign_id, key in battles.overdue_battles():
        time_out.delay(campaign_id, key)
    for chore in chores.unkept():
        do_chore.delay(chore.name)
    marks.note(marks.SWEEP)


@app.task(name="sunset.play_turn", throws=(clock.TurnFailed,))
def play_turn(campaign_id: int, turn: int) -> None:
    clock.play_if_due(campaign_id, turn)


@app.task(name="sunset.time_out")
def time_out(campaign_id: int, key: str) -> None:
    battles.time_out(campaign_id, key)


@app.task(name="sunset.do_chore")
def do_chore(name: str) -> None:
    for chore in chores.CHORES:
        if chore.name == name:
            chores.do(chore)
