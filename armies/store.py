"""Between the stored rows and the rulebook's armies, reports and wounded."""

from collections import Counter
from collections.abc import Iterable

from django.db.models import F, Max

from armies import models
from campaign import bulk
from campaign.models import Campaign, Domain
from campaign.shelves import Shelf
from rulebook import codec
from rulebook.armies import Army
from rulebook.realm.leavers import Leaver
from rulebook.realm.levies import Levy
from rulebook.reports import Report
from rulebook.wounded import Convalescent

_PARTS = (
    *("name", "stance", "limit_waived", "quarters"),
    *("leader", "divisions", "staff", "order", "condition", "plan", "engines", "rations"),
)

LEVIES = Shelf(models.Levy, Levy)
LEAVERS = Shelf(models.Leaver, Leaver)


def load_armies(
    campaign: Campaign, domain: int | None = None, serials: Iterable[int] | None = None
) -> list[Army]:
    """All the armies, or those of one domain, or those named, oldest first."""
    rows = models.Army.objects.filter(campaign=campaign)
    if domain is not None:
        rows = rows.filter(domain__serial=domain)
    if serials is not None:
        rows = rows.filter(serial__in=serials)
    found = rows.order_by("serial").values(
        "serial", "column", "row", *_PARTS, owner=F("domain__serial")
    )
    return codec.load(
        list[Army],
        [{**row, "domain": row["owner"], "hex": (row["column"], row["row"])} for row in found],
    )


def save_armies(campaign: Campaign, armies: Iterable[Army]) -> None:
    """Add or overwrite. The caller holds the campaign's lock."""
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    rows = []
    for army in armies:
        parts = codec.dump(army)
        rows.append(
            {
                "campaign_id": campaign.pk,
                "domain_id": domain_ids[army.domain],
                "serial": army.serial,
                "column": army.hex.column,
                "row": army.hex.row,
                **{name: parts[name] for name in _PARTS},
            }
        )
    bulk.insert(models.Army, rows, overwrite_by=("campaign_id", "serial"))


def remove_armies(campaign: Campaign, serials: Iterable[int]) -> None:
    models.Army.objects.filter(campaign=campaign, serial__in=list(serials)).delete()


def load_reports(campaign: Campaign, since_day: int) -> list[Report]:
    rows = models.Report.objects.filter(reader__campaign=campaign, day__gte=since_day)
    found = rows.order_by("day", "position").values("reader__serial", "sighting", "true", "covered")
    return codec.load(list[Report], [{**row, "reader": row["reader__serial"]} for row in found])


def save_reports(
    campaign: Campaign, turn: int, reports: Iterable[Report], battle: str = ""
) -> None:
    """File them under a turn. Between turns, that is usually `campaign.era`."""
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    filed = models.Report.ever.filter(reader__campaign=campaign, turn=turn)
    counts = Counter(dict(filed.values_list("reader__serial").annotate(Max("position"))))
    rows = []
    # The order in which they were rolled would tell which enemy army is which.
    for report in sorted(reports, key=lambda report: repr(report.sighting)):
        counts[report.reader] += 1
        rows.append(
            {
                "turn": turn,
                "era": campaign.era,
                "reader_id": domain_ids[report.reader],
                "day": report.sighting.day,
                "position": counts[report.reader],
                "sighting": codec.dump(report.sighting),
                "true": report.true,
                "covered": sorted(report.covered),
                "questioning": codec.dump(report.questioning),
                "battle": battle,
            }
        )
    bulk.insert(models.Report, rows)


def load_wounded(campaign: Campaign, domain: Domain | None = None) -> list[Convalescent]:
    rows = models.Wounded.objects.filter(domain__campaign=campaign).order_by("pk")
    records = (rows.filter(domain=domain) if domain else rows).values_list("record", flat=True)
    return codec.load(list[Convalescent], list(records))


def add_wounded(campaign: Campaign, wounded: Iterable[Convalescent]) -> None:
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    models.Wounded.objects.bulk_create(
        models.Wounded(
            domain_id=domain_ids[each.domain], unit=each.unit.serial, record=codec.dump(each)
        )
        for each in wounded
    )


def replace_wounded(campaign: Campaign, wounded: Iterable[Convalescent]) -> None:
    models.Wounded.objects.filter(domain__campaign=campaign).delete()
    add_wounded(campaign, wounded)


def discharge_wounded(domain: Domain, units: Iterable[int]) -> None:
    models.Wounded.objects.filter(domain=domain, unit__in=list(units)).delete()
