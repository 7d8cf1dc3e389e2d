"""What a person knows outside any one campaign: his own seats, and an invitation in his hand."""

from dataclasses import dataclass
from datetime import datetime

from accounts.models import User
from campaign.models import Campaign, Invitation, Seat
from campaign.passes import live_passes
from campaign.seats import role_of
from sunset.knowledge.viewer import GM_SIDE, WATCH_SIDE, Banner


@dataclass(frozen=True)
class SeatView:
    slug: str
    side: str
    campaign: str
    domain: Banner | None
    role: str
    until: datetime | None
    turn: int
    deadline: datetime
    paused: bool
    setting_up: bool
    ended: bool


@dataclass(frozen=True)
class PassView:
    campaign: str
    gm: str
    used_at: datetime | None


def seats_of(user: User) -> list[SeatView]:
    rows = user.seat_set.select_related("campaign", "domain")
    if user.confined_to is not None:
        rows = rows.filter(campaign=user.confined_to)
    ranked = rows.order_by("campaign__name", "campaign_id", "-is_gm", "pk")
    return [_seat(seat) for seat in ranked]


def offered_seat(invitation: Invitation) -> SeatView:
    return _seat(invitation)


def without_gm(user: User) -> list[SeatView]:
    """Campaigns imported with no GM, whose seat the host may take."""
    if not user.acts_as_host:
        return []
    vacant = Campaign.objects.exclude(seats__is_gm=True).order_by("pk")
    return [_seat(Seat(campaign=campaign, is_gm=True)) for campaign in vacant]


def passes_of(user: User) -> list[PassView]:
    """The sign-in links that GMs have made for him."""
    if user.confined_to is not None:
        return []
    rows = live_passes().filter(user=user).order_by("pk")
    named = rows.values_list("campaign__name", "maker__user__username", "used_at")
    return [PassView(*row) for row in named]


def _seat(seat: Seat | Invitation) -> SeatView:
    campaign, domain, banner = seat.campaign, seat.domain, None
    if domain:
        banner = Banner(campaign.key("domain", domain.serial), domain.name, domain.colour)
    return SeatView(
        slug=campaign.slug,
        side=banner.key if banner else GM_SIDE if seat.is_gm else WATCH_SIDE,
        campaign=campaign.name,
        domain=banner,
        role=role_of(seat),
        until=seat.until,
        turn=campaign.turn,
        deadline=campaign.deadline,
        paused=campaign.paused,
        setting_up=campaign.setting_up,
        ended=campaign.ended,
    )
