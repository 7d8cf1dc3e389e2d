"""The end of a campaign, and opening it to its members. The GM can take either back."""

from django.utils import timezone

from battles.clock import restart_time_limits
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from campaign.prose import clean_prose
from rulebook.refusal import Refusal
from sunset.notify import inbox
from sunset.notify.letters import MAX_LETTER
from sunset.turns.approval import release


def end_campaign(act: Act, closing_word: str) -> None:
    """Open battles stay as they stand, so that nothing is lost if the campaign goes on."""
    word = clean_prose(closing_word, MAX_LETTER)
    with acting(act) as campaign:
        if not campaign.ended:
            release(campaign)
            campaign.ended = True
            _announce(campaign, act, "ended", word=word)


def continue_campaign(act: Act) -> None:
    """The clock goes on as after a pause, and what was opened is closed."""
    with acting(act) as campaign:
        if not campaign.ended:
            return
        campaign.ended = campaign.opened = False
        now = timezone.now()
        if campaign.deadline <= now:
            campaign.slot = campaign.deadline = campaign.schedule.next_deadline(now)
        restart_time_limits(campaign)
        _announce(campaign, act, "end-taken-back", deadline=campaign.deadline)


def set_opened(act: Act, opened: bool) -> None:
    with acting(act) as campaign:
        if opened and not campaign.ended:
            raise Refusal("campaign-not-ended")
        if campaign.opened != opened:
            campaign.opened = opened
            _announce(campaign, act, "opened" if opened else "closed-again")


def _announce(campaign: Campaign, act: Act, code: str, **particulars: object) -> None:
    campaign.save()
    record_edit(campaign, act.actor, code, public=True, **particulars)
    inbox.tell_players(campaign, code, **particulars)
