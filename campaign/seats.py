"""Who sits where: GMs, players, stand-ins and spectators, and invitations to their seats."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from campaign.locking import locked
from campaign.log import record_edit
from campaign.models import Campaign, Domain, Invitation, Seat
from rulebook.refusal import Refusal

INVITATION_LIFETIME = timedelta(days=30)
MAX_SPECTATOR_INVITATIONS = 20


@dataclass(frozen=True)
class Offer:
    """The seat that an invitation gives. By default it is a spectator's."""

    domain: int | None = None
    is_gm: bool = False
    until: datetime | None = None
    open_to_players: bool = False


def role_of(seat: Seat | Invitation) -> str:
    if seat.domain_id is None:
        return "gm" if seat.is_gm else "spectator"
    return "stand-in" if seat.until else "player"


def described(seat: Seat | Invitation) -> dict[str, Any]:
    """The particulars by which the log and messages name it."""
    serial = seat.domain.serial if seat.domain else None
    return {"role": role_of(seat), "domain": serial, "until": seat.until}


def seat_gm(campaign_id: int, user: User) -> None:
    """Give a campaign that has no GM its GM."""
    with locked(campaign_id) as campaign:
        if campaign.seats.filter(is_gm=True).exists():
            raise Refusal("gm-seat-taken")
        _seat(Seat(campaign=campaign, user=user, is_gm=True))


def seat_player(domain: Domain, user: User) -> None:
    _seat(Seat(campaign=domain.campaign, user=user, domain=domain))


def seat_spectator(campaign: Campaign, user: User) -> None:
    _seat(Seat(campaign=campaign, user=user))


def unseat_player(campaign_id: int, domain_serial: int, actor: str) -> None:
    """Hand the domain back to the GM. Its orders stand."""
    with locked(campaign_id) as campaign:
        for seat in campaign.seats.filter(domain__serial=domain_serial):
            unseat(campaign, seat, actor)


def unseat(campaign: Campaign, seat: Seat, actor: str) -> None:
    """The caller holds the campaign's lock."""
    if seat.is_gm and campaign.seats.filter(is_gm=True).count() == 1:
        raise Refusal("last-gm")
    record_edit(campaign, actor, "seat-removed", name=seat.user.username, **described(seat))
    if seat.is_gm:  # He could read every one, and come back by it.
        campaign.invitations.all().delete()
    seat.delete()
    _drop_idle_passes(campaign, seat.user)


def invite(campaign_id: int, domain_serial: int) -> Invitation:
    """A fresh invitation to a domain that has no player. Any earlier one stops working."""
    with locked(campaign_id) as campaign:
        holder = campaign.seats.filter(domain__serial=domain_serial, until=None).first()
        if holder:
            raise Refusal("seat-taken", domain=str(holder.domain))
        return offer(campaign, Offer(domain_serial))


def offer(campaign: Campaign, wanted: Offer) -> Invitation:
    """It takes the place of an earlier invitation to the same seat, unless that is a spectator's.

    The caller holds the campaign's lock.
    """
    now, domain = timezone.now(), None
    if wanted.domain is not None:
        domain = campaign.live_domains.filter(serial=wanted.domain).first()
        if domain is None:
            raise Refusal("no-such-domain")
    campaign.invitations.filter(expires_at__lte=now).delete()
    alike = campaign.invitations.filter(
        domain=domain, is_gm=wanted.is_gm, until__isnull=wanted.until is None
    )
    if domain or wanted.is_gm:
        alike.delete()
    elif alike.count() >= MAX_SPECTATOR_INVITATIONS:
        raise Refusal("too-many-invitations", most=MAX_SPECTATOR_INVITATIONS)
    latest = now + INVITATION_LIFETIME
    return campaign.invitations.create(
        domain=domain,
        is_gm=wanted.is_gm,
        until=wanted.until,
        open_to_players=wanted.open_to_players,
        expires_at=min(latest, wanted.until or latest),
    )


def open_invitations() -> QuerySet[Invitation]:
    somewhere = Q(domain=None) | Q(domain__removed=False)
    return Invitation.objects.filter(somewhere, expires_at__gt=timezone.now())


def find_invitation(token: str) -> Invitation | None:
    return open_invitations().filter(token=token).select_related("campaign", "domain").first()


def accept(invitation: Invitation, user: User) -> Campaign:
    with locked(invitation.campaign_id) as campaign:
        held = list(campaign.seats.filter(user=user))
        if not all(_may_join(seat, invitation) for seat in held):
            raise Refusal("already-seated")
        if not open_invitations().filter(pk=invitation.pk).delete()[0]:
            raise Refusal("link-spent")
        domain, is_gm, until = invitation.domain, invitation.is_gm, invitation.until
        _seat(Seat(campaign=campaign, user=user, domain=domain, is_gm=is_gm, until=until))
        if domain and domain.secret:
            campaign.domains.filter(pk=domain.pk).update(secret=False)
        if until is None:  # A stand-in goes back to watching.
            Seat.ever.filter(pk__in=[seat.pk for seat in held if seat.is_spectator]).delete()
        if domain and until is None:
            record_edit(campaign, user.username, "joined", domain=domain.serial)
        else:
            record_edit(campaign, user.username, "seated", **described(invitation))
    return campaign


def _may_join(held: Seat, invitation: Invitation) -> bool:
    if held.is_spectator:
        return role_of(invitation) != "spectator"
    return invitation.open_to_players and not held.is_gm and held.domain != invitation.domain


def _seat(seat: Seat) -> None:
    """What is left of the person's earlier time here must not come back to life with it."""
    his = Seat.ever.filter(campaign=seat.campaign, user=seat.user)
    his.filter(Q(until__lte=timezone.now()) | Q(domain__removed=True)).delete()
    _drop_idle_passes(seat.campaign, seat.user)
    seat.save()


def _drop_idle_passes(campaign: Campaign, user: User) -> None:
    if not campaign.seats.filter(user=user).exists():
        campaign.passes.filter(user=user).delete()
