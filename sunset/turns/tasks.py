"""The sweep as Celery runs it. Either task may run twice, late or at the same time as itself."""

from sunset.celery import app
from sunset.turns import clock


@app.task(name="sunset.sweep")
def sweep() -> None:
    for campaign_id, turn in clock.due_turns():
        play_turn.delay(campaign_id, turn)


@app.task(name="sunset.play_turn", throws=(clock.TurnFailed,))
def play_turn(campaign_id: int, turn: int) -> None:
    clock.play_if_due(campaign_id, turn)
