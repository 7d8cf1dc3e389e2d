"""The order of a battle, from the deployment to the officers' fates."""

from collections.abc import Sequence

from rulebook.battle import combat, manoeuvre, morale, pursuit
from rulebook.battle.choices import Answer, Question
from rulebook.battle.field import FLED, ROUTED, Field
from rulebook.battle.log import Began, Ended
from rulebook.battle.setup import RESERVE
from rulebook.casts import cast
from rulebook.terms import Stance


class Machine:
    """`questions` are those that the battle waits on, to be answered together. None are left
    once it is over. Answers are trusted: a person's go through `checks.check` first."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self._steps = play(field)
        self.questions: Sequence[Question] = next(self._steps)

    def answer(self, answers: Sequence[Answer]) -> None:
        try:
            self.questions = self._steps.send(answers)
        except StopIteration:
            self.questions = ()


def play(field: Field) -> combat.Steps:
    _find_attacker(field)
    yield from manoeuvre.deploy(field)
    while field.cause is None:
        if field.logged:
            field.log.append(field.picture())
        field.round += 1
        for wing in field.wings:
            wing.note_zones_held()
        yield from combat.fight_zones(field)
        morale.check_morale(field)
        yield from manoeuvre.between_rounds(field)
    for wing in field.wings:
        for fighter in [f for f in wing.zones[RESERVE] if f.bearing is FLED]:
            wing.remove(fighter, ROUTED)
    if field.logged:
        field.log += (field.picture(), Ended(field.round, field.winner, field.cause))
    yield from pursuit.pursue(field)
    pursuit.roll_for_officers(field)


def _find_attacker(field: Field) -> None:
    """Who surprised the other; else the only offensive side; else who entered; else a coin."""
    first, second = field.setup.hosts
    claims = [
        (other.surprised, host.stance is Stance.OFFENSIVE, host.entered)
        for host, other in ((first, second), (second, first))
    ]
    coin = None
    if claims[0] == claims[1]:
        run = field.run("coin", 0, 2)
        toss = run.take(1)
        field.attacker, coin = toss[0] - 1, cast(run, toss) if field.logged else None
    else:
        field.attacker = int(claims[1] > claims[0])
    if field.logged:
        field.log.append(Began(0, field.attacker, coin))
