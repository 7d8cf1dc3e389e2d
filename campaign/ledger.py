"""The domains' ledgers. Whoever writes in one holds the campaign's lock."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import QuerySet, Sum

from campaign import bulk
from campaign.models import Campaign, Domain, LedgerLine
from rulebook import codec
from rulebook.realm.money import Entry


def balances(campaign: Campaign) -> dict[int, int]:
    """By the domain's serial."""
    lines = LedgerLine.objects.filter(domain__campaign=campaign)
    return dict(lines.values_list("domain__serial").annotate(Sum("amount")).order_by())


def lines_of(domain: Domain) -> QuerySet[LedgerLine]:
    """The oldest first."""
    return LedgerLine.objects.filter(domain=domain).order_by("pk")


def balance(domain: Domain) -> int:
    return int(lines_of(domain).aggregate(gold=Sum("amount", default=0))["gold"])


def open_books(campaign: Campaign, gold: Mapping[int, int]) -> None:
    """Each domain's gold at the start. With the treasury off, it waits to be turned on."""
    opening = [Entry(domain, campaign.day, gp, "opening", {}) for domain, gp in gold.items() if gp]
    _write(campaign, opening)


def enter(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """With the treasury off, nothing is entered."""
    if campaign.switches.treasury:
        _write(campaign, [entry for entry in entries if entry.amount])


def _write(campaign: Campaign, entries: Sequence[Entry]) -> None:
    if not entries:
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
