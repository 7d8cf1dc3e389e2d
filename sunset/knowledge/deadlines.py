"""The deadlines ahead of a person. They tell no more than a spectator sees."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.utils import timezone

from accounts.models import User
from campaign.models import Campaign

TURNS_AHEAD = 5


@dataclass(frozen=True)
class Deadline:
    key: str
    """Stays with the turn when its time moves."""
    slug: str
    campaign: str
    turn: int
    at: datetime
    coming: bool
    """Otherwise it is where the schedule would put it."""


def deadlines_of(user: User) -> list[Deadline]:
    """In each campaign whose clock is running, for as long as he has a seat there."""
    seats = user.seat_set.select_related("campaign").filter(
        campaign__paused=False,
        campaign__setting_up=False,
        campaign__ended=False,
        campaign__awaiting_since=None,
    )
    found = {
        deadline
        for seat in seats
        for deadline in islice(_ahead(seat.campaign), TURNS_AHEAD)
        if seat.until is None or deadline.at <= seat.until
    }
    return sorted(found, key=lambda deadline: (deadline.at, deadline.slug))


def _ahead(campaign: Campaign) -> Iterator[Deadline]:
    schedule, turn, at = campaign.schedule, campaign.turn, campaign.deadline
    played = max(at, timezone.now())
    following = schedule.deadline_after_turn(campaign.slot, campaign.spent_slot, played)
    while True:
        key = campaign.key("deadline", turn)
        yield Deadline(key, campaign.slug, campaign.name, turn, at, turn == campaign.turn)
        turn, at, following = turn + 1, following, schedule.slot_after(following)
