"""Everybody who has a seat, and every invitation that is open."""

from dataclasses import dataclass
from datetime import date, datetime

from campaign.models import Invitation, Pass, Seat
from campaign.passes import live_passes
from campaign.seats import open_invitations, role_of
from sunset.knowledge.gm.table import DomainStanding, standings
from sunset.knowledge.viewer import Viewer


@dataclass(frozen=True)
class Person:
    key: str
    seat: int
    name: str
    role: str
    until: datetime | None
    last_day: date | None
    """In the campaign's zone."""
    is_you: bool
    link_waits: bool
    link_used: datetime | None


@dataclass(frozen=True)
class InvitationView:
    token: str
    role: str
    until: datetime | None
    open_to_players: bool
    expires_at: datetime


@dataclass(frozen=True)
class Bench:
    """The people and the invitations of a domain, of the GMs or of the spectators."""

    key: str
    people: tuple[Person, ...]
    invitations: tuple[InvitationView, ...]
    standing: DomainStanding | None = None

    @property
    def vacant(self) -> bool:
        """It has no player of its own, and none is invited."""
        roles = [person.role for person in self.people] + [each.role for each in self.invitations]
        return "player" not in roles


@dataclass(frozen=True)
class Seating:
    domains: tuple[Bench, ...]
    gms: Bench
    spectators: Bench

    @property
    def benches(self) -> tuple[Bench, ...]:
        return (*self.domains, self.gms, self.spectators)


def seating(viewer: Viewer) -> Seating:
    rows, campaign = standings(viewer), viewer.campaign
    seats = list(campaign.seats.select_related("user").order_by("pk"))
    offered = list(open_invitations().filter(campaign=campaign).order_by("pk"))
    links = list(live_passes().filter(campaign=campaign))

    def bench(key: str, row: DomainStanding | None = None, is_gm: bool = False) -> Bench:
        place = (viewer.domains[row.serial].pk if row else None, is_gm)
        return Bench(
            key,
            tuple(_person(viewer, s, links) for s in seats if (s.domain_id, s.is_gm) == place),
            tuple(_invitation(i) for i in offered if (i.domain_id, i.is_gm) == place),
            row,
        )

    domains = tuple(bench(row.domain.key, row) for row in rows)
    return Seating(domains, bench("gms", is_gm=True), bench("spectators"))


def _person(viewer: Viewer, seat: Seat, links: list[Pass]) -> Person:
    uses = [link.used_at for link in links if link.user_id == seat.user_id]
    zone, until = viewer.campaign.schedule.zone, seat.until
    return Person(
        key=viewer.key("seat", seat.pk),
        seat=seat.pk,
        name=seat.user.username,
        role=role_of(seat),
        until=until,
        last_day=until.astimezone(zone).date() if until else None,
        is_you=seat.user_id == viewer.user.pk,
        link_waits=None in uses,
        link_used=max(filter(None, uses), default=None),
    )


def _invitation(row: Invitation) -> InvitationView:
    return InvitationView(row.token, role_of(row), row.until, row.open_to_players, row.expires_at)
