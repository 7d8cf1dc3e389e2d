"""Every domain's treasury at a glance."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count

from campaign.ledger import balances
from campaign.models import LedgerLine
from campaign.shelves import ESTATES
from rulebook.armies import Army
from rulebook.realm import costs, payday
from rulebook.realm.forecast import forecast, on_the_payroll
from sunset.knowledge import levies
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.treasury import Shortage, shortage
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Treasury:
    serial: int
    domain: Banner
    played: bool
    balance: int
    lines: int
    income: int
    wages: int
    supplies: int
    shortage: Shortage | None


def treasuries(viewer: Viewer) -> list[Treasury]:
    require_true_view(viewer)
    campaign, rules, asked = viewer.campaign, viewer.rules, levies.known(viewer)
    gold, supply = Counter(balances(campaign)), campaign.switches.supply
    lines = LedgerLine.objects.filter(domain__campaign=campaign).values_list("domain__serial")
    lengths = dict(lines.annotate(Count("pk")).order_by())
    income: Counter[int] = Counter()
    for estate in ESTATES.load(campaign):
        income[estate.payee] += payday.income(estate, rules)
    armies: defaultdict[int, list[Army]] = defaultdict(list)
    for army in on_the_payroll(viewer.armies):
        armies[army.domain].append(army)

    def treasury(serial: int) -> Treasury:
        own, coming = armies[serial], [levy for levy in asked if levy.domain == serial]
        seen = forecast(campaign.day, gold[serial], income[serial], own, coming, supply, rules)
        return Treasury(
            serial=serial,
            domain=viewer.banners[serial],
            played=serial in viewer.played,
            balance=gold[serial],
            lines=lengths.get(serial, 0),
            income=income[serial],
            wages=sum(costs.monthly_wages(army.units, rules) for army in own),
            supplies=sum(costs.weekly_supplies(army.units, rules) for army in own if supply),
            shortage=shortage(viewer, seen),
        )

    return [treasury(serial) for serial in viewer.domains]


def next_payday(viewer: Viewer) -> str:
    return viewer.day_name(payday.next_payday(viewer.campaign.day, viewer.rules))
