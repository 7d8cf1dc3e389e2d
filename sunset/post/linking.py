"""Proving by a one-time code that a Telegram chat or a mailbox wants the messages."""

import secrets
import time
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rulebook.refusal import Refusal
from sunset.post import standing, telegram
from sunset.post.channels import Owner, attach, check_room, count_errand, send_now
from sunset.post.models import Channel, Pending
from sunset.post.outcomes import Fault
from sunset.words import post as words

TELEGRAM, EMAIL = Channel.Kind.TELEGRAM, Channel.Kind.EMAIL
LIFETIMES: dict[str, timedelta] = {TELEGRAM: timedelta(minutes=15), EMAIL: timedelta(days=1)}
RETRY = timedelta(seconds=30)
GREETING_SECONDS = 30
"""So far into a run, it greets no more chats."""

# Beside a `Fault`, what may be wrong with a pending link.
WRONG_CHAT, FULL = "wrong-chat", "full"


def _new_code() -> str:
    return secrets.token_hex(16)


def _live(kind: str) -> QuerySet[Pending]:
    return Pending.objects.filter(kind=kind, expires_at__gt=timezone.now())


@transaction.atomic
def _expect(owner: Owner, kind: str, address: str, language: str, code: str) -> None:
    """In place of any earlier one."""
    owner.lock()
    cancel(owner, kind)
    Pending.objects.create(
        user=owner.user,
        campaign=owner.campaign,
        kind=kind,
        code=code,
        address=address,
        language=language,
        expires_at=timezone.now() + LIFETIMES[kind],
    )


def cancel(owner: Owner, kind: str) -> None:
    owner.pending.filter(kind=kind).delete()


@transaction.atomic
def _redeem(pending: Pending, address: str, label: str) -> Channel:
    """Of two that race, one is refused. A refusal leaves the code unused."""
    owner = Owner(pending.user, pending.campaign)
    owner.lock()
    if not Pending.objects.filter(pk=pending.pk).delete()[0]:
        raise Refusal("link-spent")
    return attach(owner, pending.kind, address, label, pending.language)


def begin_mail(
    owner: Owner, address: str, language: str, link_to: Callable[[str], str]
) -> Fault | None:
    check_room(owner, EMAIL, address)
    count_errand(owner, address)
    code = _new_code()
    outcome = send_now(EMAIL, address, language, words.confirmation(link_to(code)), owner)
    if outcome.fault is None:
        _expect(owner, EMAIL, address, language, code)
    return outcome.fault


def find_mail(code: str) -> Pending | None:
    """Looking uses nothing up, since mail filters open links."""
    return _live(EMAIL).filter(code=code).select_related("user").first()


def confirm_mail(pending: Pending) -> None:
    _redeem(pending, pending.address, pending.address)


def begin_telegram(owner: Owner, language: str) -> Fault | None:
    check_room(owner, TELEGRAM)
    count_errand(owner)
    try:
        bot = telegram.bot_name()
    except telegram.Unanswered as error:
        return error.fault
    _expect(owner, TELEGRAM, bot, language, _new_code())
    return None


def wanted() -> bool:
    """Telegram is asked for the bot's messages only while somebody is linking."""
    return telegram.offered() and _live(TELEGRAM).exclude(retry_at__gt=timezone.now()).exists()


def listen() -> None:
    last_greeting = time.monotonic() + GREETING_SECONDS
    try:
        for start in telegram.starts():
            pending = _live(TELEGRAM).filter(code=start.code).first()
            if pending and (channel := _link(pending, start)) and time.monotonic() < last_greeting:
                _greet(pending, channel)
    except telegram.Unanswered as error:
        _live(TELEGRAM).update(fault=error.fault, retry_at=timezone.now() + RETRY)
    else:
        _live(TELEGRAM).filter(fault__in=list(Fault)).update(fault="", retry_at=None)


def _link(pending: Pending, start: telegram.Start) -> Channel | None:
    same, campaign = Pending.objects.filter(pk=pending.pk), pending.campaign
    if campaign and not campaign.seats.filter(user=pending.user, is_gm=True).exists():
        same.delete()
    elif start.private == (campaign is not None):
        # A person's secrets must not go to a group, and its members have now seen his code.
        same.update(code=_new_code(), fault=WRONG_CHAT)
    else:
        try:
            return _redeem(pending, start.chat, start.title)
        except Refusal:
            same.update(fault=FULL)
    return None


def _greet(pending: Pending, channel: Channel) -> None:
    owner = Owner(pending.user, pending.campaign)
    outcome = send_now(TELEGRAM, channel.address, pending.language, words.greeting, owner)
    standing.record(channel, outcome)
