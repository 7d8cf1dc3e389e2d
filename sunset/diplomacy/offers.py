"""Making, answering and withdrawing offers of a treaty or of units."""

from collections.abc import Collection
from typing import Any, NamedTuple

from armies.command import in_command
from armies.organisation import free_army
from battles.engagement import engaged_armies
from campaign.locking import Act, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Domain, Offer
from campaign.treaties import sign, treaty_between
from rulebook import codec
from rulebook.armies import Army
from rulebook.gifts import Gift, promise
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.treaties import Pact
from sunset.diplomacy.envoys import offers_of, other_domain, tell, waiting_between
from sunset.diplomacy.handover import deliver

MOST_A_TURN = 20
"""From one domain to another, so that nobody's inbox can be flooded."""

Status = Offer.Status


class Reference(NamedTuple):
    """Names one offer: two domains' serials, and its number among theirs."""

    sender: int
    recipient: int
    number: int


def offer_treaty(act: Act, to: int, pact: Pact) -> bool:
    """Two domains have one such offer between them. Offering something else takes its place.

    Offering what the other has offered accepts it, and then this gives True.
    """
    with commanding(act) as (campaign, own):
        other = other_domain(campaign, own, to)
        treaty = treaty_between(own, other)
        if treaty and treaty.pact == pact and treaty.last_turn is None:
            raise Refusal("treaty-stands", name=other.name)
        earlier = waiting_between(campaign, own, other).exclude(kind=Offer.Kind.UNITS).first()
        if earlier and earlier.kind == pact:
            if earlier.sender == other:
                _accept(campaign, act, earlier)
            return earlier.sender == other
        if earlier:
            earlier.status = Status.WITHDRAWN if earlier.sender == own else Status.DECLINED
            earlier.save()
        _make(campaign, act, own, other, pact.value)
        return False


def offer_units(
    act: Act, to: int, army: int, units: Collection[int], name: str, leader: int | None
) -> None:
    """They stay under the giver's orders until the offer is accepted."""
    with in_command(act) as command:
        campaign, own = command.campaign, command.domain
        other, source = other_domain(campaign, own, to), free_army(command, army, engaged_armies)
        gift = promise(source, units, clean_name(name), leader, campaign.rules)
        promised = offers_of(campaign).filter(sender=own, status=Status.WAITING)
        for earlier in promised.filter(kind=Offer.Kind.UNITS):
            given = codec.load(Gift, earlier.gift)
            if (given, earlier.recipient) == (gift, other):
                return
            if any(unit.serial in units for unit in given.units):
                raise Refusal("already-promised", name=earlier.recipient.name)
        _make(campaign, act, own, other, Offer.Kind.UNITS, gift)


def accept(act: Act, reference: Reference) -> Army | None:
    """Gives the army that an offer of units has brought.

    One that can no longer be met is void from then on, and is refused without a reason. So it
    cannot be tried again and again to watch the giver's army.
    """
    with in_command(act) as command:
        campaign = command.campaign
        offer = _waiting(campaign, reference, recipient=command.domain)
        if offer.kind != Offer.Kind.UNITS:
            _accept(campaign, act, offer)
            return None
        army = deliver(command, offer)
        _close(campaign, act, offer, Status.ACCEPTED if army else Status.VOID)
    if army is None:  # Raised only now, or the voiding would be rolled back.
        raise Refusal("gift-fell-through", name=offer.sender.name)
    return army


def decline(act: Act, reference: Reference) -> None:
    with commanding(act) as (campaign, own):
        _close(campaign, act, _waiting(campaign, reference, recipient=own), Status.DECLINED)


def withdraw(act: Act, reference: Reference) -> None:
    with commanding(act) as (campaign, own):
        _close(campaign, act, _waiting(campaign, reference, sender=own), Status.WITHDRAWN)


def _waiting(campaign: Campaign, reference: Reference, **party: Domain) -> Offer:
    sender, recipient, number = reference
    named = offers_of(campaign).filter(sender__serial=sender, recipient__serial=recipient)
    offer = named.filter(number=number, status=Status.WAITING, **party).first()
    if offer is None:
        raise Refusal("offer-closed")
    return offer


def _make(
    campaign: Campaign, act: Act, own: Domain, other: Domain, kind: str, gift: Gift | None = None
) -> None:
    earlier = Offer.objects.filter(sender=own, recipient=other)
    if earlier.filter(turn=campaign.turn).count() >= MOST_A_TURN:
        raise Refusal("too-many-offers", most=MOST_A_TURN, name=other.name)
    offer = Offer.objects.create(
        campaign=campaign,
        sender=own,
        recipient=other,
        number=earlier.count() + 1,
        turn=campaign.turn,
        kind=kind,
        gift=codec.dump(gift),
    )
    _announce(campaign, act, offer)


def _accept(campaign: Campaign, act: Act, offer: Offer) -> None:
    sign(campaign, offer.sender, offer.recipient, Pact(offer.kind))
    _close(campaign, act, offer, Status.ACCEPTED)


def _close(campaign: Campaign, act: Act, offer: Offer, status: Offer.Status) -> None:
    offer.status = status
    offer.save()
    _announce(campaign, act, offer)


def _announce(campaign: Campaign, act: Act, offer: Offer) -> None:
    """Log the step, and tell the party that did not take it."""
    sender, recipient, code = offer.sender, offer.recipient, f"offer-{offer.status}"
    parties: dict[str, Any] = {"domain": sender.serial, "other": recipient.serial}
    record_edit(campaign, act.actor, code, **parties, kind=str(offer.kind))
    by, to = (sender, recipient) if act.domain == sender.serial else (recipient, sender)
    tell(campaign, by, to, code, kind=str(offer.kind))
