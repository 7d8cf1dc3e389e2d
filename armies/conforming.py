"""Keeping stored armies and wounded within the rules in force. Callers hold the campaign's lock."""

from collections.abc import Iterable
from functools import partial

from armies.store import load_wounded, replace_wounded
from campaign.models import Campaign, Domain
from rulebook.armies import SERIALS_PER_DOMAIN, Army
from rulebook.conforming import conformed, conformed_wounded
from rulebook.refusal import Refusal


def conform(campaign: Campaign, armies: Iterable[Army]) -> list[Army]:
    """The armies as the campaign's rules would have them, for the caller to store.

    The wounded, and the serials that new units take, are stored here.
    """
    domains, rules = {domain.serial: domain for domain in campaign.domains.all()}, campaign.rules

    def new_serial(domain: int) -> int:
        domains[domain].last_serial += 1
        if domains[domain].last_serial % SERIALS_PER_DOMAIN == 0:
            raise Refusal("too-many-changes")
        return domains[domain].last_serial

    found = [conformed(army, rules, partial(new_serial, army.domain)) for army in armies]
    wounded = load_wounded(campaign)
    parted = [
        part
        for each in wounded
        for part in conformed_wounded(each, rules, partial(new_serial, each.domain))
    ]
    if parted != wounded:
        replace_wounded(campaign, parted)
    Domain.objects.bulk_update(domains.values(), ["last_serial"])
    return found
