"""Applying a battle's aftermath to the armies that fought it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import msgspec

from rulebook.armies import Army, Officer, Unit
from rulebook.battle.aftermath import Aftermath, Toll, experience, surrender
from rulebook.battle.log import Bearing
from rulebook.battle.setup import Setup, Troop
from rulebook.dice import Dice
from rulebook.forces import Force, gather
from rulebook.hexes import Hex
from rulebook.meetings import Meeting
from rulebook.organisation import best_strategist, formed
from rulebook.realm.battle_calamities import shaken
from rulebook.refusal import Refusal
from rulebook.reports import Report, write_report
from rulebook.sharing import for_each_domain, with_allies
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.tempers import temper_of
from rulebook.terms import OfficerFate, Result
from rulebook.verdicts import BattleResult, Verdict, close_battle, has_sallied, line_of_retreat
from rulebook.wounded import Convalescent, of_one_mind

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
    captives: list[tuple[int, int | None, Officer]]
    """Each with his own domain and his captor's. One with no captor has lost his army and goes
    home: he is a hero, or a winner's ally."""
    reports: list[Report]


def settle(
    fought: Fought, state: State, rules: Rules, new_serial: Callable[[int], int]
) -> Settlement:
    """`new_serial` gives a fresh serial of a domain, for deputies and returning wounded."""
    meeting, hosts = fought.meeting, fought.setup.hosts
    aftermath, retreats = _with_retreat(fought, state)
    losses, routed = {}, set()
    for host, bill in zip(hosts, aftermath.bills, strict=True):
        for troop, paid in zip(host.troops, bill.tolls, strict=True):
            if paid.absent > troop.men:
                raise Refusal("impossible-loss", lost=paid.absent, men=troop.men)
            if troop.hero:
                continue
            losses[troop.serial] = paid.absent
            if paid.bearing is Bearing.ROUTED:
                routed.add(troop.serial)
    state = shaken(state, meeting, losses, routed, rules)
    winner = None if aftermath.winner is None else hosts[aftermath.winner].domain
    verdict = Verdict(winner, losses, retreats)
    result, survivors = close_battle(meeting, fought.turn, verdict, state, rules)
    earned = experience(fought.setup, aftermath, rules.battle.aftermath)
    armies: list[Army] = []
    wounded: list[Convalescent] = []
    captives: list[tuple[int, int | None, Officer]] = []
    present = [army for army in state.armies if army.serial in meeting.armies]
    # The GM may have changed a sheet since the battle began.
    heroes = {officer.serial: officer.hero for army in present for officer in army.officers}
    for side, (host, bill) in enumerate(zip(hosts, aftermath.bills, strict=True)):
        officers = [replace(c.officer, hero=heroes.get(c.officer.serial)) for c in host.captains]
        fates = dict(zip(officers, bill.fates, strict=True))
        lost = {officer.serial for officer, fate in fates.items() if fate in _LOST}
        serials = [officer.serial for officer in officers]
        xp = dict(zip(serials, earned, strict=True)) if side == aftermath.winner else {}
        owners = meeting.sides[side].owners
        armies += (
            _with_officers(army, lost, xp, rules, new_serial)
            for army in survivors
            if army.serial in owners
        )
        serving = {officer.serial for army in armies for officer in army.officers}
        for domain in meeting.sides[side].domains:
            posts = zip(officers, host.captains, strict=True)
            ours = [officer for officer, c in posts if owners[host.army_of(c)] == domain]
            adrift = [_with_xp(o, xp) for o in ours if o.serial not in lost | serving]
            spare = [officer for officer in adrift if not officer.hero]
            captives += ((domain, None, officer) for officer in adrift if officer.hero)
            tolls = [
                (troop, paid)
                for troop, paid in zip(host.troops, bill.tolls, strict=True)
                if paid.wounded and owners[troop.army.serial] == domain
            ]
            if tolls:
                # Never an officer who still serves: he may be dead or a captive in a week.
                nurse = spare.pop(0) if spare else Officer.deputy(new_serial(domain), rules)
                wounded += _wounded(meeting, domain, tolls, nurse, rules, new_serial)
            captor = hosts[1 - side].domain
            captives += ((domain, captor, o) for o in ours if fates[o] is OfficerFate.CAPTURED)
            if side == aftermath.winner and all(army.domain != domain for army in armies):
                captives += ((domain, None, officer) for officer in spare)
    wounded = of_one_mind(wounded, {u.serial: temper_of(u) for a in present for u in a.units})
    reports = list(_reports(fought, state, rules))
    return Settlement(aftermath, result, armies, wounded, captives, reports)


def _with_retreat(fought: Fought, state: State) -> tuple[Aftermath, dict[int, Hex | None]]:
    aftermath, meeting = fought.aftermath, fought.meeting
    side, retreats = aftermath.yielding, dict(fought.retreats)
    host, bills = fought.setup.hosts[side], list(aftermath.bills)
    if host.domain not in retreats:
        retreats[host.domain] = line_of_retreat(meeting, meeting.sides[side], state)
        # After a draw, an attacker with nowhere to go simply stays.
        sheltered = meeting.enclosed or has_sallied(meeting, meeting.sides[side], state)
        trapped = host.cornered if sheltered else retreats[host.domain] is None
        if trapped and aftermath.winner is not None:
            bills[side] = bills[side] if bills[side].surrendered else surrender(bills[side], host)
    return msgspec.structs.replace(aftermath, bills=tuple(bills)), retreats


def _with_xp(officer: Officer, xp: Mapping[int, int]) -> Officer:
    return replace(officer, xp=officer.xp + xp.get(officer.serial, 0))


def _with_officers(
    army: Army,
    lost: Collection[int],
    xp: Mapping[int, int],
    rules: Rules,
    new_serial: Callable[[int], int],
) -> Army:
    """A lost commander gets a deputy, and a lost leader is followed by the best strategist left."""
    left = {
        officer.serial: _with_xp(officer, xp)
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
    domain: int,
    tolls: Iterable[tuple[Troop, Toll]],
    officer: Officer,
    rules: Rules,
    new_serial: Callable[[int], int],
) -> Iterator[Convalescent]:
    for troop, paid in tolls:
        yield Convalescent(
            domain=domain,
            day=meeting.day + rules.battle.aftermath.healing_days,
            unit=Unit(troop.serial, troop.type, paid.wounded),
            army=troop.army,
            division=troop.division,
            hex=meeting.hex,
            spare_serial=new_serial(domain),
            officer=officer,
            in_lair=meeting.depths is not None and domain in meeting.sides[1].domains,
        )


def _reports(fought: Fought, state: State, rules: Rules) -> Iterator[Report]:
    """Each side's full report on what stood on the field against it: one for each banner."""
    meeting, hosts = fought.meeting, fought.setup.hosts
    present = [army for army in state.armies if army.serial in meeting.armies]
    for side in (0, 1):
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
        ours = meeting.sides[side].owners
        own = Force.of((army for army in present if army.serial in ours), rules)
        # A major success in the same hex is the fullest report, and leaves nothing to chance.
        unused = Dice("").stream(meeting.day, "report")
        for enemy in gather(enemies, lambda _army: None, rules):
            report = write_report(own, enemy, Result.MAJOR, meeting.day, state.land, rules, unused)
            if report:
                yield from with_allies(for_each_domain(report, own), state.treaties)
