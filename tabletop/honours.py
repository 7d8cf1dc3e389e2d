"""Characters' awards and games. Each counts while its step stands, so undo need not touch them.

What writes here runs in the transaction of that step, and locks the characters after the table.
"""

from collections.abc import Mapping

from django.db.models import Q, QuerySet, Sum

from accounts.models import User
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.tabletop.shturm import veterans
from rulebook.tabletop.shturm.awards import GiveAward, bar_to_repeating, man_of
from rulebook.tabletop.shturm.honours import Honour, Outcome
from rulebook.tabletop.shturm.state import Fight
from tabletop.models import Appearance, Award, Character, Step, Table

MAX_AWARDS = 1000
_STANDS = Q(step=None) | Q(step__undone_by="")


def awards() -> QuerySet[Award]:
    return Award.objects.filter(_STANDS).order_by("pk")


def appearances() -> QuerySet[Appearance]:
    unreplaced = Q(replaced_by=None) | ~Q(replaced_by__undone_by="")
    return Appearance.objects.filter(_STANDS, unreplaced).order_by("pk")


def honour_of(award: Award) -> Honour:
    return codec.load(Honour, award.honour)


def outcome_of(appearance: Appearance) -> Outcome:
    if appearance.step is None:
        return codec.load(Outcome, appearance.outcome)
    state = codec.load(Fight, appearance.step.table.state)
    return veterans.outcome(state, appearance.side, appearance.character.key)


def keep_award(table_id: int, number: int, giver: User, given: GiveAward) -> None:
    step = _step(table_id, number)
    state = codec.load(Fight, step.table.state)
    man = man_of(state.forces[given.side], given.serial)
    character = Character.objects.select_for_update().filter(key=man.character).first()
    if character is None:
        raise Refusal("shturm-character-gone", name=man.name)
    held = _held(character)
    if refusal := bar_to_repeating(man.name, given.ground, held):
        raise refusal
    if len(held) >= MAX_AWARDS:
        raise Refusal("shturm-too-many-awards", most=MAX_AWARDS)
    honour = given.honour(state, giver.username, own=character.owner_id == giver.pk)
    character.awards.create(step=step, table_name=step.table.name, honour=codec.dump(honour))


def keep_fielding(table_id: int, number: int, side: int, spending: Mapping[str, int]) -> None:
    """`spending` has the key of every character in the company, which replaces any earlier one."""
    step = _step(table_id, number)
    earlier = appearances().filter(step__table=table_id, side=side)
    Appearance.objects.filter(pk__in=[each.pk for each in earlier]).update(replaced_by=step)
    keep_appearances(table_id, number, side, spending)


def keep_appearances(table_id: int, number: int, side: int, spending: Mapping[str, int]) -> None:
    step = _step(table_id, number)
    rows = list(Character.objects.select_for_update().filter(key__in=spending).order_by("pk"))
    if len(rows) != len(spending):
        raise Refusal("table-moved-on")
    for character in rows:
        spent = spending[character.key]
        if spent and spent > (left := _points_left(character)):
            raise Refusal("shturm-prize-points-short", name=character.name, left=left)
        character.appearances.create(step=step, table_name=step.table.name, side=side, spent=spent)


def outlive(table: Table) -> None:
    """Before a locked table is deleted, part from it what stands. The rest goes with its steps.

    A game that never began was no game, and its prize points come back.
    """
    kept = [each.pk for each in awards().filter(step__table=table)]
    Award.objects.filter(pk__in=kept).update(step=None, table_name=table.name)
    played = appearances().filter(step__table=table).select_related("character", "step__table")
    if played and codec.load(Fight, table.state).begun:
        for each in played:
            Appearance.objects.filter(pk=each.pk).update(
                step=None, table_name=table.name, outcome=codec.dump(outcome_of(each))
            )


def _step(table_id: int, number: int) -> Step:
    return Step.objects.select_related("table").get(table=table_id, number=number)


def _held(character: Character) -> list[Honour]:
    return [honour_of(award) for award in awards().filter(character=character)]


def _points_left(character: Character) -> int:
    spent = appearances().filter(character=character).aggregate(all=Sum("spent"))["all"] or 0
    return max(sum(honour.points for honour in _held(character)) - int(spent), 0)
