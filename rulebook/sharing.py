"""Reports in other hands than those of the scouts who made them."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.forces import Force
from rulebook.reports import Report
from rulebook.treaties import Treaties


def passed_to(reader: int, report: Report) -> Report:
    """The copy names the domain that it came from, and none of its armies. A lie stays a lie."""
    sighting = replace(report.sighting, scouts=(), source=report.reader)
    return replace(report, reader=reader, sighting=sighting)


def for_each_domain(report: Report, observer: Force) -> list[Report]:
    """Allies who saw it side by side each have it from their own scouts."""
    if len(observer.domains) == 1:
        return [report]
    return [
        replace(
            report,
            reader=domain,
            sighting=replace(report.sighting, scouts=observer.names_of(domain)),
        )
        for domain in observer.domains
    ]


def with_allies(originals: Sequence[Report], treaties: Treaties) -> Sequence[Report]:
    """One sighting, with a copy for each ally of those who made it. Copies go no further."""
    if not treaties.pacts:
        return originals
    held = {report.reader: report for report in originals}
    for report in originals:
        for ally in treaties.allies_of(report.reader):
            if ally not in held and ally != report.sighting.domain:
                held[ally] = passed_to(ally, report)
    return list(held.values())
