"""What the GM does to the running game, and what the players are told of it."""

from datetime import datetime, time, timedelta

from django.utils import timezone

from battles.clock import restart_time_limits
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook.refusal import Refusal
from rulebook.terms import TurnPace
from sunset.notify import inbox
from sunset.turns.approval import release


def set_schedule(act: Act, pace: TurnPace, weekday: int, at: time, zone: str) -> None:
    with acting(act) as campaign:
        before = campaign.schedule
        campaign.pace, campaign.timezone = pace, zone
        campaign.deadline_weekday, campaign.deadline_time = weekday, at
        if campaign.schedule != before:
            campaign.slot = campaign.deadline = campaign.schedule.next_deadline(timezone.now())
            campaign.spent_slot = None
            release(campaign)
            _announce(campaign, act, "rescheduled")


def extend(act: Act, seen: datetime, by: timedelta) -> None:
    """Put off the coming turn alone. `seen` is the deadline on the GM's page, so a second click
    finds it moved and does nothing."""
    with acting(act) as campaign:
        if campaign.deadline != seen:
            raise Refusal("deadline-moved")
        start = max(campaign.deadline, timezone.now().replace(second=0, microsecond=0))
        # Added on the campaign's wall clock, so that "a day later" is the same hour.
        campaign.deadline = start.astimezone(campaign.schedule.zone) + by
        release(campaign)
        _announce(campaign, act, "extended")


def set_paused(act: Act, paused: bool) -> None:
    with acting(act) as campaign:
        if campaign.paused == paused:
            return
        campaign.paused, now = paused, timezone.now()
        if not paused and campaign.deadline <= now:
            campaign.slot = campaign.deadline = campaign.schedule.next_deadline(now)
        if not paused:  # Battles' time limits stood still too, and start afresh.
            restart_time_limits(campaign)
        _announce(campaign, act, "paused" if paused else "resumed")


def _announce(campaign: Campaign, act: Act, code: str) -> None:
    campaign.save()
    record_edit(campaign, act.actor, code, public=True, deadline=campaign.deadline)
    particulars = {"turn": campaign.turn, "deadline": campaign.deadline}
    inbox.tell_players(campaign, code, **particulars)
