"""Between the stored rows and the rulebook's armies and reports."""

from collections import Counter
from collections.abc import Iterable

from django.db.models import F

from armies import models
from campaign.models import Campaign, Turn
from rulebook import codec
from rulebook.armies import Army
from rulebook.reports import Report

_PARTS = ("name", "stance", "limit_waived", "leader", "divisions", "staff", "order", "condition")


def load_armies(campaign: Campaign, domain: int | None = None) -> list[Army]:
    """The armies of one domain, or of all, oldest first."""
    rows = models.Army.objects.filter(campaign=campaign)
    if domain is not None:
        rows = rows.filter(domain__serial=domain)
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
            models.Army(
                campaign=campaign,
                domain_id=domain_ids[army.domain],
                serial=army.serial,
                column=army.hex.column,
                row=army.hex.row,
                **{name: parts[name] for name in _PARTS},
            )
        )
    models.Army.objects.bulk_create(
        rows,
        batch_size=500,
        update_conflicts=True,
        unique_fields=["campaign", "serial"],
        update_fields=["domain", "column", "row", *_PARTS],
    )


def remove_armies(campaign: Campaign, serials: Iterable[int]) -> None:
    models.Army.objects.filter(campaign=campaign, serial__in=list(serials)).delete()


def load_reports(campaign: Campaign, since_day: int) -> list[Report]:
    rows = models.Report.objects.filter(reader__campaign=campaign, day__gte=since_day)
    found = rows.order_by("day", "position").values("reader__serial", "sighting", "true", "covered")
    return codec.load(list[Report], [{**row, "reader": row["reader__serial"]} for row in found])


def save_reports(turn: Turn, reports: Iterable[Report]) -> None:
    domain_ids = dict(turn.campaign.domains.values_list("serial", "pk"))
    counts: Counter[int] = Counter()
    rows = []
    # The order in which they were rolled would tell which enemy army is which.
    for report in sorted(reports, key=lambda report: repr(report.sighting)):
        counts[report.reader] += 1
        rows.append(
            models.Report(
                turn=turn,
                reader_id=domain_ids[report.reader],
                day=report.sighting.day,
                position=counts[report.reader],
                sighting=codec.dump(report.sighting),
                true=report.true,
                covered=sorted(report.covered),
            )
        )
    models.Report.objects.bulk_create(rows, batch_size=1000)
