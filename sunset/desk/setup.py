"""A campaign's name and first schedule, and the end of its guided start."""

from django.utils import timezone

from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.schedule import Schedule
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from sunset.notify import inbox


def name_campaign(act: Act, name: str, schedule: Schedule | None = None) -> None:
    """Its address stays. A schedule is taken only until it begins, when the clock takes over."""
    name = clean_name(name)
    with acting(act) as campaign:
        if schedule and schedule != campaign.schedule:
            if not campaign.setting_up:
                raise Refusal("already-begun")
            campaign.pace, campaign.timezone = schedule.pace, schedule.zone.key
            campaign.deadline_weekday, campaign.deadline_time = schedule.weekday, schedule.time
            campaign.slot = campaign.deadline = schedule.next_deadline(timezone.now())
            record_edit(campaign, act.actor, "rescheduled", deadline=campaign.deadline)
        if name != campaign.name:
            was, campaign.name = campaign.name, name
            record_edit(campaign, act.actor, "campaign-renamed", public=True, was=was, name=name)
        campaign.save()


def begin(act: Act) -> None:
    """Set the first deadline and start the clock."""
    with acting(act) as campaign:
        if not campaign.setting_up:
            return
        if not campaign.live_domains.exists():
            raise Refusal("nobody-to-begin")
        campaign.setting_up = campaign.paused = False
        campaign.slot = campaign.deadline = campaign.schedule.next_deadline(timezone.now())
        campaign.spent_slot = None
        campaign.save()
        said = {"turn": campaign.turn, "deadline": campaign.deadline}
        record_edit(campaign, act.actor, "campaign-begun", public=True, deadline=campaign.deadline)
        inbox.tell_players(campaign, "campaign-begun", **said)
