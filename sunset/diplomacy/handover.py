"""Moving the units of an accepted offer. Callers hold the campaign's lock."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import chain, count

from armies.command import Command
from armies.store import load_armies, remove_armies, save_armies
from battles.captives import post_freed_officers
from battles.engagement import engaged_armies
from campaign.log import record_edit
from campaign.models import Offer
from rulebook import codec
from rulebook.armies import Army
from rulebook.gifts import Gift, can_give, hand_over
from rulebook.names import MAX_NAME, fold
from rulebook.organisation import changed_roles
from rulebook.tables import Rules
from sunset.notify import inbox


def source_of(
    gift: Gift, armies: Iterable[Army], engaged: Container[int], rules: Rules
) -> Army | None:
    """The giver's army that the units would leave, if they could go now."""
    army = next((army for army in armies if army.serial == gift.army.serial), None)
    if army is None or army.serial in engaged or not can_give(army, gift, rules):
        return None
    return army


def deliver(taker: Command, offer: Offer) -> Army | None:
    """The recipient's new army, or None, with nothing changed, if the offer cannot be met."""
    campaign, gift = taker.campaign, codec.load(Gift, offer.gift)
    theirs = load_armies(campaign, offer.sender.serial)
    source = source_of(gift, theirs, engaged_armies(campaign), campaign.rules)
    if source is None:
        return None
    gift = replace(gift, name=_unused(gift.name, taker.armies))
    kept, given = hand_over(source, gift, taker.domain.serial, taker.new_serial, campaign.rules)
    if kept is None:
        remove_armies(campaign, [source.serial])
    save_armies(campaign, [kept, given] if kept else [given])
    post_freed_officers(campaign)
    record_edit(
        campaign,
        taker.act.actor,
        "handed-over",
        before=[source],
        after=[kept, given] if kept else [given],
        domain=source.domain,
        other=given.domain,
        men=given.men,
    )
    if kept and changed_roles([source], [kept]):
        inbox.send([inbox.message(campaign, offer.sender, "gift-mended", army=kept.name)])
    return given


def _unused(name: str, armies: Iterable[Army]) -> str:
    """Refusing a name that is taken would tell the giver what the other's armies are called."""
    taken = {fold(army.name) for army in armies}
    numbered = (f"{name[: MAX_NAME - 5]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if fold(each) not in taken)
