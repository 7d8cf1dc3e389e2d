"""Writing to the inbox. Callers do it in the transaction of the thing that they announce."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaign.models import Campaign, Domain
from rulebook import codec
from sunset.notify.models import Message
from sunset.post import outbox


def message(campaign: Campaign, to: Domain | None, code: str, /, **particulars: object) -> Message:
    """An unsent message to a domain or, given None, to the GM."""
    told = codec.dump(particulars)
    return Message(campaign=campaign, domain=to, code=code, particulars=told, era=campaign.era)


def lasting(unsent: Message) -> Message:
    """It tells of something that a rewind leaves alone, and so is left alone too."""
    unsent.era = None
    return unsent


def tell_players(campaign: Campaign, code: str, /, **particulars: object) -> None:
    """Public news, so the campaign's group hears it too."""
    send(message(campaign, to, code, **particulars) for to in campaign.live_domains)
    outbox.publish(campaign, code, **particulars)


def send(messages: Iterable[Message]) -> None:
    outbox.queue(Message.objects.bulk_create(messages))


def mark_read(messages: QuerySet[Message], user_id: int) -> None:
    mark = Message.read_by.through
    unread = messages.exclude(read_by=user_id).values_list("pk", flat=True)
    mark.objects.bulk_create(
        [mark(message_id=pk, user_id=user_id) for pk in unread], ignore_conflicts=True
    )
