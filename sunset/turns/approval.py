"""A turn that waits for the GM's approval.

Nothing of it is stored while it waits. Orders and battles are frozen and the dice are fixed, so
a dry run shows him exactly what approving will play, and nothing can reach a player early.
"""

import json
from datetime import timedelta
from hashlib import blake2b

from django.utils import timezone

from battles.clock import restart_time_limits
from campaign.locking import Act, acting, locked
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook.refusal import Refusal
from sunset.notify import inbox
from sunset.turns.play import Played, play_locked, require_running
from sunset.turns.snapshots import state_of

REOPENED_FOR = timedelta(days=1)


def hold_locked(campaign: Campaign) -> None:
    if not campaign.awaiting_since:
        campaign.awaiting_since = timezone.now()
        campaign.save(update_fields=["awaiting_since"])
        # Of the era of the turn itself, so that a rewind takes it away with the turn.
        call = inbox.message(campaign, None, "turn-awaits", turn=campaign.turn)
        call.era = campaign.turn
        inbox.send([call])


def hold_turn(campaign_id: int, expected: int) -> bool:
    """Close the orders of turn `expected` now, unless it is no longer the coming one."""
    with locked(campaign_id) as campaign:
        if campaign.turn == expected:
            require_running(campaign)
            hold_locked(campaign)
        return campaign.turn == expected


def approve(act: Act, seen: str, keep_deadline: bool = False) -> Played:
    """`seen` is the `edition` that the GM's dry run was of."""
    with acting(act) as campaign:
        require_running(campaign)
        if not campaign.awaiting_since or seen != edition(campaign):
            raise Refusal("dry-run-stale")
        return play_locked(campaign, keep_deadline)


def edition(campaign: Campaign) -> str:
    """Changes with anything that could alter the coming turn.

    The log alone would miss a choice in a battle, and the state alone a corrected report.
    """
    logged = campaign.edit_set.filter(turn=campaign.turn).count()
    whole = json.dumps([logged, state_of(campaign)], sort_keys=True)
    return blake2b(whole.encode(), digest_size=8).hexdigest()


def reopen(act: Act) -> None:
    """Give the orders back to the players, for a day if the deadline has passed."""
    with acting(act) as campaign:
        if not campaign.awaiting_since:
            return
        release(campaign)
        now = timezone.now().replace(second=0, microsecond=0)
        if campaign.deadline <= timezone.now():
            campaign.deadline = now + REOPENED_FOR
        campaign.save()
        record_edit(campaign, act.actor, "reopened", public=True, deadline=campaign.deadline)
        inbox.tell_players(campaign, "reopened", turn=campaign.turn, deadline=campaign.deadline)


def set_approval(act: Act, wanted: bool) -> None:
    """Switched off, a turn that is waiting and due is played by the next sweep."""
    with acting(act) as campaign:
        if campaign.approve_turns != wanted:
            campaign.approve_turns = wanted
            release(campaign)
            campaign.save()
            record_edit(campaign, act.actor, "approval-on" if wanted else "approval-off")


def release(campaign: Campaign) -> None:
    """The caller saves the campaign."""
    if campaign.awaiting_since:
        campaign.awaiting_since = None
        restart_time_limits(campaign)
