"""Sending letters and announcements.

They take the campaign's lock but name no turn: a letter is good whichever turn is coming.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import User
from campaign.locking import locked
from campaign.models import Campaign, Domain, Letter
from campaign.prose import clean_prose
from rulebook.refusal import Refusal
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.post import outbox

MAX_LETTER = 10_000
LETTERS_AN_HOUR = 60
NOTICES = ("letter", "letter-from-gm", "letter-for-npc", "announcement")


@dataclass(frozen=True)
class Draft:
    author: User
    text: str
    stamp: str = ""
    """The same text under the same stamp is one form sent twice."""


def write(campaign_id: int, sender: int | None, recipient: int | None, draft: Draft) -> None:
    """From one seat to another, each a domain's serial or None for the GM."""
    if sender == recipient:
        raise Refusal("letter-to-self")
    with locked(campaign_id) as campaign:
        to = _seat(campaign, recipient)
        if not _store(campaign, draft, _seat(campaign, sender), to):
            return
        if sender is None:
            _notify(campaign, to, "letter-from-gm")
        else:
            _notify(campaign, to, "letter", domain=sender)
        unplayed = to is not None and not campaign.seats.filter(domain=to).exists()
        if unplayed and not campaign.seats.filter(user=draft.author, is_gm=True).exists():
            _notify(campaign, None, "letter-for-npc", domain=sender, to=recipient)


def announce(campaign_id: int, draft: Draft) -> None:
    with locked(campaign_id) as campaign:
        if _store(campaign, draft, announcement=True):
            for to in campaign.live_domains:
                _notify(campaign, to, "announcement")
            outbox.publish(campaign, "announcement", text=clean_prose(draft.text, MAX_LETTER))


def mark_read(letters: QuerySet[Letter], user_id: int) -> None:
    mark = Letter.read_by.through
    unread = letters.exclude(read_by=user_id).values_list("pk", flat=True)
    mark.objects.bulk_create(
        [mark(letter_id=pk, user_id=user_id) for pk in unread], ignore_conflicts=True
    )


def notices(
    campaign: Campaign, to: Domain | None, code: str, /, **about: int | None
) -> QuerySet[Message]:
    """The inbox's notices of one conversation."""
    lookups = {f"particulars__{name}": serial for name, serial in about.items()}
    return Message.objects.filter(campaign=campaign, domain=to, code=code, **lookups)


def _seat(campaign: Campaign, serial: int | None) -> Domain | None:
    if serial is None:
        return None
    domain = campaign.live_domains.filter(serial=serial).first()
    if domain is None:
        raise Refusal("no-such-domain")
    return domain


def _store(
    campaign: Campaign,
    draft: Draft,
    sender: Domain | None = None,
    recipient: Domain | None = None,
    announcement: bool = False,
) -> bool:
    """False if it had been sent already."""
    text, now = clean_prose(draft.text, MAX_LETTER), timezone.now()
    if not text:
        raise Refusal("letter-empty")
    sent = campaign.letters.filter(sender=sender)
    same = {"recipient": recipient, "announcement": announcement, "stamp": draft.stamp}
    if draft.stamp and sent.filter(text=text, **same).exists():
        return False
    if sent.filter(sent_at__gt=now - timedelta(hours=1)).count() >= LETTERS_AN_HOUR:
        raise Refusal("too-many-letters", most=LETTERS_AN_HOUR)
    letter = campaign.letters.create(
        number=campaign.letters.aggregate(last=Max("number", default=0))["last"] + 1,
        turn=campaign.turn,
        sent_at=now,
        sender=sender,
        author=draft.author.username,
        text=text,
        **same,
    )
    if not announcement:
        letter.read_by.add(draft.author)
    return True


def _notify(campaign: Campaign, to: Domain | None, code: str, /, **about: int | None) -> None:
    """A conversation has one notice. Once anyone has read it, a new one takes its place."""
    earlier = notices(campaign, to, code, **about)
    if not earlier.filter(read_by=None).exists():
        earlier.delete()
        inbox.send([inbox.lasting(inbox.message(campaign, to, code, **about))])
