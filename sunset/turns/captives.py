"""Dealings over captured officers, and the messages that they call for."""

from typing import Any

from battles import captives
from battles.captives import Offer, officer_of
from battles.models import Captive
from campaign.locking import Act, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Domain
from sunset.notify import inbox
from sunset.treasury.payments import transfer


def name_terms(act: Act, serial: int, offer: Offer) -> None:
    with commanding(act) as (campaign, domain):
        captive = captives.name_terms(domain, serial, offer)
        _tell(campaign, captive, "captive-terms", captive.owner)


def free(act: Act, serial: int) -> None:
    with commanding(act) as (campaign, domain):
        _announce(campaign, act, captives.free(campaign, domain, serial), "captive-freed")


def accept(act: Act, serial: int, seen: Offer) -> None:
    """A ransom that the treasury cannot pay is refused, which undoes it all."""
    with commanding(act) as (campaign, domain):
        code = "captive-exchanged" if seen.ransom is None else "captive-ransomed"
        for captive in captives.accept(campaign, domain, serial, seen):
            if seen.ransom and captive.captor and campaign.switches.treasury:
                codes, name = ("ransom-paid", "ransom-received"), officer_of(captive).name
                transfer(campaign, domain, captive.captor, seen.ransom, codes, officer=name)
                code = "captive-bought"
            _announce(campaign, act, captive, code)


def _announce(campaign: Campaign, act: Act, captive: Captive, code: str) -> None:
    """The GM is told too, since the gold may be in his books."""
    _tell(campaign, captive, code, captive.owner, captive.captor, None)
    record_edit(campaign, act.actor, code, **_particulars(captive))


def _tell(campaign: Campaign, captive: Captive, code: str, *readers: Domain | None) -> None:
    inbox.send(inbox.message(campaign, to, code, **_particulars(captive)) for to in readers)


def _particulars(captive: Captive) -> dict[str, Any]:
    return {
        "officer": officer_of(captive).name,
        "owner": captive.owner.name,
        "captor": captive.captor and captive.captor.name,
        "ransom": captive.ransom,
    }
