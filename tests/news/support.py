"""Reading the outbox as delivery would, with no service behind it."""

from datetime import timedelta

from django.utils import timezone

from accounts.people import account_named
from sunset.knowledge.dispatches import dispatch_of
from sunset.post.models import Channel, Outgoing

SOON = timedelta(minutes=5)


def listening(*names):
    for name in names:
        Channel.objects.create(user=account_named(name), kind="email", address="a@example.org")


def group_of(campaign, language="en"):
    return Channel.objects.create(
        campaign=campaign, kind="telegram", address="-1", language=language
    )


def sent(to, within=SOON):
    """The text of each message for a user's name or a channel. They count as sent afterwards."""
    whose = {"channel__user__username": to} if isinstance(to, str) else {"channel": to}
    rows = Outgoing.objects.filter(due_at__lte=timezone.now() + within, **whose)
    found = [dispatch_of(row) for row in rows.order_by("pk")]
    rows.update(due_at=None)
    return ["\n".join((each.subject, *each.lines, each.url)) for each in found if each]
