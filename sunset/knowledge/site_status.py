"""How the site is faring, for its host.

He may be a player, and a number of battles or messages would tell him what others are doing. So
those figures leave out each campaign in which he sits and is no GM.
"""

import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.db.models import Count, Min, Q
from django.utils import timezone

from accounts.models import User
from campaign.models import Campaign
from sunset.post.models import Channel, Outgoing
from sunset.post.outcomes import Fault
from sunset.upkeep import lateness, marks
from sunset.upkeep.chores import CHORES
from sunset.upkeep.models import Mark
from sunset.words.chores import TITLES

BACKUP = "backup"
BACKUP_PATIENCE = timedelta(hours=36)
OUTBOX_PATIENCE = timedelta(minutes=30)
LATELY = timedelta(days=7)
LEAST_FREE_BYTES = 500 * 2**20
NOTICE_SECONDS = 30
"""For how long other pages go by the last look."""


@dataclass(frozen=True)
class LateTurn:
    campaign: str
    slug: str
    turn: int
    deadline: datetime
    failures: int
    retry_at: datetime | None


@dataclass(frozen=True)
class OutboxView:
    waiting: int
    oldest: datetime | None
    sent: int
    unsent: int
    """Given up lately, or dropped because it was no longer news."""
    failing_channels: int
    dead_channels: int
    paused_channels: int
    misconfigured: tuple[str, ...]
    """The kinds of channel whose service refuses the site's own token or account."""
    stuck: bool
    """Something, in any campaign, has long been due and has not been tried."""

    @property
    def wrong(self) -> bool:
        return self.stuck or bool(self.misconfigured)


@dataclass(frozen=True)
class ChoreView:
    name: str
    title: str
    done_at: datetime | None
    fault: str
    failing: bool


@dataclass(frozen=True)
class Status:
    swept_at: datetime | None
    clock_stopped: bool
    uses_celery: bool
    turns: tuple[LateTurn, ...]
    late_battles: int
    partial: bool
    """Some campaign is left out of the figures."""
    outbox: OutboxView
    chores: tuple[ChoreView, ...]
    backup: ChoreView
    backup_overdue: bool
    free_bytes: int

    @property
    def disk_low(self) -> bool:
        return self.free_bytes < LEAST_FREE_BYTES

    @property
    def chores_failing(self) -> bool:
        return any(chore.failing for chore in self.chores)

    @property
    def turns_wrong(self) -> bool:
        return bool(self.turns or self.late_battles)

    @property
    def backup_wrong(self) -> bool:
        return self.backup.failing or self.backup_overdue

    @property
    def wrong(self) -> bool:
        play = self.clock_stopped or self.turns_wrong or self.outbox.wrong
        return play or self.chores_failing or self.backup_wrong or self.disk_low


def status_for(host: User) -> Status:
    noted = Mark.objects.in_bulk()
    seats = list(host.seat_set.values_list("campaign", "is_gm"))
    veiled = {campaign for campaign, _ in seats} - {campaign for campaign, is_gm in seats if is_gm}
    swept_at = noted.get(marks.SWEEP, Mark()).done_at
    backup = noted.get(BACKUP, Mark(BACKUP))
    chores = [noted.get(chore.name, Mark(chore.name)) for chore in CHORES if chore.name != BACKUP]
    late = lateness.troubled_campaigns().order_by("deadline", "slug")
    status = Status(
        swept_at=swept_at,
        clock_stopped=lateness.has_stopped(swept_at),
        uses_celery=bool(settings.REDIS_URL),
        turns=tuple(
            LateTurn(*row)
            for row in late.values_list("name", "slug", "turn", "deadline", "failures", "retry_at")
        ),
        late_battles=lateness.late_battles().exclude(campaign__in=veiled).count(),
        partial=bool(veiled),
        outbox=_outbox(veiled),
        chores=tuple(_chore(mark, dated=not veiled) for mark in chores),
        backup=ChoreView(
            BACKUP, str(TITLES[BACKUP]), backup.done_at, backup.fault, bool(backup.fault)
        ),
        backup_overdue=_backup_overdue(backup),
        free_bytes=shutil.disk_usage(settings.DATA_DIR).free,
    )
    cache.set(_key(host), status.wrong, NOTICE_SECONDS)
    return status


def needs_host(host: User) -> bool:
    wrong: bool | None = cache.get(_key(host))
    return status_for(host).wrong if wrong is None else wrong


def _key(host: User) -> str:
    return f"site-status:{host.pk}"


def _outbox(veiled: set[int]) -> OutboxView:
    now = timezone.now()
    known = Outgoing.objects.exclude(seat__campaign__in=veiled).exclude(
        message__campaign__in=veiled
    )
    waiting = Q(due_at__isnull=False)
    figures = known.aggregate(
        waiting=Count("pk", filter=waiting),
        oldest=Min("queued_at", filter=waiting),
        sent=Count("pk", filter=Q(sent_at__gte=now - LATELY)),
        unsent=Count("pk", filter=Q(due_at=None, sent_at=None, queued_at__gte=now - LATELY)),
    )
    untried = Outgoing.objects.filter(due_at__lte=lateness.cutoff() - OUTBOX_PATIENCE)
    held_back = Q(channel__retry_at__gt=lateness.cutoff()) | Q(channel__rest_until__gt=now)
    refused = Channel.objects.filter(active=True, fault=Fault.SETUP)
    return OutboxView(
        **figures,
        **Channel.objects.aggregate(
            failing_channels=Count("pk", filter=Q(active=True, failures__gt=0)),
            dead_channels=Count("pk", filter=Q(halt=Channel.Halt.DEAD)),
            paused_channels=Count("pk", filter=Q(halt=Channel.Halt.PAUSED)),
        ),
        misconfigured=tuple(refused.order_by("kind").values_list("kind", flat=True).distinct()),
        stuck=untried.filter(channel__active=True).exclude(held_back).exists(),
    )


def _chore(mark: Mark, dated: bool) -> ChoreView:
    """Only the kind of its fault, whose words may quote a game or a channel's address. Its
    date would tell a player when somebody was last sent a message.

    One that has not been tried again has had no more work, and is not failing.
    """
    retried = mark.busy_until is None or mark.busy_until > lateness.cutoff()
    kind = mark.fault.partition(":")[0]
    done_at = mark.done_at if dated else None
    return ChoreView(mark.name, str(TITLES[mark.name]), done_at, kind, bool(kind) and retried)


def _backup_overdue(mark: Mark) -> bool:
    """A new site has until its first campaign's first night."""
    limit = timezone.now() - BACKUP_PATIENCE
    if mark.done_at:
        return mark.done_at < limit
    return Campaign.objects.filter(created_at__lt=limit).exists()
