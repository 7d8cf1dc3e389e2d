"""What "late" means. It is read from the database alone, so it holds when no clock is running."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from battles.fight import UNDER_WAY
from battles.models import Battle
from campaign.models import Campaign

LEAST_GRACE = timedelta(minutes=5)
SWEEPS_OF_GRACE = 3
LEAST_SILENCE = timedelta(seconds=30)
SWEEPS_OF_SILENCE = 5


def grace() -> timedelta:
    """How long after its time something may be left undone, with nothing wrong."""
    return max(LEAST_GRACE, timedelta(seconds=SWEEPS_OF_GRACE * settings.SWEEP_SECONDS))


def cutoff() -> datetime:
    """Whatever was due by this moment, and is not done, is late."""
    return timezone.now() - grace()


def has_stopped(last: datetime | None) -> bool:
    """Of something that should happen at every sweep, and last did then."""
    silence = timedelta(seconds=SWEEPS_OF_SILENCE * settings.SWEEP_SECONDS)
    return last is None or timezone.now() - last > max(LEAST_SILENCE, silence)


def late_campaigns() -> QuerySet[Campaign]:
    """Those whose turn the clock should have played by now, whether or not it has tried."""
    return Campaign.on_the_clock().filter(deadline__lte=cutoff())


def troubled_campaigns() -> QuerySet[Campaign]:
    """The late ones, and those whose due turn has failed, however lately."""
    failing = Q(failures__gt=0, deadline__lte=timezone.now())
    return Campaign.on_the_clock().filter(Q(deadline__lte=cutoff()) | failing)


def late_battles() -> QuerySet[Battle]:
    """Those in which the plans should by now have made a choice that nobody else did."""
    under_way = Battle.objects.filter(stage__in=UNDER_WAY, held=False, due_at__lte=cutoff())
    return under_way.filter(campaign__in=Campaign.on_the_clock())
