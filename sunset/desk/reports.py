"""Planting, correcting and withdrawing reports."""

from dataclasses import dataclass, replace

from armies import models
from armies.store import load_armies, save_reports
from battles.closing import positions
from battles.realm import load_realm
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook import codec
from rulebook.armies import Army, Named
from rulebook.dice import Dice
from rulebook.planting import Phantom, planted_report, with_prisoner
from rulebook.realm.lies import Country
from rulebook.realm.prisoner_table import Answer
from rulebook.realm.prisoners import still_fits
from rulebook.realm.state import Holdings
from rulebook.refusal import Refusal
from rulebook.reports import Report, Sighting
from sunset.notify import inbox

MOST_WAITING = 200


@dataclass(frozen=True)
class Tale:
    """What a report is to tell: a real army, by its serial, or an invented force."""

    seen: int | Phantom
    level: int
    answer: Answer | None = None
    """The prisoner's, if the GM does not leave it to the dice."""
    same_prisoner: bool = False
    """A correction keeps what the prisoner said, if that fits it."""


@dataclass(frozen=True)
class Filing:
    """Where a report is filed."""

    reader: int
    turn: int
    position: int


def waiting(campaign: Campaign) -> list[Report]:
    return codec.load(list[Report], campaign.planted)


def plant(act: Act, scouts: int, tale: Tale, at_once: bool) -> None:
    """Either now, with a message, or unannounced among the next Saturday's reports."""
    with acting(act) as campaign:
        army = _army(campaign, scouts)
        report = _written(campaign, army.domain, (army.named,), tale, max(1, campaign.day - 1))
        if at_once:
            filed = models.Report.objects.filter(
                reader__campaign=campaign, reader__serial=report.reader, turn=campaign.era
            )
            if report.sighting in codec.load(list[Sighting], [row.sighting for row in filed]):
                return
            save_reports(campaign, campaign.era, [report])
            _tell(campaign, report.reader, "report-arrived")
        elif report in waiting(campaign):
            return
        else:
            _keep_waiting(campaign, [*waiting(campaign), report])
        record_edit(campaign, act.actor, "planted", after=report.sighting, domain=report.reader)


def unplant(act: Act, report: Report) -> None:
    with acting(act) as campaign:
        if report in waiting(campaign):
            _keep_waiting(campaign, [each for each in waiting(campaign) if each != report])
            _log(campaign, act, "report-withdrawn", report.reader, report.sighting, None)


def correct(act: Act, filing: Filing, tale: Tale | None, tell: bool) -> None:
    """Put another report in its place, of the same day and scouts, or given None, withdraw it."""
    with acting(act) as campaign:
        row = models.Report.objects.filter(
            reader__campaign=campaign,
            reader__serial=filing.reader,
            turn=filing.turn,
            position=filing.position,
        ).first()
        if row is None:
            raise Refusal("no-such-report")
        was, now = codec.load(Sighting, row.sighting), None
        models.Report.objects.filter(pk=row.pk).update(withdrawn_in=campaign.era)
        if tale:
            report = _written(campaign, filing.reader, was.scouts, tale, was.day)
            now = replace(report.sighting, source=was.source)
            if tale.same_prisoner and still_fits(was, now):
                now = replace(now, prisoner=was.prisoner)
            else:
                row.questioning = codec.dump(report.questioning)
            row.pk, row.era, row.sighting = None, campaign.era, codec.dump(now)
            row.true, row.covered = report.true, sorted(report.covered)
            row.save()
        code = "report-corrected" if tale else "report-withdrawn"
        _log(campaign, act, code, filing.reader, was, now)
        if tell:
            _tell(campaign, filing.reader, code)


def _written(
    campaign: Campaign, reader: int, scouts: tuple[Named, ...], tale: Tale, day: int
) -> Report:
    seen = tale.seen if isinstance(tale.seen, Phantom) else _army(campaign, tale.seen)
    dice, who = Dice(campaign.dice_seed), (seen.domain, *seen.hex, tale.level)
    state, rules = positions(campaign), campaign.rules
    stream = dice.stream(day, "planted", *who)
    report = planted_report(reader, scouts, seen, tale.level, day, state.land, rules, stream)
    realm, armies = (
        Holdings(load_realm(campaign), state.owners),
        {a.serial: a for a in state.armies},
    )
    country = Country(state.land, rules, realm, armies, state.treaties)
    stream = dice.stream(day, "planted-prisoner", reader, *who)
    return with_prisoner(report, seen, tale.answer, country, stream)


def _army(campaign: Campaign, serial: int) -> Army:
    for army in load_armies(campaign, serials=[serial]):
        return army
    raise Refusal("army-gone")


def _keep_waiting(campaign: Campaign, reports: list[Report]) -> None:
    if len(reports) > MOST_WAITING:
        raise Refusal("too-many-conditions", most=MOST_WAITING)
    campaign.planted = codec.dump(reports)
    campaign.save()


def _log(
    campaign: Campaign, act: Act, code: str, reader: int, was: Sighting, now: Sighting | None
) -> None:
    record_edit(campaign, act.actor, code, before=was, after=now, domain=reader)


def _tell(campaign: Campaign, reader: int, code: str) -> None:
    inbox.send([inbox.message(campaign, campaign.domains.get(serial=reader), code)])
