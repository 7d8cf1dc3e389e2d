"""Sending the outbox: at least once, in order for each channel, and outside any transaction.

One thread reads and writes the database. Others make the calls, a few for each service, so that a
slow channel holds up only itself and a slow service only its own channels.
"""

import hashlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Min, QuerySet
from django.utils import timezone, translation

from sunset.knowledge.dispatches import dispatch_of
from sunset.post import standing, text, transports
from sunset.post.models import Channel, Outgoing
from sunset.post.outcomes import Fault, Outcome

logger = logging.getLogger(__name__)

LANES = 4
GAP_SECONDS = 0.05
"""Between calls to one service. Telegram allows about 30 a second, and Discord 50."""
START_SECONDS, END_SECONDS = 30, 75
"""A run starts no call after the first, and waits for none after the second."""
SHORT_REST = timedelta(seconds=4)
MOST_MISHAPS = 8


@dataclass(frozen=True)
class Parcel:
    """The next part of a message."""

    row: Outgoing
    part: str
    fingerprint: str
    last: bool


def wanted() -> bool:
    return _ready().exists()


def deliver(pause: Callable[[float], object] = time.sleep) -> None:
    """Until nothing is due, or the run's time is up. `pause` waits out a short rate limit."""
    run, rested = _Run(), False
    try:
        while run.age < END_SECONDS:
            started = [run.start(kind) for kind in transports.TRANSPORTS]
            if any(started) or run.calls:
                rested = False
                run.collect(patience=0 if any(started) else 0.25)
            elif rested or run.age >= START_SECONDS or (rest := _short_rest()) is None:
                return
            else:
                pause(rest)
                rested = True
        for parcel in run.calls.values():
            _settle(parcel, Outcome(Fault.UNREACHABLE))
    finally:
        run.pool.shutdown(wait=False)


class _Run:
    def __init__(self) -> None:
        self.pool = ThreadPoolExecutor(LANES * len(transports.TRANSPORTS), "post")
        self.calls: dict[Future[Outcome], Parcel] = {}
        self.began = time.monotonic()
        self.last_call: dict[str, float] = {}

    @property
    def age(self) -> float:
        return time.monotonic() - self.began

    def start(self, kind: str) -> bool:
        """Take up one row for this service. False if there is none, or no lane or time for it."""
        channels = (parcel.row.channel for parcel in self.calls.values())
        busy = [channel.address for channel in channels if channel.kind == kind]
        if len(busy) >= LANES or self.age >= START_SECONDS:
            return False
        rows = _ready().filter(channel__kind=kind).exclude(channel__address__in=busy)
        row = rows.select_related("channel__user").order_by("channel__failures", "pk").first()
        if row is None:
            return False
        if parcel := _parcel(row):
            time.sleep(max(0, self.last_call.get(kind, -1) + GAP_SECONDS - self.age))
            self.last_call[kind] = self.age
            occasion = f"{row.channel_id} {row.key}"
            call = self.pool.submit(
                transports.send, kind, row.channel.address, parcel.part, occasion
            )
            self.calls[call] = parcel
        return True

    def collect(self, patience: float) -> None:
        for call in wait(self.calls, patience, FIRST_COMPLETED).done:
            _settle(self.calls.pop(call), call.result())


def _due() -> QuerySet[Outgoing]:
    now = timezone.now()
    return Outgoing.objects.filter(due_at__lte=now).exclude(channel__retry_at__gt=now)


def _ready() -> QuerySet[Outgoing]:
    return _due().exclude(channel__rest_until__gt=timezone.now())


def _short_rest() -> float | None:
    until = _due().aggregate(first=Min("channel__rest_until"))["first"]
    if until is None or (left := until - timezone.now()) > SHORT_REST:
        return None
    return max(0.0, float(left.total_seconds())) + 0.01


def language_of(channel: Channel) -> str:
    return (channel.user.language if channel.user else channel.language) or settings.LANGUAGE_CODE


def _parcel(row: Outgoing) -> Parcel | None:
    """Worded afresh for each part. Given none, the row is no longer due."""
    same = Outgoing.objects.filter(pk=row.pk)
    try:
        dispatch = dispatch_of(row) if row.channel.active else None
        with translation.override(language_of(row.channel)):
            parts = transports.TRANSPORTS[row.channel.kind].parts(dispatch) if dispatch else []
    except (InterfaceError, OperationalError):
        raise
    except Exception:
        mishaps = row.mishaps + 1
        again = timezone.now() + standing.backoff(mishaps) if mishaps < MOST_MISHAPS else None
        if same.update(mishaps=mishaps, due_at=again):  # Or else it was rewound meanwhile.
            logger.exception("The outgoing message %s cannot be put into words", row.pk)
        return None
    marked = ((_fingerprint(number, part), part) for number, part in enumerate(parts))
    left = [(mark, part) for mark, part in marked if mark not in row.parts_sent]
    if not left:
        same.update(due_at=None, sent_at=timezone.now() if parts else None)
        return None
    # Words that changed at every reading would otherwise be sent for ever.
    last = len(left) == 1 or len(row.parts_sent) >= 2 * text.MOST_PARTS
    return Parcel(row, left[0][1], left[0][0], last)


def _fingerprint(number: int, part: str) -> str:
    return hashlib.blake2b(f"{number} {part}".encode(), digest_size=6).hexdigest()


def _settle(parcel: Parcel, outcome: Outcome) -> None:
    row = parcel.row
    # An update and not a save, which would bring back a row that was rewound meanwhile.
    same = Outgoing.objects.filter(pk=row.pk)
    if outcome.fault is None:
        done = {"due_at": None, "sent_at": timezone.now()} if parcel.last else {}
        same.update(parts_sent=[*row.parts_sent, parcel.fingerprint], **done)
    elif outcome.fault == Fault.REFUSED:
        same.update(due_at=None)
    standing.record(row.channel, outcome)
