"""How a channel fares: resting, being retried, or dead."""

import logging
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from sunset.post.models import Channel, Outgoing
from sunset.post.outcomes import Fault, Outcome

logger = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = timedelta(seconds=30), timedelta(hours=1)
# It dies only after both, so that the site's own outage kills nothing.
PATIENCE, FEWEST_FAILURES = timedelta(days=3), 20
MOST_REFUSED = 5
MOST_LIMITED = 3
"""So many times in a row, a service's own wait is the only one."""

SOUND = {"fault": "", "failures": 0, "failing_since": None, "retry_at": None}


def backoff(failures: int) -> timedelta:
    return min(FIRST_RETRY * (1 << min(failures - 1, 10)), LAST_RETRY)


def record(channel: Channel, outcome: Outcome) -> None:
    """The channel may have been changed or removed while the call was made."""
    now = timezone.now()
    of_kind = Channel.objects.filter(kind=channel.kind)
    # Two campaigns may share a chat, and so its limit.
    sharing = of_kind.filter(address=channel.address)
    if outcome.wait:
        until = now + timedelta(seconds=outcome.wait)
        resting = of_kind if outcome.everybody_waits else sharing
        resting.filter(Q(rest_until=None) | Q(rest_until__lt=until)).update(rest_until=until)
    if outcome.moved_to:
        sharing.update(address=outcome.moved_to)
    elif outcome.fault is None:
        sharing.filter(pk=channel.pk).update(delivered_at=now, **SOUND)
        if channel.retry_at and channel.retry_at > now:  # A test got through, so wait no longer.
            Outgoing.objects.filter(channel=channel, due_at=channel.retry_at).update(due_at=now)
    elif current := sharing.filter(pk=channel.pk).first():
        _fail(current, outcome.fault)


def _fail(channel: Channel, fault: Fault) -> None:
    now = timezone.now()
    # Refusals are counted apart, or one that follows an outage would kill the channel.
    anew = (fault == Fault.REFUSED) != (channel.fault == Fault.REFUSED)
    failures = 1 if anew else channel.failures + 1
    since = now if anew else channel.failing_since or now
    prompt = fault == Fault.REFUSED or (fault == Fault.LIMITED and failures <= MOST_LIMITED)
    retry_at = None if prompt else now + backoff(failures)
    Channel.objects.filter(pk=channel.pk).update(
        fault=fault, failures=failures, failing_since=since, retry_at=retry_at
    )
    if fault != channel.fault and fault != Fault.LIMITED:
        logger.warning("The %s channel %s is failing: %s", channel.kind, channel.pk, fault)
    if (
        fault == Fault.GONE
        or (fault == Fault.REFUSED and failures >= MOST_REFUSED)
        or (fault != Fault.SETUP and failures >= FEWEST_FAILURES and now - since >= PATIENCE)
    ):
        halt(channel, Channel.Halt.DEAD)
    elif retry_at:
        waiting = Outgoing.objects.filter(channel=channel, due_at__lt=retry_at)
        if fault == Fault.SETUP:  # The host's to mend, so the channel lives and old news goes.
            waiting.filter(queued_at__lte=now - PATIENCE).update(due_at=None)
        waiting.update(due_at=retry_at)


def halt(channel: Channel, why: Channel.Halt) -> None:
    """What was waiting is given up: it is in the inbox, and would be stale later."""
    kept = Channel.objects.filter(pk=channel.pk).exclude(halt=Channel.Halt.REMOVED)
    forgotten = {"address": "", "label": ""} if why == Channel.Halt.REMOVED else {}
    kept.update(active=False, halt=why, halted_at=timezone.now(), **forgotten)
    Outgoing.objects.filter(channel=channel).exclude(due_at=None).update(due_at=None)


def revive(channel: Channel) -> None:
    kept = Channel.objects.filter(pk=channel.pk).exclude(halt=Channel.Halt.REMOVED)
    kept.update(active=True, halt="", halted_at=None, **SOUND)
