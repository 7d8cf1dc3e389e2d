"""The domains' ledgers. Whoever writes in one holds the campaign's lock."""

from collections.abc import Iterable

from django.db.models import Sum

from campaign import bulk
from campaign.models import Campaign, LedgerLine
from rulebook import codec
from rulebook.realm.money import Entry


def balances(campaign: Campaign) -> dict[int, int]:
    """By the domain's serial."""
    lines = LedgerLine.objects.filter(domain__campaign=campaign)
    return dict(lines.values_list("domain__serial").annotate(Sum("amount")).order_by())


def enter(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """With the treasury off, nothing is entered."""
    entries = [entry for entry in entries if entry.amount]
    if not (entries and campaign.switches.treasury):
        return
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    rows = (
        {
            "domain_id": domain_ids[entry.domain],
            "era": campaign.era,
            "day": entry.day,
            "amount": entry.amount,
            "code": entry.code,
            "particulars": codec.dump(entry.particulars),
        }
        for entry in entries
    )
    bulk.insert(LedgerLine, rows)
