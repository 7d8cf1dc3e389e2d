"""Messages that the passing of time calls for. Being a chore, one process at a time writes them."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from armies.models import Army
from campaign.models import Campaign, Domain, Seat
from rulebook.terms import TurnPace
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.post import outbox
from sunset.upkeep.lateness import late_campaigns

NOTICE = {TurnPace.WEEKLY: timedelta(hours=24), TurnPace.DAILY: timedelta(hours=3)}
"""How long before the deadline a domain that is not ready is reminded."""


def wanted() -> bool:
    return _untold_late().exists() or any(_unready(pace).exists() for pace in NOTICE)


def remind() -> None:
    # With no lock: the turn may be late just because it hangs, and holds that.
    for campaign in _untold_late():
        particulars = {"turn": campaign.turn, "due": campaign.deadline}
        warning = inbox.message(campaign, None, outbox.OVERDUE, **particulars)
        with transaction.atomic():
            inbox.send([warning])
    for pace in NOTICE:
        for campaign_id in set(_unready(pace).values_list("campaign", flat=True)):
            _remind_players(campaign_id, pace)


def withdraw(campaign: Campaign) -> None:
    """As the turn that they speak of is played."""
    stale = Message.objects.filter(campaign=campaign, code__in=(outbox.REMINDER, outbox.OVERDUE))
    stale.update(withdrawn_in=campaign.era)


@transaction.atomic
def _remind_players(campaign_id: int, pace: TurnPace) -> None:
    unheld = Campaign.objects.select_for_update(skip_locked=True, no_key=True)
    if campaign := unheld.filter(pk=campaign_id).first():
        particulars = {"turn": campaign.turn, "deadline": campaign.deadline}
        unready = _unready(pace).filter(campaign=campaign)
        inbox.send(inbox.message(campaign, to, outbox.REMINDER, **particulars) for to in unready)


def _unready(pace: TurnPace) -> QuerySet[Domain]:
    """A deadline put off by more than half the notice is worth another reminder."""
    now, notice = timezone.now(), NOTICE[pace]
    near = Campaign.on_the_clock().filter(pace=pace, deadline__gt=now, deadline__lte=now + notice)
    reminded = Message.objects.filter(
        domain=OuterRef("pk"),
        code=outbox.REMINDER,
        sent_at__gte=OuterRef("campaign__deadline") - notice * 1.5,
    )
    played = Exists(Seat.objects.filter(domain=OuterRef("pk")))
    armed = Exists(Army.objects.filter(domain=OuterRef("pk")))
    domains = Domain.objects.filter(played, armed, ~Exists(reminded), campaign__in=near)
    return domains.exclude(ready_turn=F("campaign__turn"))


def _untold_late() -> QuerySet[Campaign]:
    """The GM of a turn that has failed has been told that."""
    told = Message.objects.filter(
        campaign=OuterRef("pk"),
        code__in=(outbox.OVERDUE, "turn-failed"),
        sent_at__gte=OuterRef("deadline"),
    )
    return late_campaigns().filter(~Exists(told))
