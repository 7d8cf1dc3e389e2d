"""A domain's own treaties and offers. The GM's true view has everybody's."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Q

from campaign.models import Offer
from campaign.treaties import in_force
from rulebook import codec
from rulebook.gifts import Gift
from rulebook.treaties import Pact
from sunset.diplomacy.envoys import offers_of
from sunset.diplomacy.handover import source_of
from sunset.diplomacy.offers import Reference
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms
from sunset.words.topics.diplomacy import KINDS


@dataclass(frozen=True)
class TreatyView:
    parties: tuple[Banner, Banner]
    pact: Pact
    name: str
    first_turn: int
    last_turn: int | None


@dataclass(frozen=True)
class GiftView:
    name: str
    men: int
    units: tuple[str, ...]
    officers: int
    army: str
    """The army that they would leave. Only the giver and the GM are told this, or `stale`."""
    stale: bool


@dataclass(frozen=True)
class OfferView:
    key: str
    reference: Reference
    sender: Banner
    recipient: Banner
    kind: str
    name: str
    turn: int
    gift: GiftView | None


@dataclass(frozen=True)
class Standing:
    """How the viewer stands with one other domain."""

    domain: Banner
    treaty: TreatyView | None
    offer: OfferView | None
    """Of a treaty, whichever of the two has made it."""

    @property
    def can_offer(self) -> tuple[Pact, ...]:
        holding = self.treaty.pact if self.treaty and not self.treaty.last_turn else None
        offered = self.offer.kind if self.offer else None
        return tuple(pact for pact in Pact if pact not in (holding, offered))


@dataclass(frozen=True)
class Diplomacy:
    standings: tuple[Standing, ...]
    received: tuple[OfferView, ...]
    made: tuple[OfferView, ...]


def diplomacy(viewer: Viewer) -> Diplomacy:
    waiting, held = offers(viewer), treaties(viewer)
    standings = (
        Standing(
            other,
            next((treaty for treaty in held if other in treaty.parties), None),
            next((o for o in waiting if other in (o.sender, o.recipient) and not o.gift), None),
        )
        for other in others(viewer).values()
    )
    return Diplomacy(
        standings=tuple(sorted(standings, key=lambda standing: standing.treaty is None)),
        received=tuple(offer for offer in waiting if offer.recipient.key == viewer.side),
        made=tuple(offer for offer in waiting if offer.sender.key == viewer.side),
    )


def others(viewer: Viewer) -> dict[int, Banner]:
    """The domains that the viewer can deal with, by serial."""
    own = viewer.domain.serial if viewer.domain else None
    return {serial: viewer.banners[serial] for serial in viewer.domains if serial != own}


def unplayed(viewer: Viewer) -> list[Banner]:
    """The domains for which the GM answers."""
    return [viewer.banners[d.serial] for d in viewer.open_domains if d.serial not in viewer.played]


def treaties(viewer: Viewer) -> list[TreatyView]:
    rows = in_force(viewer.campaign).order_by("first__serial", "second__serial")
    if viewer.domain:
        rows = rows.filter(Q(first=viewer.domain) | Q(second=viewer.domain))
    found = rows.values_list("first__serial", "second__serial", "pact", "first_turn", "last_turn")
    return [
        TreatyView(
            (viewer.banners[one], viewer.banners[other]), Pact(pact), str(KINDS[pact]), since, until
        )
        for one, other, pact, since, until in found
    ]


def offers(viewer: Viewer) -> list[OfferView]:
    """Those that wait for an answer."""
    rows = offers_of(viewer.campaign).filter(status=Offer.Status.WAITING)
    if viewer.domain:
        rows = rows.filter(Q(sender=viewer.domain) | Q(recipient=viewer.domain))
    return [_offer(viewer, row) for row in rows]


def _offer(viewer: Viewer, row: Offer) -> OfferView:
    reference = Reference(row.sender.serial, row.recipient.serial, row.number)
    gift = codec.load(Gift, row.gift) if row.gift else None
    return OfferView(
        key=viewer.key(f"offer of {row.kind}", *reference, row.turn),
        reference=reference,
        sender=viewer.banners[reference.sender],
        recipient=viewer.banners[reference.recipient],
        kind=row.kind,
        name=str(KINDS[row.kind]),
        turn=row.turn,
        gift=_gift(viewer, gift, viewer.domain in (None, row.sender)) if gift else None,
    )


def _gift(viewer: Viewer, gift: Gift, giver: bool) -> GiftView:
    def kind(key: str) -> str:
        troop = viewer.rules.troops.get(key)  # The GM may have removed the type since.
        return terms.troop_name(troop) if troop else key

    alike = Counter((unit.type, unit.men) for unit in gift.units)
    return GiftView(
        name=gift.name,
        men=gift.men,
        units=tuple(f"{n} × {kind(key)}, {terms.men(men)}" for (key, men), n in alike.items()),
        officers=len(gift.officers),
        army=gift.army.name if giver else "",
        stale=giver and not source_of(gift, viewer.armies, viewer.battle_of, viewer.rules),
    )
