"""Who sits where: the GM's seat, players' seats, and invitations to them."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from campaign.locking import locked
from campaign.log import record_edit
from campaign.models import Campaign, Domain, Invitation, Seat
from rulebook.refusal import Refusal

INVITATION_LIFETIME = timedelta(days=30)


def seat_gm(campaign_id: int, user: User) -> None:
    """Give a campaign that has no GM its GM."""
    with locked(campaign_id) as campaign:
        if campaign.seats.filter(is_gm=True).exists():
            raise Refusal("gm-seat-taken")
        Seat.objects.create(campaign=campaign, user=user, is_gm=True)


def seat_player(domain: Domain, user: User) -> None:
    Seat.objects.create(campaign_id=domain.campaign_id, user=user, domain=domain)


def seat_spectator(campaign: Campaign, user: User) -> None:
    Seat.objects.create(campaign=campaign, user=user)


def unseat_player(campaign_id: int, domain_serial: int, actor: str) -> None:
    """Hand the domain back to the GM. Its orders stand."""
    with locked(campaign_id) as campaign:
        for seat in campaign.seats.filter(domain__serial=domain_serial):
            record_edit(campaign, actor, "unseated", name=seat.user.username, domain=domain_serial)
            seat.delete()


def invite(campaign_id: int, domain_serial: int) -> Invitation:
    """A fresh invitation to the domain. Any earlier one stops working."""
    with locked(campaign_id) as campaign:
        domain = campaign.domains.get(serial=domain_serial)
        if Seat.objects.filter(domain=domain).exists():
            raise Refusal("seat-taken", domain=domain.name)
        withdraw_invitation(campaign_id, domain_serial)
        expires_at = timezone.now() + INVITATION_LIFETIME
        return Invitation.objects.create(campaign=campaign, domain=domain, expires_at=expires_at)


def withdraw_invitation(campaign_id: int, domain_serial: int) -> None:
    Invitation.objects.filter(domain__campaign=campaign_id, domain__serial=domain_serial).delete()


def find_invitation(token: str) -> Invitation | None:
    live = Invitation.objects.filter(token=token, expires_at__gt=timezone.now())
    return live.select_related("domain__campaign").first()


def accept(invitation: Invitation, user: User) -> Campaign:
    domain = invitation.domain
    with locked(domain.campaign_id) as campaign:
        if campaign.seats.filter(user=user).exists():
            raise Refusal("already-seated")
        if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
            raise Refusal("link-spent")
        seat_player(domain, user)
        record_edit(campaign, user.username, "joined", domain=domain.serial)
    return campaign
