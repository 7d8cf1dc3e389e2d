"""Ending a treaty, and the GM's word on one."""

from typing import Any

from campaign.locking import Act, acting, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Offer, Treaty
from campaign.treaties import in_force, sign, treaty_between
from rulebook.refusal import Refusal
from rulebook.treaties import Pact
from sunset.diplomacy.envoys import other_domain, tell, waiting_between
from sunset.notify import inbox


def give_notice(act: Act, to: int, pact: Pact) -> None:
    """The treaty that the page showed binds for the coming turn, and no longer."""
    with commanding(act) as (campaign, own):
        other = other_domain(campaign, own, to)
        treaty = treaty_between(own, other)
        if treaty is None or treaty.pact != pact:
            raise Refusal("treaty-changed", name=other.name)
        if treaty.last_turn is not None:
            return
        treaty.last_turn = campaign.turn
        treaty.save()
        # Or the other could undo the notice by accepting an old offer.
        offered = waiting_between(campaign, own, other).filter(sender=own)
        offered.exclude(kind=Offer.Kind.UNITS).update(status=Offer.Status.WITHDRAWN)
        terms: dict[str, Any] = {"kind": treaty.pact, "turn": campaign.turn}
        record_edit(campaign, act.actor, "treaty-ending", domain=own.serial, other=to, **terms)
        tell(campaign, own, other, "treaty-ending", **terms)


def lapse(campaign: Campaign) -> None:
    """As a turn ends, under its lock."""
    ending = in_force(campaign).filter(last_turn__lte=campaign.turn)
    for treaty in ending.select_related("first", "second").order_by("pk"):
        inbox.send(
            inbox.message(campaign, to, "treaty-lapsed", domain=other.serial, kind=treaty.pact)
            for to, other in ((treaty.first, treaty.second), (treaty.second, treaty.first))
        )
        treaty.delete()


def decree(act: Act, one: int, another: int, pact: Pact | None) -> None:
    """For the GM alone: set two domains' treaty at once or, given None, make them opposed."""
    with acting(act) as campaign:
        if one == another:
            raise Refusal("treaty-with-oneself")
        first = campaign.live_domains.filter(serial=one).first()
        if first is None:
            raise Refusal("no-such-domain")
        second = other_domain(campaign, first, another)
        treaty = treaty_between(first, second)
        before = _terms(treaty)
        if pact:
            sign(campaign, first, second, pact)
        elif treaty:
            treaty.delete()
        after = _terms(treaty_between(first, second))
        if after == before:
            return
        offered = waiting_between(campaign, first, second).exclude(kind=Offer.Kind.UNITS)
        offered.update(status=Offer.Status.VOID)
        parties: dict[str, Any] = {"domain": one, "other": another}
        record_edit(campaign, act.actor, "treaty-set", before=before, after=after, **parties)
        inbox.send(
            inbox.message(campaign, to, "treaty-set", domain=other.serial, kind=after["pact"])
            for to, other in ((first, second), (second, first))
        )


def _terms(treaty: Treaty | None) -> dict[str, object]:
    if treaty is None:
        return {"pact": None, "last_turn": None}
    return {"pact": treaty.pact, "last_turn": treaty.last_turn}
