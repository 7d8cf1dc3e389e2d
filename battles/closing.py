"""Publishing a battle: its result touches the armies, once. Callers hold the campaign's lock."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from armies.conforming import conform
from armies.store import add_wounded, load_armies, remove_armies, save_armies, save_reports
from battles.captives import add_captives
from battles.delving import settle_dungeon
from battles.fight import Fight
from battles.models import Battle
from battles.realm import SIEGES
from campaign import ledger
from campaign.maps import land_of, owners_of
from campaign.models import Campaign, Domain
from campaign.treaties import load_treaties
from rulebook import codec, verdicts
from rulebook.armies import Army, Officer
from rulebook.battle.aftermath import Aftermath, share_spoils, spoils
from rulebook.battle.settlement import Fought, Settlement, settle
from rulebook.hexes import Hex
from rulebook.realm.battle_calamities import shaken
from rulebook.realm.money import Entry
from rulebook.realm.state import Realm
from rulebook.state import State
from rulebook.verdicts import BattleResult, SideResult, Verdict


def positions(campaign: Campaign) -> State:
    """The map, the armies and the treaties as they stand, without battles or reports.

    Of the realm it has only the switches and the sieges.
    """
    return State(
        day=campaign.day,
        land=land_of(campaign),
        armies=tuple(load_armies(campaign)),
        owners=owners_of(campaign.domains.all()),
        treaties=load_treaties(campaign),
        realm=Realm(campaign.switches, sieges=SIEGES.load(campaign)),
    )


def foresee(fight: Fight) -> Settlement:
    """What publishing would do now. It stores nothing."""
    serials = count(1)
    state, rules = positions(fight.campaign), fight.rules
    return settle(_fought(fight), state, rules, lambda _domain: next(serials))


def publish(campaign: Campaign, fights: Sequence[Fight], state: State) -> None:
    """Apply the aftermath of battles that are over, in order, starting from `state`."""
    domains = {domain.serial: domain for domain in campaign.domains.all()}

    def new_serial(domain: int) -> int:
        domains[domain].last_serial += 1
        return domains[domain].last_serial

    for fight in fights:
        done = settle(_fought(fight), state, fight.rules, new_serial)
        others = [army for army in state.armies if army.serial not in fight.meeting.armies]
        state = replace(state, armies=(*others, *done.armies))
        add_wounded(campaign, done.wounded)
        save_reports(campaign, fight.row.turn.number, done.reports, battle=fight.row.key)
        add_captives(campaign, done.captives)
        ledger.enter(campaign, _spoils(fight, done.aftermath))
        fight.row.aftermath = codec.dump(done.aftermath)
        _close(fight, Battle.Ending.FOUGHT, done.result, done.armies)
        settle_dungeon(campaign, fight.meeting, done.result.winner, done.aftermath.revealed)
    Domain.objects.bulk_update(domains.values(), ["last_serial"])
    _catch_up(campaign, fights)


def enter_result(fight: Fight, verdict: Verdict) -> None:
    """The result of a game at a real table, in place of whatever was fought here."""
    state, rules = positions(fight.campaign), fight.rules
    state = shaken(state, fight.meeting, verdict.losses, (), rules)
    result, armies = verdicts.close_battle(
        fight.meeting, fight.row.turn.number, verdict, state, rules
    )
    add_captives(fight.campaign, _heroes_adrift(fight, armies))
    _close(fight, Battle.Ending.TABLE, result, armies)
    settle_dungeon(fight.campaign, fight.meeting, result.winner)
    _catch_up(fight.campaign, [fight])


def void(fight: Fight) -> None:
    """As if there had been no battle: nobody loses a man, and the old orders stand."""
    sides = tuple(SideResult(side.domain, (), None, (), ()) for side in fight.meeting.sides)
    _close(fight, Battle.Ending.VOID, BattleResult(None, sides), list(fight.armies.values()))
    _catch_up(fight.campaign, [fight])


def _heroes_adrift(fight: Fight, survivors: list[Army]) -> list[tuple[int, int | None, Officer]]:
    """Those whose army is no more. They go home."""
    serving = {officer.serial for army in survivors for officer in army.officers}
    return [
        (army.domain, None, officer)
        for army in fight.armies.values()
        for officer in army.officers
        if officer.hero and officer.serial not in serving
    ]


def _spoils(fight: Fight, aftermath: Aftermath) -> list[Entry]:
    if aftermath.winner is None:
        return []
    gold = spoils(fight.setup, aftermath, fight.rules.battle.aftermath)
    shares = share_spoils(gold, fight.meeting.sides[aftermath.winner])
    day, where = fight.campaign.day, {"hex": fight.meeting.hex}
    return [Entry(domain, day, share, "spoils", where) for domain, share in shares.items()]


def _catch_up(campaign: Campaign, fights: Sequence[Fight]) -> None:
    """House rules that were made while these armies fought reach them now."""
    if behind := [fight for fight in fights if fight.rules != campaign.rules]:
        serials = [serial for fight in behind for serial in fight.meeting.armies]
        save_armies(campaign, conform(campaign, load_armies(campaign, serials=serials)))


def _fought(fight: Fight) -> Fought:
    row = fight.row
    retreats = dict(codec.load(list[tuple[int, Hex | None]], row.retreats))
    aftermath = codec.load(Aftermath, row.aftermath)
    return Fought(fight.meeting, row.turn.number, fight.setup, aftermath, retreats)


def _close(fight: Fight, ending: Battle.Ending, result: BattleResult, armies: list[Army]) -> None:
    campaign, row = fight.campaign, fight.row
    remove_armies(campaign, set(fight.meeting.armies) - {army.serial for army in armies})
    save_armies(campaign, armies)
    if ending is not Battle.Ending.FOUGHT:
        row.log, row.aftermath = [], None
    row.stage, row.ending, row.result = Battle.Stage.PUBLISHED, ending, codec.dump(result)
    row.closed_turn, row.held, row.due_at = campaign.turn, False, None
    fight.progress.waiting = []
    fight.save()
