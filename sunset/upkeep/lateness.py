"""What "late" means. It is read from the database alone, so it holds when no clock is running."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.models import Campaign

LEAST_GRACE = timedelta(minutes=5)
SWEEPS_OF_GRACE = 3


def grace() -> timedelta:
    """How long after its time something may be left undone, with nothing wrong."""
    return max(LEAST_GRACE, timedelta(seconds=SWEEPS_OF_GRACE * settings.SWEEP_SECONDS))


def cutoff() -> datetime:
    """Whatever was due by this moment, and is not done, is late."""
    return timezone.now() - grace()


def late_campaigns() -> QuerySet[Campaign]:
    """Those whose turn the clock should have played by now, whether or not it has tried."""
    return _on_the_clock().filter(deadline__lte=cutoff())


def troubled_campaigns() -> QuerySet[Campaign]:
    """The late ones, and those whose due turn has failed, however lately."""
    failing = Q(failures__gt=0, deadline__lte=timezone.now())
    return _on_the_clock().filter(Q(deadline__lte=cutoff()) | failing)


def _on_the_clock() -> QuerySet[Campaign]:
    return Campaign.objects.filter(paused=False, setting_up=False, ended=False, awaiting_since=None)
