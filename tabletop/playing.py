"""Taking a step at a table, and taking it back."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from django.db.models import QuerySet

from rulebook import codec
from rulebook.dice import Dice
from rulebook.refusal import Refusal
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.hand import Action, Hand
from rulebook.tabletop.log import Line, Particular, Term
from tabletop.books import book_of
from tabletop.models import Step, Table
from tabletop.tables import changing, post_notice

MAX_STEPS = 5_000
UNDO_DEPTH = 50
_ASKS = "table-asks-undo"


@dataclass(frozen=True)
class Actor:
    name: str
    side: int | None
    referee: bool

    @property
    def watching(self) -> bool:
        return self.side is None and not self.referee


@dataclass(frozen=True)
class Shown:
    """What the page that sent an action showed."""

    version: int
    moment: str


def act(
    table_id: int,
    actor: Actor,
    action: Action,
    shown: Shown | None = None,
    typed: Sequence[int] = (),
    roll: bool = True,
) -> Step:
    """Unless `roll`, it raises `DiceWanted` when the `typed` dice run out, and stores nothing.

    The dice depend on how many steps stand, so an action undone and done again rolls the same.
    """
    with changing(table_id) as table:
        _require_open(table, actor)
        state, record = codec.load(GAMES[table.game].state, table.state), codec.dump(action)
        if shown:
            _require_fresh(table, shown, state.moment, record)
        if (
            table.version > MAX_STEPS
            and table.steps.filter(action__isnull=False).count() >= MAX_STEPS
        ):
            raise Refusal("too-many-steps", most=MAX_STEPS)
        stream = Dice(table.seed).stream(standing(table).count(), "table") if roll else None
        hand = Hand(book_of(table.owner_id, table.game), actor.side, actor.referee, stream, typed)
        action.apply(state, hand)
        if hand.typed:
            raise Refusal("table-dice-spare")
        step = table.steps.create(
            number=table.version,
            actor=actor.name,
            side=actor.side,
            action=record,
            lines=codec.dump(hand.lines),
            before=table.state,
            reveals=hand.reveals,
        )
        table.state = codec.dump(state)
        kept = table.steps.filter(before__isnull=False).order_by("-number")
        Step.objects.filter(pk__in=list(kept.values_list("pk", flat=True)[UNDO_DEPTH:])).update(
            before=None
        )
    return step


def undo(table_id: int, actor: Actor, number: int) -> None:
    """Take back the latest step that stands, which the page said was `number`.

    If it needs both sides, the first of them only asks.
    """
    with changing(table_id) as table:
        _require_open(table, actor)
        step = standing(table).last()
        if step is None or step.number != number:
            raise Refusal("table-moved-on")
        if refusal := bar_to_undoing(step, actor):
            raise refusal
        asking = asking_to_undo(table, step)
        if needs_both(step, actor):
            if actor.side in asking:
                raise Refusal("table-undo-asked")
            if not asking:
                about: dict[str, Particular] = {"side": Term("side", str(actor.side))}
                post_notice(table, actor.name, Line(_ASKS, about | {"number": number}))
                return
        if asking:
            post_notice(table, actor.name, Line("table-secret-undone", {"number": number}))
        table.state, step.before, step.undone_by = step.before, None, actor.name
        step.save()


def bar_to_undoing(step: Step, actor: Actor) -> Refusal | None:
    if step.before is None:
        return Refusal("table-undo-too-deep", most=UNDO_DEPTH)
    may = step.side == actor.side or actor.referee or needs_both(step, actor)
    return None if may else Refusal("table-undo-not-yours")


def needs_both(step: Step, actor: Actor) -> bool:
    """No player may alone take back a secret that he has seen, and then choose again."""
    return step.reveals and actor.side is not None


def asking_to_undo(table: Table, step: Step) -> set[int]:
    """The sides that have asked. A later action, even one undone, makes a request lapse."""
    later = table.steps.filter(number__gt=step.number).defer("before").order_by("-number")
    notices = takewhile(lambda each: each.action is None, later)
    lines = (line for notice in notices for line in codec.load(list[Line], notice.lines))
    asked = (line.about for line in lines if line.code == _ASKS)
    sides = (about["side"] for about in asked if about["number"] == step.number)
    return {int(side.code) for side in sides if isinstance(side, Term)}


def standing(table: Table) -> QuerySet[Step]:
    return table.steps.filter(action__isnull=False, undone_by="").order_by("number")


def _require_open(table: Table, actor: Actor) -> None:
    if actor.watching:
        raise Refusal("table-only-watching")
    if table.closed:
        raise Refusal("table-closed")


def _require_fresh(table: Table, shown: Shown, moment: str, record: object) -> None:
    """Another phone's step does not stop this one, unless it was the same or moved the game on."""
    since = standing(table).filter(number__gt=shown.version).values_list("action", flat=True)
    if json.loads(json.dumps(record)) in list(since):
        raise Refusal("table-done-already")
    if shown.moment != moment:
        raise Refusal("table-moved-on")
