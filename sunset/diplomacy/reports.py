"""Passing a report to another domain."""

from typing import Any

from armies import models
from armies.store import save_reports
from campaign.locking import Act, commanding
from campaign.log import record_edit
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.reports import Report, Sighting
from rulebook.sharing import passed_to
from sunset.diplomacy.envoys import other_domain, tell


def pass_report(act: Act, turn: int, position: int, to: int) -> None:
    """A domain gets one report from another once, by hand or as its ally.

    The copy is filed under the original's turn, beside the reports of the same day.
    """
    with commanding(act) as (campaign, own):
        other = other_domain(campaign, own, to)
        filed = models.Report.objects.filter(reader=own, turn=turn, position=position)
        row = filed.values("sighting", "true", "covered", "questioning").first()
        if row is None:
            raise Refusal("no-such-report")
        report = codec.load(Report, {**row, "reader": own.serial})
        copy = passed_to(other.serial, report)
        # Withdrawn ones too, or the giver would learn what the GM has done to the copy.
        held = models.Report.ever.filter(reader=other, day=copy.sighting.day)
        given = codec.load(list[Sighting], list(held.values_list("sighting", flat=True)))
        if copy.sighting in given or report.sighting.source == other.serial:
            raise Refusal("already-passed", name=other.name)
        save_reports(campaign, turn, [copy])
        seen = copy.sighting
        parties: dict[str, Any] = {"domain": own.serial, "other": other.serial}
        record_edit(campaign, act.actor, "report-passed", after=seen, **parties)
        tell(campaign, own, other, "report-passed", other=seen.domain, day=seen.day)
