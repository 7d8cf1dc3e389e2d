"""What an owner does with his channels. Calls to a service are made outside any transaction."""

import time
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.people import settle_language
from campaign.models import Campaign
from rulebook.refusal import Refusal
from sunset.post import discord, standing, transports
from sunset.post.delivery import SHORT_REST, language_of
from sunset.post.models import Channel, Decided, Errand, Pending
from sunset.post.outcomes import Fault, Outcome
from sunset.words import post as words

MOST_CHANNELS = 5
ERRANDS_AN_HOUR = 15
MAILS_A_DAY = 5
"""That ask to confirm an address: from one person, and to one address."""


@dataclass(frozen=True)
class Owner:
    """A person or, given a campaign, one of its GMs on behalf of its group."""

    user: User
    campaign: Campaign | None = None

    @property
    def channels(self) -> QuerySet[Channel]:
        kept = Channel.objects.exclude(halt=Channel.Halt.REMOVED).order_by("pk")
        return kept.filter(campaign=self.campaign) if self.campaign else kept.filter(user=self.user)

    @property
    def pending(self) -> QuerySet[Pending]:
        own = Pending.objects.filter(user=self.user, campaign=self.campaign)
        return own.filter(expires_at__gt=timezone.now())

    def channel(self, key: str) -> Channel:
        for channel in self.channels:
            if key_of(channel) == key:
                return channel
        raise Refusal("channel-gone")

    def lock(self) -> None:
        User.objects.select_for_update(no_key=True).get(pk=self.user.pk)


def key_of(channel: Channel) -> str:
    return salted_hmac("channel", str(channel.pk)).hexdigest()[:16]


def check_room(owner: Owner, kind: str, address: str = "") -> None:
    if not transports.TRANSPORTS[kind].offered():
        raise Refusal("channel-not-offered")
    if owner.channels.filter(kind=kind, address__iexact=address).exists():
        raise Refusal("channel-exists")
    if owner.channels.count() >= MOST_CHANNELS:
        raise Refusal("too-many-channels", most=MOST_CHANNELS)


@transaction.atomic
def count_errand(owner: Owner, mailbox: str = "") -> None:
    """Before each call that a button causes."""
    owner.lock()
    now, mailbox = timezone.now(), mailbox.lower()
    recent = Errand.objects.filter(at__gt=now - timedelta(days=1))
    if recent.filter(user=owner.user, at__gt=now - timedelta(hours=1)).count() >= ERRANDS_AN_HOUR:
        raise Refusal("too-many-errands", most=ERRANDS_AN_HOUR)
    counted = (recent.exclude(mailbox="").filter(user=owner.user), recent.filter(mailbox=mailbox))
    if mailbox and any(mails.count() >= MAILS_A_DAY for mails in counted):
        raise Refusal("too-many-mails", most=MAILS_A_DAY)
    Errand.objects.create(user=owner.user, mailbox=mailbox)


@transaction.atomic
def attach(owner: Owner, kind: str, address: str, label: str, language: str) -> Channel:
    """An address that has been shown to work. One that he has already is turned on again."""
    owner.lock()
    if channel := owner.channels.filter(kind=kind, address=address).first():
        standing.revive(channel)
        return channel
    check_room(owner, kind)
    channel = Channel(kind=kind, address=address, label=label[:254])
    if owner.campaign:
        channel.campaign, channel.language = owner.campaign, language
    else:
        channel.user = owner.user
        decide(owner.user)
        settle_language(owner.user, language)
    channel.save()
    return channel


def decide(user: User) -> None:
    Decided.objects.get_or_create(user=user)


def add_webhook(owner: Owner, address: str, language: str) -> Fault | None:
    """It is kept only if a greeting gets through."""
    kind = Channel.Kind.DISCORD
    check_room(owner, kind, address)
    count_errand(owner)
    outcome = send_now(kind, address, language, words.greeting, owner)
    if outcome.fault is None:
        standing.record(attach(owner, kind, address, discord.label_of(address), language), outcome)
    return outcome.fault


def send_test(owner: Owner, channel: Channel) -> Fault | None:
    """A dead channel that it reaches lives again."""
    rest = (channel.rest_until or timezone.now()) - timezone.now()
    if rest > SHORT_REST:
        return Fault.LIMITED
    count_errand(owner)
    time.sleep(max(0, rest.total_seconds()))
    language = language_of(channel)
    outcome = send_now(channel.kind, channel.address, language, words.test, owner)
    standing.record(channel, outcome)
    if outcome.fault is None and channel.halt == Channel.Halt.DEAD:
        standing.revive(channel)
    return outcome.fault


def pause(channel: Channel) -> None:
    standing.halt(channel, Channel.Halt.PAUSED)


def resume(channel: Channel) -> None:
    """A dead one needs a test."""
    if channel.halt != Channel.Halt.DEAD:
        standing.revive(channel)


def remove(channel: Channel) -> None:
    standing.halt(channel, Channel.Halt.REMOVED)


def set_language(channel: Channel, language: str) -> None:
    Channel.objects.filter(pk=channel.pk).update(language=language)


def send_now(kind: str, address: str, language: str, say: words.Say, owner: Owner) -> Outcome:
    """Past the outbox, since somebody is waiting to hear whether it went. It is one part long."""
    name = owner.campaign.name if owner.campaign else owner.user.username
    with translation.override(language):
        [part] = transports.TRANSPORTS[kind].parts(say(name, owner.campaign is not None))
    return transports.send(kind, address, part, uuid4().hex)
