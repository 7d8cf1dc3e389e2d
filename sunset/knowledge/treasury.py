"""A domain's gold, what it earns and spends, and where that leads."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.ledger import lines_of
from campaign.shelves import ESTATES
from rulebook.days import WEEK
from rulebook.realm import costs, payday
from rulebook.realm.forecast import Forecast, Level, forecast, on_the_payroll
from rulebook.realm.treasury_table import TreasuryRules
from sunset.knowledge import ledger, levies
from sunset.knowledge.levies import LevyView
from sunset.knowledge.viewer import Viewer

CHART_WEEKS = 12
"""Behind and, unless three paydays take longer, ahead."""


@dataclass(frozen=True)
class Source:
    """An estate that the domain holds or occupies."""

    name: str
    gold: int
    """What the next payday should bring."""
    families: int | None = None
    """An occupier does not know them, and expects what he got last time."""
    land_value: int = 0
    each: int = 0
    occupied: bool = False
    """Another domain has its income."""


@dataclass(frozen=True)
class Upkeep:
    key: str
    name: str
    men: int
    wages: int
    supplies: int


@dataclass(frozen=True)
class Shortage:
    day: str
    missing: int
    soon: bool
    """No later than the next payday."""


@dataclass(frozen=True)
class Books:
    balance: int
    today: int
    payday: str
    days_to_payday: int
    table: TreasuryRules
    sources: tuple[Source, ...]
    income: int
    armies: tuple[Upkeep, ...]
    wages: int
    supplies: int
    """For a week."""
    levies: tuple[LevyView, ...]
    past: tuple[Level, ...]
    ahead: tuple[Level, ...]
    last_day: int
    paydays: tuple[tuple[str, int], ...]
    """Each up to `last_day`, with the balance after it."""
    shortage: Shortage | None

    @property
    def net(self) -> int:
        """From one payday to the next."""
        return self.income - self.wages - self.all_supplies

    @property
    def all_supplies(self) -> int:
        return self.supplies * self.table.pay_weeks


def books(viewer: Viewer) -> Books:
    rules, today, supply = viewer.rules, viewer.campaign.day, viewer.campaign.switches.supply
    balance, sources, asked = ledger.balance(viewer), tuple(_sources(viewer)), levies.known(viewer)
    income, armies = sum(source.gold for source in sources), tuple(_upkeep(viewer))
    seen = forecast(today, balance, income, viewer.armies, asked, supply, rules)
    first, period = payday.next_payday(today, rules), rules.treasury.pay_weeks * WEEK
    last_day = max(today - 1 + CHART_WEEKS * WEEK, first + 2 * period)

    def after(day: int) -> int:
        return next((level.gold for level in reversed(seen.levels) if level.day <= day), balance)

    return Books(
        balance=balance,
        today=today,
        payday=viewer.day_name(first),
        days_to_payday=first - today + 1,
        table=rules.treasury,
        sources=sources,
        income=income,
        armies=armies,
        wages=sum(army.wages for army in armies),
        supplies=sum(army.supplies for army in armies),
        levies=tuple(levies.view(viewer, levy) for levy in asked),
        past=tuple(ledger.history(viewer, max(1, today - CHART_WEEKS * WEEK), balance)),
        ahead=tuple(level for level in seen.levels if level.day <= last_day),
        last_day=last_day,
        paydays=tuple((viewer.day_name(d), after(d)) for d in range(first, last_day + 1, period)),
        shortage=shortage(viewer, seen),
    )


def shortage(viewer: Viewer, seen: Forecast) -> Shortage | None:
    if seen.shortfall is None:
        return None
    day, gold = seen.shortfall
    soon = day <= payday.next_payday(viewer.campaign.day, viewer.rules)
    return Shortage(viewer.day_name(day), -gold, soon)


def _sources(viewer: Viewer) -> Iterator[Source]:
    domain, rules = ledger.keeper(viewer), viewer.rules
    estates = ESTATES.load(viewer.campaign)
    for estate in sorted(estates, key=lambda each: (each.domain != domain.serial, each.domain)):
        name = viewer.banners[estate.domain].name
        if estate.lord == domain.serial:
            occupied = estate.payee != domain.serial
            gold = 0 if occupied else payday.income(estate, rules)
            each = payday.family_yield(estate, rules)
            yield Source(name, gold, estate.families, estate.land_value, each, occupied)
        elif estate.occupier == domain.serial:
            got = lines_of(domain).filter(code="tribute", particulars__domain=estate.domain)
            yield Source(name, got.values_list("amount", flat=True).last() or 0)


def _upkeep(viewer: Viewer) -> Iterator[Upkeep]:
    rules, supply = viewer.rules, viewer.campaign.switches.supply
    for army in on_the_payroll(viewer.armies):
        units = army.units
        wages = costs.monthly_wages(units, rules)
        supplies = costs.weekly_supplies(units, rules) if supply else 0
        yield Upkeep(viewer.key("army", army.serial), army.name, army.men, wages, supplies)
