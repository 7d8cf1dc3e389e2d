"""Playing a stored campaign's turn, exactly once."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.utils import timezone

from armies import store
from battles.captives import add_captives, post_freed_officers
from battles.closing import positions
from battles.realm import load_realm, save_realm
from battles.store import begin_battles, open_battles
from campaign import ledger
from campaign.locking import locked
from campaign.log import record_events
from campaign.models import Campaign, Turn
from rulebook import codec
from rulebook.days import days_of_turn
from rulebook.dice import Dice
from rulebook.events import Aside
from rulebook.refusal import Refusal
from rulebook.reports import Report
from rulebook.scouting import Favour
from rulebook.state import State
from rulebook.terms import TurnPace
from rulebook.turn import Outcome, play_turn
from sunset.diplomacy.treaties import lapse
from sunset.notify import inbox, reminders
from sunset.notify.models import Message
from sunset.post import outbox
from sunset.turns.battles import wind_up
from sunset.turns.limits import time_limit
from sunset.turns.snapshots import take_snapshot

LATE = timedelta(hours=1)


@dataclass(frozen=True)
class Played:
    turn: Turn
    outcome: Outcome


def run_turn(campaign_id: int, expected: int, keep_deadline: bool = False) -> Played | None:
    """Play turn `expected` now, unless it is no longer the coming one.

    The number is checked under the lock. Otherwise a repeated call would play the next turn.
    """
    with locked(campaign_id) as campaign:
        if campaign.turn != expected:
            return None
        require_running(campaign)
        return play_locked(campaign, keep_deadline)


def require_running(campaign: Campaign) -> None:
    if campaign.ended:
        raise Refusal("campaign-ended")
    if campaign.setting_up:
        raise Refusal("campaign-not-begun")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A turn keeps nearly all that it makes, and looking through that for cycles again and again
    was a third of a large turn's time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
@time_limit()
def play_locked(campaign: Campaign, keep_deadline: bool = False) -> Played:
    """Load, resolve and save, inside the caller's transaction and lock."""
    now, before, pace = timezone.now(), load_state(campaign), TurnPace(campaign.pace)
    turn = Turn.objects.create(
        campaign=campaign,
        number=campaign.turn,
        first_day=before.day,
        last_day=days_of_turn(before.day, pace)[-1],
        played_at=now,
        **campaign.ruling,
    )
    campaign.playing = True
    take_snapshot(turn)
    if wind_up(campaign, before):
        before = load_state(campaign)
    outcome = play_turn(before, pace, campaign.rules, Dice(campaign.dice_seed))
    _save(turn, before, outcome)
    lapse(campaign)
    reminders.withdraw(campaign)
    # Last, since a digest takes in the messages of its turn that came before it.
    late = _lateness(campaign, campaign.awaiting_since or now)
    inbox.send([*late, *_calls(campaign, outcome), *_digests(campaign, outcome)])
    outbox.publish(campaign, outbox.DIGEST, turn=turn.number)
    if not (keep_deadline and campaign.deadline > now):
        following = campaign.schedule.deadline_after_turn(campaign.slot, campaign.spent_slot, now)
        if following != campaign.slot:
            campaign.spent_slot = campaign.slot
        campaign.slot = campaign.deadline = following
    campaign.turn, campaign.day = campaign.turn + 1, outcome.state.day
    campaign.modifiers = codec.dump(outcome.state.favours)
    campaign.planted, campaign.awaiting_since = codec.dump(outcome.state.planted), None
    campaign.tries, campaign.failures, campaign.retry_at, campaign.playing = 0, 0, None, False
    campaign.save()
    return Played(turn, outcome)


def load_state(campaign: Campaign) -> State:
    reports = store.load_reports(campaign, campaign.day - campaign.rules.meetings.aware_days)
    return replace(
        positions(campaign),
        battles=tuple(open_battles(campaign)),
        reports=tuple(reports),
        wounded=tuple(store.load_wounded(campaign)),
        weather=campaign.spells,
        favours=codec.load(tuple[Favour, ...], campaign.modifiers),
        planted=codec.load(tuple[Report, ...], campaign.planted),
        realm=load_realm(campaign),
    )


def _save(turn: Turn, before: State, outcome: Outcome) -> None:
    campaign, after = turn.campaign, outcome.state
    unchanged = {id(army) for army in before.armies}
    store.save_armies(campaign, (army for army in after.armies if id(army) not in unchanged))
    if gone := {army.serial for army in before.armies} - {army.serial for army in after.armies}:
        store.remove_armies(campaign, gone)
    store.save_reports(campaign, turn.number, outcome.new_reports)
    if after.wounded != before.wounded:
        store.replace_wounded(campaign, after.wounded)
    save_realm(campaign, before.realm, after.realm)
    ledger.enter(campaign, outcome.entries)
    begin_battles(turn, outcome.new_battles, after)
    add_captives(campaign, outcome.strays)
    post_freed_officers(campaign)
    record_events(turn, outcome.events)


def _calls(campaign: Campaign, outcome: Outcome) -> list[Message]:
    calls = (event for event in outcome.events if isinstance(event, Aside) and event.calls)
    return [inbox.message(campaign, None, call.kind, **call.particulars) for call in calls]


def _digests(campaign: Campaign, outcome: Outcome) -> list[Message]:
    """One message for each domain, counting only what it knows of, and one for the GM."""
    reports = Counter(report.reader for report in outcome.new_reports)
    battles = Counter(domain for battle in outcome.new_battles for domain in battle.domains)
    counts = [(to, reports[to.serial], battles[to.serial]) for to in campaign.live_domains]
    return [
        inbox.message(campaign, to, "turn-played", turn=campaign.turn, reports=seen, battles=fought)
        for to, seen, fought in [*counts, (None, reports.total(), len(outcome.new_battles))]
    ]


def _lateness(campaign: Campaign, now: datetime) -> list[Message]:
    if campaign.paused or now - campaign.deadline < LATE:
        return []
    skipped = campaign.schedule.slots_between(campaign.deadline, now)
    particulars = {"turn": campaign.turn, "due": campaign.deadline, "skipped": skipped}
    return [inbox.message(campaign, None, "turn-late", **particulars)]
