"""The players at the table: who holds each domain, who is ready, and the state of the clock."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, time

from django.utils import timezone
from django.utils.dates import WEEKDAYS

from sunset.knowledge.armies import ArmyView, armies
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class DomainStanding:
    domain: Banner
    serial: int
    player: str | None
    """The names of all who play it."""
    ready: bool
    acted: bool
    """Its player has sent something for the coming turn."""
    armies: tuple[ArmyView, ...]


@dataclass(frozen=True)
class ClockView:
    pace: str
    weekday: int
    time: time
    zone: str
    early: bool
    deadline_after_turn: datetime
    retry_at: datetime | None
    approving: bool
    awaiting: bool

    @property
    def weekday_name(self) -> str:
        return str(WEEKDAYS[self.weekday])


def standings(viewer: Viewer) -> list[DomainStanding]:
    require_true_view(viewer)
    campaign, everyone = viewer.campaign, armies(viewer)
    players = defaultdict(list)
    for domain_id, name in campaign.seats.order_by("pk").values_list("domain", "user__username"):
        players[domain_id].append(name)
    found = []
    for serial, domain in viewer.domains.items():
        banner = viewer.banners[serial]
        found.append(
            DomainStanding(
                domain=banner,
                serial=serial,
                player=", ".join(players[domain.pk]) or None,
                ready=domain.ready_turn == campaign.turn,
                acted=domain.acted_turn == campaign.turn,
                armies=tuple(army for army in everyone if army.domain is banner),
            )
        )
    return found


def clock(viewer: Viewer) -> ClockView:
    require_true_view(viewer)
    campaign, now = viewer.campaign, timezone.now()
    return ClockView(
        pace=campaign.pace,
        weekday=campaign.deadline_weekday,
        time=campaign.deadline_time,
        zone=campaign.timezone,
        early=now < campaign.deadline,
        deadline_after_turn=campaign.schedule.deadline_after_turn(
            campaign.slot, campaign.spent_slot, now
        ),
        retry_at=campaign.retry_at,
        approving=campaign.approve_turns,
        awaiting=campaign.awaiting_since is not None,
    )
