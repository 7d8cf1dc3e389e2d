"""The sweep: the database says what is due, and whoever gets the lock plays it."""

import logging
import threading
from datetime import timedelta

from django.conf import settings
from django.db import connections, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.locking import locked
from campaign.models import Campaign
from sunset.notify import inbox
from sunset.turns.approval import hold_locked
from sunset.turns.battles import overdue_battles, time_out
from sunset.turns.play import Played, play_locked
from sunset.upkeep import marks

LONGEST_BACKOFF_MINUTES = 60

logger = logging.getLogger(__name__)


class TurnFailed(Exception):
    """The turn was rolled back, the cause logged, a retry set and the GM told."""


def due_turns() -> list[tuple[int, int]]:
    """The campaign's id and the turn's number for each turn that is due."""
    return list(_due().order_by("deadline").values_list("pk", "turn"))


def play_if_due(campaign_id: int, expected: int) -> Played | None:
    """Play the turn if it is still due and nobody holds the campaign; a later sweep looks again."""
    try:
        with transaction.atomic():
            unheld = _due().select_for_update(skip_locked=True, no_key=True)
            campaign = unheld.filter(pk=campaign_id, turn=expected).first()
            if campaign and campaign.approve_turns:
                hold_locked(campaign)
                return None
            return play_locked(campaign) if campaign else None
    except Exception as error:
        logger.exception("Turn %s of campaign %s failed", expected, campaign_id)
        _back_off(campaign_id, expected)
        raise TurnFailed from error


def sweep() -> tuple[list[Played], int]:
    """Play what is due in this process. Gives the turns played, and how many failed."""
    played, failed = [], 0
    for campaign_id, key in overdue_battles():
        try:
            time_out(campaign_id, key)
        except Exception:
            logger.exception("Battle %s of campaign %s failed", key, campaign_id)
            failed += 1
    for campaign_id, turn in due_turns():
        try:
            if done := play_if_due(campaign_id, turn):
                played.append(done)
        except TurnFailed:
            failed += 1
    marks.note(marks.SWEEP)
    return played, failed


def keep_time(stop: threading.Event) -> None:
    """The embedded clock: sweep until told to stop, whatever goes wrong."""
    while not stop.is_set():
        try:
            sweep()
        except Exception:
            logger.exception("The sweep failed")
        finally:
            connections.close_all()
        stop.wait(settings.SWEEP_SECONDS)


def _due() -> QuerySet[Campaign]:
    now = timezone.now()
    not_backing_off = Q(retry_at=None) | Q(retry_at__lte=now)
    running = Campaign.objects.filter(paused=False, setting_up=False, ended=False)
    return running.filter(not_backing_off, awaiting_since=None, deadline__lte=now)


def _back_off(campaign_id: int, turn: int) -> None:
    with locked(campaign_id) as campaign:
        if campaign.turn != turn:
            return
        if not campaign.failures:
            inbox.send([inbox.message(campaign, None, "turn-failed", turn=turn)])
        minutes = min(2**campaign.failures, LONGEST_BACKOFF_MINUTES)
        campaign.failures += 1
        campaign.retry_at = timezone.now() + timedelta(minutes=minutes)
        campaign.save(update_fields=["failures", "retry_at"])
