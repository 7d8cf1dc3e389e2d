"""What an owner is shown of his channels. An address is never among it, unless it is a mailbox."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from accounts.models import User
from sunset.post import telegram
from sunset.post.channels import Owner, key_of
from sunset.post.models import Channel, Decided
from sunset.post.transports import TRANSPORTS
from sunset.words import post as words


@dataclass(frozen=True)
class Listed:
    key: str
    kind: str
    label: str
    language: str
    active: bool
    dead: bool
    fault: str
    retry_at: datetime | None
    delivered_at: datetime | None


@dataclass(frozen=True)
class Awaited:
    target: str
    """The deep link to open, or the mailbox to look in."""
    until: datetime
    fault: str

    @property
    def state(self) -> str:
        """Changes when the page should."""
        return f"{self.target} {self.fault}"


def listed(owner: Owner) -> list[Listed]:
    return [
        Listed(
            key=key_of(channel),
            kind=words.kind_name(channel.kind),
            label=channel.label,
            language=channel.language,
            active=channel.active,
            dead=channel.halt == Channel.Halt.DEAD,
            fault=words.fault(channel.kind, channel.fault),
            retry_at=channel.retry_at,
            delivered_at=channel.delivered_at,
        )
        for channel in owner.channels
    ]


def awaited(owner: Owner) -> dict[str, Awaited]:
    """By kind. A mail's code is not shown, or he could confirm an address that is not his."""
    found = {}
    for pending in owner.pending:
        target = pending.address
        if pending.kind == Channel.Kind.TELEGRAM:
            target = telegram.deep_link(target, pending.code, group=owner.campaign is not None)
        fault = words.fault(pending.kind, pending.fault)
        found[pending.kind] = Awaited(target, pending.expires_at, fault)
    return found


def offered() -> dict[str, bool]:
    return {kind: transport.offered() for kind, transport in TRANSPORTS.items()}


def dead(user: User, slug: str = "") -> tuple[bool, bool]:
    """Whether one of his own is dead, and one of the group of this campaign, whose GM he is."""
    owned = Q(user=user) | Q(campaign__slug=slug) if slug else Q(user=user)
    stopped = Channel.objects.filter(owned, halt=Channel.Halt.DEAD)
    owners: set[int | None] = set(stopped.values_list("user", flat=True))
    return user.pk in owners and user.confined_to is None, None in owners


def to_invite(user: User) -> bool:
    return any(offered().values()) and not Decided.objects.filter(user=user).exists()
