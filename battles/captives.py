"""Ransoming, exchanging and freeing captured officers. The captor names the terms."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from armies.store import load_armies, save_armies
from battles.engagement import engaged_armies
from battles.models import Captive
from campaign.models import Campaign, Domain
from rulebook import codec
from rulebook.armies import Officer
from rulebook.refusal import Refusal
from rulebook.terms import Quarters


@dataclass(frozen=True)
class Offer:
    """Gold, or the serial of the captor's own officer, or neither."""

    ransom: int | None = None
    exchange: int | None = None


def officer_of(captive: Captive) -> Officer:
    return codec.load(Officer, captive.officer)


def add_captives(campaign: Campaign, officers: Iterable[tuple[int, int | None, Officer]]) -> None:
    """Each comes with the serials of his own domain and his captor's, if he has one."""
    if officers := list(officers):
        ids = dict(campaign.domains.values_list("serial", "pk"))
        Captive.objects.bulk_create(
            Captive(
                owner_id=ids[owner],
                captor_id=ids[captor] if captor else None,
                serial=officer.serial,
                officer=codec.dump(officer),
            )
            for owner, captor, officer in officers
        )


def name_terms(captor: Domain, serial: int, offer: Offer) -> Captive:
    captive = _one(Captive.objects.filter(captor=captor, serial=serial))
    if offer.exchange is not None:
        _one(Captive.objects.filter(owner=captor, captor=captive.owner, serial=offer.exchange))
    captive.ransom, captive.exchange = offer.ransom, offer.exchange
    captive.save()
    return captive


def free(campaign: Campaign, captor: Domain, serial: int) -> Captive:
    return _send_home(campaign, _one(Captive.objects.filter(captor=captor, serial=serial)))


def accept(campaign: Campaign, owner: Domain, serial: int, seen: Offer) -> list[Captive]:
    """Take the terms that the owner's page showed. Gives the officers who went home."""
    captive = _one(Captive.objects.filter(owner=owner, serial=serial))
    if seen == Offer() or seen != Offer(captive.ransom, captive.exchange):
        raise Refusal("terms-changed")
    going = [captive]
    if captive.exchange is not None:
        going.append(_one(Captive.objects.filter(captor=owner, serial=captive.exchange)))
    return [_send_home(campaign, each) for each in going]


def post_freed_officers(campaign: Campaign) -> None:
    """Each joins his domain's largest army that is in no battle or dungeon, or waits for one."""
    freed = Captive.objects.filter(owner__campaign=campaign, captor=None).select_related("owner")
    for captive in freed.order_by("pk"):
        busy, own = engaged_armies(campaign), load_armies(campaign, captive.owner.serial)
        if armies := [a for a in own if a.serial not in busy and a.quarters is not Quarters.LAIR]:
            army = max(armies, key=lambda army: army.men)
            save_armies(campaign, [replace(army, staff=(*army.staff, officer_of(captive)))])
            captive.delete()


def _one(rows: QuerySet[Captive]) -> Captive:
    captive = rows.exclude(captor=None).select_related("owner", "captor").first()
    if captive is None:
        raise Refusal("no-such-captive")
    return captive


def _send_home(campaign: Campaign, captive: Captive) -> Captive:
    """He goes even if his domain has no army. A refusal would tell his captor so."""
    Captive.objects.filter(captor=captive.owner, exchange=captive.serial).update(exchange=None)
    Captive.objects.filter(pk=captive.pk).update(captor=None, ransom=None, exchange=None)
    post_freed_officers(campaign)
    return captive
