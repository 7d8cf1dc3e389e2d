"""Reports that the GM writes. The scouts' own function words them, so they look like any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.armies import Army, Division, Named, Officer, Unit
from rulebook.dice import Stream
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.realm.camps import Camp
from rulebook.realm.lies import Country
from rulebook.realm.prisoner_table import Answer
from rulebook.realm.prisoners import questioned
from rulebook.refusal import Refusal
from rulebook.reports import Report, write_report
from rulebook.roles import EVERY_ROLE
from rulebook.tables import Rules
from rulebook.terms import Heading, Result, Stance


@dataclass(frozen=True)
class Phantom:
    """A force that exists only in a report."""

    domain: int
    hex: Hex
    heading: Heading
    divisions: int
    troops: Sequence[tuple[str, int]]
    """Each type, with its number of full units."""


def planted_report(
    reader: int,
    scouts: tuple[Named, ...],
    seen: Army | Phantom,
    level: int,
    day: int,
    land: HexMap,
    rules: Rules,
    stream: Stream,
) -> Report:
    """What `scouts` would tell of a force at a level of detail. Only a real army's is true."""
    if seen.domain == reader:
        raise Refusal("report-of-oneself")
    if not land.is_land(seen.hex):
        raise Refusal("water", hex=land.name(seen.hex))
    levels = {nearness: {Result.MAJOR: level} for nearness in rules.reports.levels}
    rules = replace(rules, reports=replace(rules.reports, levels=levels))
    target = Force.of([seen if isinstance(seen, Army) else _army(seen, rules)], rules)
    # With the level given, it does not matter where the observer stands.
    report = write_report(target, target, Result.MAJOR, day, land, rules, stream)
    assert report is not None
    report = replace(report, reader=reader, sighting=replace(report.sighting, scouts=scouts))
    if isinstance(seen, Army):
        return report
    sighting = replace(report.sighting, heading=report.sighting.heading and seen.heading)
    return replace(report, sighting=sighting, true=False, covered=frozenset())


def with_prisoner(
    report: Report, seen: Army | Phantom, answer: Answer | None, country: Country, stream: Stream
) -> Report:
    """A planted report with the prisoner that its level brings. With no `answer`, it is rolled."""
    rules, armies = country.rules, country.armies
    if not rules.prisoners.worth_at(report.sighting.level):
        return report
    scouts = (armies[each.serial] for each in report.sighting.scouts if each.serial in armies)
    morale = next((army.leader.morale for army in scouts), rules.officers.morale.default)
    target, model = Force.of([seen if isinstance(seen, Army) else _army(seen, rules)], rules), None
    if isinstance(seen, Phantom):
        kin = (army for army in armies.values() if army.domain == seen.domain)
        nearest = min(kin, key=lambda army: army.hex.distance(seen.hex), default=target.largest)
        model = Force.of([nearest], rules)
    troops = Camp.of(target).troops
    return questioned(report, troops, morale, target, country, stream, answer=answer, model=model)


def _army(phantom: Phantom, rules: Rules) -> Army:
    units = [
        Unit(0, kind, rules.full_unit(kind)) for kind, count in phantom.troops for _ in range(count)
    ]
    if len(units) < phantom.divisions:
        raise Refusal("fewer-units-than-divisions")
    officer, count = Officer.deputy(0, rules), phantom.divisions
    divisions = tuple(
        Division(0, "", officer, EVERY_ROLE, tuple(units[first::count])) for first in range(count)
    )
    return Army(0, phantom.domain, "", phantom.hex, Stance.DEFENSIVE, officer, divisions)
