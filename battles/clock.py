"""Battles' time limits."""

from datetime import timedelta

from django.utils import timezone

from battles.fight import UNDER_WAY
from battles.store import unpublished
from campaign.models import Campaign


def restart_time_limits(campaign: Campaign) -> None:
    """Give every choice that is being waited for its whole time again."""
    waiting = unpublished(campaign).filter(stage__in=UNDER_WAY, held=False)
    waiting.update(due_at=timezone.now() + timedelta(hours=campaign.choice_hours))
