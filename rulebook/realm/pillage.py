"""Pillaging a conquered province, day by day."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rulebook.armies import Army, Duty
from rulebook.board import Board
from rulebook.dice import Stream
from rulebook.realm.conquest_table import SpoilsRules
from rulebook.realm.estates import Estate, Pillage
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Task

PER_FAMILIES = 10


class Throw(NamedTuple):
    gold: tuple[int, ...]
    provisions: int
    prisoners: int
    ruin: int


class Spoils(NamedTuple):
    gold_gp: int
    provisions_gp: int
    prisoners: int
    ruined: int


def throw(table: SpoilsRules, stream: Stream) -> Throw:
    gold = tuple(stream.roll(table.gold_die) for _die in range(table.gold_dice))
    return Throw(
        gold, *map(stream.roll, (table.provisions_die, table.prisoners_die, table.ruin_die))
    )


def spoils(families: int, dice: Throw, share: Fraction, table: SpoilsRules) -> Spoils:
    reached = families * share
    return Spoils(
        gold_gp=int(reached * sum(dice.gold)),
        provisions_gp=int(reached * dice.provisions * table.provisions_gp),
        prisoners=int(reached * dice.prisoners / PER_FAMILIES),
        ruined=int(reached * dice.ruin / PER_FAMILIES),
    )


def hindrance(estate: Estate | None, domain: int) -> Refusal | None:
    """Why this domain cannot pillage it. Each reason is one that he knows."""
    if estate is None or estate.conqueror != domain:
        return Refusal("pillage-unconquered")
    if estate.occupier:
        return Refusal("pillage-occupied")
    return None if estate.families else Refusal("pillage-empty")


def pillage(board: Board) -> None:
    """A lord's armies work together. A day on which none does ends it, with what they have."""
    at_work = defaultdict(list)
    for army in board.above_ground():
        if Task.PILLAGE not in army.tasks or army.serial in board.in_battle:
            continue
        estate = board.realm.estate_at(army.hex)
        refusal = hindrance(estate, army.domain)
        if refusal or (army.quarters is Quarters.GARRISON and army.hex in board.realm.sieges):
            why = refusal.code if refusal else "pillage-besieged"
            board.tell(army.domain, why, army=army.name, hex=army.hex)
            _dismiss(board, army)
        elif estate:
            at_work[estate.domain].append(army)
    for serial, estate in sorted(board.realm.estates.items()):
        if armies := at_work.get(serial):
            _work(board, estate, armies)
        elif estate.pillage:
            _finish(board, estate, estate.pillage)


def _work(board: Board, estate: Estate, armies: list[Army]) -> None:
    men = sum(army.men for army in armies)
    job = estate.pillage or _begin(board, estate, men)
    job = replace(job, days_done=job.days_done + 1, work=job.work + min(men, job.men))
    if job.days_done < job.days:
        board.realm.estates[estate.domain] = replace(estate, pillage=job)
        return
    _finish(board, estate, job)
    for army in armies:
        _dismiss(board, army)


def _begin(board: Board, estate: Estate, men: int) -> Pillage:
    effort = board.rules.conquest.effort(estate.families)
    days = board.dice.stream(board.day, "pillage-days", estate.domain).roll(effort.die)
    told = {"domain": estate.domain, "present": men, "needed": effort.men, "days": days}
    board.tell(estate.lord, "pillage-begun", **told)
    board.tell_gm("pillage-days", False, **told, enemy=estate.lord, die=effort.die)
    return Pillage(effort.men, days)


def _finish(board: Board, estate: Estate, job: Pillage) -> None:
    """Its old lord is told no figures, from which he could count the pillagers."""
    table, land, lord = board.rules.conquest.spoils, estate.domain, estate.lord
    dice = throw(table, board.dice.stream(board.day, "pillage-spoils", land))
    needed = job.men * job.days
    won = spoils(estate.families, dice, Fraction(job.work, needed), table)
    board.realm.estates[land] = replace(estate, families=estate.families - won.ruined, pillage=None)
    board.purses.add(lord, board.day, won.gold_gp, "pillaged-gold", domain=land)
    if board.realm.switches.supply:
        board.purses.add(lord, board.day, won.provisions_gp, "pillaged-provisions", domain=land)
    told = {"domain": land, "work": job.work, "needed": needed, **won._asdict()}
    board.tell(lord, "pillaged", **told)
    board.tell(land, "land-pillaged", enemy=lord)
    board.tell_gm("pillage-dice", True, **told, enemy=lord, families=estate.families, dice=dice)


def _dismiss(board: Board, army: Army) -> None:
    left = tuple(task for task in army.tasks if task is not Task.PILLAGE)
    duty = Duty(army.hex, left) if left else None
    board.put(replace(army, order=replace(army.order, duty=duty)))
