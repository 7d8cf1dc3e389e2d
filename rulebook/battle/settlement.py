"""Applying a battle's aftermath to the armies that fought it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace

import msgspec

from rulebook.armies import Army, Officer, Unit
from rulebook.battle.aftermath import Aftermath, Bill, experience, surrender
from rulebook.battle.setup import Host, Setup
from rulebook.dice import Dice
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.meetings import Meeting
from rulebook.organisation import best_strategist, formed
from rulebook.refusal import Refusal
from rulebook.reports import Report, write_report
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.terms import OfficerFate, Result
from rulebook.verdicts import BattleResult, Verdict, close_battle, line_of_retreat
from rulebook.wounded import Convalescent

_LOST = (OfficerFate.DEAD, OfficerFate.CAPTURED)


@dataclass(frozen=True)
class Fought:
    """A battle that is over, with whatever the GM has amended."""

    meeting: Meeting
    turn: int
    setup: Setup
    aftermath: Aftermath
    retreats: Mapping[int, Hex | None]
    """The GM's word, by domain: a hex, or None to stay."""


@dataclass(frozen=True)
class Settlement:
    aftermath: Aftermath
    """As it was applied: a loser whose last way out has since been closed surrenders."""
    result: BattleResult
    armies: list[Army]
    wounded: list[Convalescent]
    captives: list[tuple[int, int, Officer]]
    """Each with his own domain and his captor's."""
    reports: list[Report]


def settle(
    fought: Fought, state: State, rules: Rules, new_serial: Callable[[int], int]
) -> Settlement:
    """`new_serial` gives a fresh serial of a domain, for deputies and returning wounded."""
    meeting, hosts = fought.meeting, fought.setup.hosts
    aftermath, retreats = _with_retreat(fought, state)
    losses = {}
    for host, bill in zip(hosts, aftermath.bills, strict=True):
        for troop, paid in zip(host.troops, bill.tolls, strict=True):
            if paid.absent > troop.men:
                raise Refusal("impossible-loss", lost=paid.absent, men=troop.men)
            losses[troop.serial] = paid.absent
    winner = None if aftermath.winner is None else hosts[aftermath.winner].domain
    verdict = Verdict(winner, losses, retreats)
    result, survivors = close_battle(meeting, fought.turn, verdict, state, rules)
    earned = experience(fought.setup, aftermath, rules.battle.aftermath)
    armies: list[Army] = []
    wounded: list[Convalescent] = []
    captives: list[tuple[int, int, Officer]] = []
    for side, (host, bill) in enumerate(zip(hosts, aftermath.bills, strict=True)):
        officers = [captain.officer for captain in host.captains]
        fates = dict(zip(officers, bill.fates, strict=True))
        lost = {officer.serial for officer, fate in fates.items() if fate in _LOST}
        serials = [officer.serial for officer in officers]
        xp = dict(zip(serials, earned, strict=True)) if side == aftermath.winner else {}
        armies += (
            _with_officers(army, lost, xp, rules, new_serial)
            for army in survivors
            if army.domain == host.domain
        )
        serving = {officer.serial for army in armies for officer in army.officers}
        wounded += _wounded(meeting, host, bill, lost | serving, rules, new_serial)
        captor = hosts[1 - side].domain
        captives += (
            (host.domain, captor, officer)
            for officer, fate in fates.items()
            if fate is OfficerFate.CAPTURED
        )
    reports = list(_reports(fought, state, rules))
    return Settlement(aftermath, result, armies, wounded, captives, reports)


def _with_retreat(fought: Fought, state: State) -> tuple[Aftermath, dict[int, Hex | None]]:
    aftermath, meeting = fought.aftermath, fought.meeting
    side, retreats = aftermath.yielding, dict(fought.retreats)
    host, bills = fought.setup.hosts[side], list(aftermath.bills)
    if host.domain not in retreats:
        retreats[host.domain] = line_of_retreat(meeting, meeting.sides[side], state)
        # After a draw, an attacker with nowhere to go simply stays.
        if retreats[host.domain] is None and aftermath.winner is not None:
            bills[side] = bills[side] if bills[side].surrendered else surrender(bills[side], host)
    return msgspec.structs.replace(aftermath, bills=tuple(bills)), retreats


def _with_officers(
    army: Army,
    lost: Collection[int],
    xp: Mapping[int, int],
    rules: Rules,
    new_serial: Callable[[int], int],
) -> Army:
    """A lost commander gets a deputy, and a lost leader is followed by the best strategist left."""
    left = {
        officer.serial: replace(officer, xp=officer.xp + xp.get(officer.serial, 0))
        for officer in army.officers
        if officer.serial not in lost
    }
    divisions = [
        replace(
            d,
            commander=left.get(d.commander.serial)
            or Officer.deputy(new_serial(army.domain), rules),
        )
        for d in army.divisions
    ]
    heirs = left.values() or [division.commander for division in divisions]
    leader = left.get(army.leader.serial) or best_strategist(heirs)
    return formed(army, divisions, leader, left.values(), rules)


def _wounded(
    meeting: Meeting,
    host: Host,
    bill: Bill,
    taken: Collection[int],
    rules: Rules,
    new_serial: Callable[[int], int],
) -> Iterator[Convalescent]:
    """They never go with an officer who still serves: he may be dead or a captive in a week."""
    free = (captain.officer for captain in host.captains if captain.officer.serial not in taken)
    officer = next(free, None)
    for troop, paid in zip(host.troops, bill.tolls, strict=True):
        if paid.wounded:
            officer = officer or Officer.deputy(new_serial(host.domain), rules)
            yield Convalescent(
                domain=host.domain,
                day=meeting.day + rules.battle.aftermath.healing_days,
                unit=Unit(troop.serial, troop.type, paid.wounded),
                army=troop.army,
                division=troop.division,
                hex=meeting.hex,
                spare_serial=new_serial(host.domain),
                officer=officer,
            )


def _reports(fought: Fought, state: State, rules: Rules) -> Iterator[Report]:
    """Each side's full report on what stood on the field against it."""
    meeting, hosts = fought.meeting, fought.setup.hosts
    present = [army for army in state.armies if army.serial in meeting.armies]
    for side, host in enumerate(hosts):
        troops = zip(hosts[1 - side].troops, fought.aftermath.bills[1 - side].tolls, strict=True)
        seen = {troop.serial for troop, paid in troops if paid.fielded}
        enemies = []
        for army in present:
            parts = (
                replace(d, units=tuple(unit for unit in d.units if unit.serial in seen))
                for d in army.divisions
            )
            if divisions := tuple(part for part in parts if part.units):
                enemies.append(replace(army, divisions=divisions))
        own = Force.of((army for army in present if army.domain == host.domain), rules)
        # A major success in the same hex is the fullest report, and leaves nothing to chance.
        unused = Dice("").stream(meeting.day, "report")
        if report := write_report(
            own, Force.of(enemies, rules), Result.MAJOR, meeting.day, state.land, rules, unused
        ):
            yield report
