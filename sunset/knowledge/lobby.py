"""What a person knows outside any one campaign: his own seats, and an invitation in his hand."""

from dataclasses import dataclass
from datetime import datetime

from accounts.models import User
from campaign.models import Campaign, Domain, Invitation
from sunset.knowledge.viewer import GM_SIDE, WATCH_SIDE, Banner


@dataclass(frozen=True)
class SeatView:
    slug: str
    side: str
    campaign: str
    domain: Banner | None
    turn: int
    deadline: datetime
    paused: bool


def seats_of(user: User) -> list[SeatView]:
    rows = user.seat_set.select_related("campaign", "domain")
    ranked = rows.order_by("campaign__name", "campaign_id", "-is_gm", "pk")
    return [_seat(seat.campaign, seat.domain, seat.is_gm) for seat in ranked]


def offered_seat(invitation: Invitation) -> SeatView:
    return _seat(invitation.campaign, invitation.domain, invitation.is_gm)


def without_gm(user: User) -> list[SeatView]:
    """Campaigns imported with no GM, whose seat the host may take."""
    if not user.is_host:
        return []
    return [
        _seat(row, None, True) for row in Campaign.objects.exclude(seats__is_gm=True).order_by("pk")
    ]


def _seat(campaign: Campaign, domain: Domain | None, is_gm: bool) -> SeatView:
    banner = None
    if domain:
        banner = Banner(campaign.key("domain", domain.serial), domain.name, domain.colour)
    return SeatView(
        slug=campaign.slug,
        side=banner.key if banner else GM_SIDE if is_gm else WATCH_SIDE,
        campaign=campaign.name,
        domain=banner,
        turn=campaign.turn,
        deadline=campaign.deadline,
        paused=campaign.paused,
    )
