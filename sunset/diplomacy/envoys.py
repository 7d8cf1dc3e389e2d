"""What all dealings between two domains share. Callers hold the campaign's lock."""

from typing import Any

from django.db.models import Q, QuerySet

from campaign.models import Campaign, Domain, Offer
from rulebook.refusal import Refusal
from sunset.notify import inbox


def other_domain(campaign: Campaign, own: Domain, serial: int) -> Domain:
    other = campaign.live_domains.exclude(pk=own.pk).filter(serial=serial).first()
    if other is None:
        raise Refusal("no-such-domain")
    if own.is_veiled or other.is_veiled:
        raise Refusal("domain-is-secret")
    return other


def offers_of(campaign: Campaign) -> QuerySet[Offer]:
    """Those to or from a removed domain are void."""
    live = Offer.objects.filter(campaign=campaign, sender__removed=False, recipient__removed=False)
    return live.select_related("sender", "recipient").order_by("pk")


def waiting_between(campaign: Campaign, one: Domain, other: Domain) -> QuerySet[Offer]:
    either_way = Q(sender=one, recipient=other) | Q(sender=other, recipient=one)
    return offers_of(campaign).filter(either_way, status=Offer.Status.WAITING)


def tell(campaign: Campaign, sender: Domain, to: Domain, code: str, **particulars: Any) -> None:
    """The GM answers for a domain that has no player, so he is told that it has been addressed."""
    letters = [inbox.message(campaign, to, code, domain=sender.serial, **particulars)]
    if not campaign.seats.filter(domain=to).exists():
        notice = {"domain": sender.serial, "other": to.serial}
        letters.append(inbox.message(campaign, None, "npc-addressed", **notice))
    inbox.send(letters)
