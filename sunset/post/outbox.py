"""Queueing what leaves the site, in the transaction of the thing that it tells of."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from campaign.models import Campaign
from rulebook import codec
from sunset.notify.models import Message
from sunset.post.models import Channel, Outgoing

DIGEST = "turn-played"
CALL = "battle-waits"
FIGHT_CALL = "fight-waits"
REMINDER = "reminder"
OVERDUE = "turn-overdue"
AWAITS = "turn-awaits"
ALONE = (
    *(DIGEST, CALL, FIGHT_CALL, REMINDER, OVERDUE, AWAITS),
    *("turn-failed", "battle-failed", "battle-review", "battle-closed", "rewound", "link-made"),
    *("battle-tabled", "battle-played"),
)
"""Each of these is a message of its own. Other news is gathered into a bundle."""

BUNDLE = "bundle"
BUNDLE_SPAN = timedelta(minutes=2)
BUNDLE_GRACE = timedelta(seconds=30)
"""For a transaction that wrote within the span to commit."""
CALL_WAIT = timedelta(minutes=2)
"""A player who is at the battle's page has answered by then, and is sent nothing."""


def queue(messages: Sequence[Message]) -> None:
    """For each channel of whoever now holds their seats. They are stored, and of one campaign.

    Whatever else a turn has to say goes inside its digest.
    """
    told = [each for each in messages if each.code == DIGEST or not each.campaign.playing]
    if not told:
        return
    readers: dict[int | None, list[tuple[int, int]]] = defaultdict(list)
    seats = told[0].campaign.seats.filter(user__channel__active=True).order_by("pk")
    for seat, domain, is_gm, channel in seats.values_list("pk", "domain", "is_gm", "user__channel"):
        if domain or is_gm:
            readers[domain].append((seat, channel))
    rows = [_outgoing(each, *reader) for each in told for reader in readers[each.domain_id]]
    Outgoing.objects.bulk_create(rows, ignore_conflicts=True)


def publish(campaign: Campaign, code: str, /, **particulars: object) -> None:
    """Tell the campaign's group something that every member may know."""
    news = {"era": campaign.era, "told": codec.dump(particulars)}
    Outgoing.objects.bulk_create(
        Outgoing(channel=channel, key=uuid4().hex, code=code, particulars=news)
        for channel in Channel.objects.filter(campaign=campaign, active=True)
    )


def take_back(campaign: Campaign, era: int) -> None:
    """The group's unsent news of eras that are rewound. People's goes with their inbox's."""
    unsent = Outgoing.objects.filter(channel__campaign=campaign, due_at__isnull=False)
    unsent.filter(particulars__era__gte=era).delete()


def span_of(bundle: Outgoing) -> tuple[datetime, datetime]:
    start = datetime.fromisoformat(bundle.particulars["from"])
    return start, start + BUNDLE_SPAN


def _outgoing(message: Message, seat: int, channel: int) -> Outgoing:
    row = Outgoing(channel_id=channel, seat_id=seat)
    if message.code in ALONE:
        row.key, row.message = f"message:{message.pk}", message
        waits = message.code in (CALL, FIGHT_CALL)
        row.due_at = message.sent_at + (CALL_WAIT if waits else timedelta())
    else:
        start = message.sent_at - (message.sent_at - datetime.fromtimestamp(0, UTC)) % BUNDLE_SPAN
        row.key, row.code = f"{BUNDLE}:{seat}:{start.timestamp():.0f}", BUNDLE
        row.particulars = {"from": start.isoformat()}
        row.due_at = start + BUNDLE_SPAN + BUNDLE_GRACE
    return row
