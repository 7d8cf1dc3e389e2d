"""What scouts bring home. True and false reports go through one function, so they look alike."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook import marching
from rulebook.armies import Army, Named
from rulebook.bands import look_up, spans
from rulebook.dice import Stream
from rulebook.forces import Force
from rulebook.hexes import Hex, Region
from rulebook.hexmap import HexMap
from rulebook.scouting import hexes_apart
from rulebook.tables import Rules
from rulebook.terms import COMPASS, Heading, Result
from rulebook.testimony import Prisoner, Questioning, Troops
from rulebook.troops import round_half_up

_TRIES_AT_A_LIE = 30


class SeenUnit(NamedTuple):
    type: str = ""
    men: int = 0


@dataclass(frozen=True, slots=True)
class Sighting:
    """All that a player reads in a report. What its level does not tell is left empty."""

    day: int
    scouts: tuple[Named, ...]
    """The reader's own armies that made it."""
    domain: int
    level: int
    least_men: int
    most_men: int | None
    region: Region
    vagueness: int
    """The force is within this many regions of `region`."""
    hex: Hex | None
    heading: Heading | None
    divisions: int | None
    units: tuple[tuple[SeenUnit, ...], ...]
    """Division by division, sorted, so that their order cannot link two reports."""
    source: int | None = None
    """The domain that shared or passed it. Such a copy names no scouts."""
    prisoner: Prisoner | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """A sighting, with what only the GM may know about it."""

    reader: int
    sighting: Sighting
    true: bool
    covered: frozenset[int]
    """The serials of the units seen, so that splitting an army does not shake off its watchers."""
    questioning: Questioning | None = None


@dataclass(frozen=True, slots=True)
class _Subject:
    """What a report describes: the real force, or one that the scouts imagined."""

    region: Region
    heading: Heading
    divisions: tuple[tuple[SeenUnit, ...], ...]

    @property
    def men(self) -> int:
        return sum(unit.men for division in self.divisions for unit in division)


def write_report(
    observer: Force,
    target: Force,
    result: Result,
    day: int,
    land: HexMap,
    rules: Rules,
    stream: Stream,
) -> Report | None:
    """The report that a roll brings: none on a failure, a false one on a catastrophe."""
    if result is Result.FAILURE:
        return None
    return witness(observer, target, result, day, land, rules, stream)[0]


def witness(
    observer: Force,
    target: Force,
    result: Result,
    day: int,
    land: HexMap,
    rules: Rules,
    stream: Stream,
) -> tuple[Report, Troops]:
    """The report of any roll but a failure, and the troops, real or imagined, that it blurs."""
    nearness = _nearness(observer, target, rules)
    level = rules.reports.levels[nearness][result if result.sees else Result.MARGINAL]
    real = _Subject(
        target.region,
        marching.heading(target.largest, day),
        tuple(
            tuple(SeenUnit(unit.type, unit.men) for unit in division.units)
            for army in target.armies
            for division in army.divisions
        ),
    )

    def describe(subject: _Subject) -> Sighting:
        return _describe(subject, observer, target, level, day, land, rules, stream)

    truth = describe(real)
    if result.sees:
        report = Report(observer.domain, truth, true=True, covered=target.unit_serials)
        return report, real.divisions
    for _ in range(_TRIES_AT_A_LIE):
        subject = _imagine(real, observer, nearness, land, rules, stream)
        lie = describe(subject)
        wrong_place = lie.region.distance(real.region) > lie.vagueness
        if wrong_place or replace(lie, region=truth.region) != truth:
            break
    else:  # On a small map every vague area holds the truth, and only the size can be wrong.
        lie, subject = _in_another_band(truth, rules), real
    return Report(observer.domain, lie, true=False, covered=frozenset()), subject.divisions


def alarms(sighting: Sighting, army: Army, rules: Rules) -> bool:
    """Whether the report stops an army that halts on a sighting.

    Only what the player can read counts. Were it the truth, a halt would give away where in a
    vague area the enemy is, or that the report is false.
    """
    if sighting.vagueness and all(scout.serial != army.serial for scout in sighting.scouts):
        return False
    if sighting.level < min(rules.reports.levels["near"].values()):
        return False  # So poor a report comes only from far away, as the player can work out.
    reach = rules.marching.halt_regions + sighting.vagueness
    return army.hex.region.distance(sighting.region) <= reach


def _nearness(observer: Force, target: Force, rules: Rules) -> str:
    hexes = hexes_apart(observer, target)
    if hexes <= 1:
        return "region" if hexes else "hex"
    return _nearness_of_region(observer.region.distance(target.region), rules)


def _nearness_of_region(regions: int, rules: Rules) -> str:
    if regions == 0:
        return "region"
    return "near" if regions <= rules.reports.near_regions else "far"


def _describe(
    subject: _Subject,
    observer: Force,
    target: Force,
    level: int,
    day: int,
    land: HexMap,
    rules: Rules,
    stream: Stream,
) -> Sighting:
    table, tells, men = rules.reports, rules.reports.tells, subject.men
    vagueness = table.vagueness[level - 1] if level <= len(table.vagueness) else 0
    centres = [
        region
        for region in subject.region.within(vagueness)
        if region != subject.region and region in land.land_regions
    ]
    least, most = next(
        (least, most)
        for least, most, _ in spans(rules.scouting.size, start=1)
        if most is None or men <= most
    )

    def blurred(unit: SeenUnit) -> SeenUnit:
        return SeenUnit(
            unit.type if level >= tells.types else "", unit.men if level >= tells.men else 0
        )

    # A force imagined in another region must not be given the real one's hex.
    place = target.hex
    if level >= tells.hex and subject.region != target.region:
        place = stream.pick(land.land_in(subject.region))
    told = subject.divisions if level >= tells.units else ()
    units = (tuple(sorted(map(blurred, division))) for division in told)
    return Sighting(
        day=day,
        scouts=tuple(army.named for army in observer.armies),
        domain=target.domain,
        level=level,
        least_men=least,
        most_men=most,
        region=stream.pick(centres) if centres else subject.region,
        vagueness=vagueness,
        hex=place if level >= tells.hex else None,
        heading=subject.heading if level >= tells.heading else None,
        divisions=len(subject.divisions) if level >= tells.divisions else None,
        units=tuple(sorted(units, key=lambda division: (-len(division), division))),
    )


def _in_another_band(sighting: Sighting, rules: Rules) -> Sighting:
    """One size band larger if there is one, since a smaller force might be out of range."""
    bands = [(least, most) for least, most, _ in spans(rules.scouting.size, start=1)]
    index = bands.index((sighting.least_men, sighting.most_men))
    least, most = bands[index + 1 if index + 1 < len(bands) else index - 1]
    return replace(sighting, least_men=least, most_men=most)


def _imagine(
    real: _Subject, observer: Force, nearness: str, land: HexMap, rules: Rules, stream: Stream
) -> _Subject:
    """A force that these scouts could have seen with a marginal roll, as near as the real one."""
    table = rules.reports
    units = [unit for division in real.divisions for unit in division]
    count = max(1, round_half_up(len(units) * stream.pick(table.false_sizes)))
    most_divisions = max(rules.officers.leadership.default, len(real.divisions) + 1)
    divisions: list[list[SeenUnit]] = [[] for _ in range(stream.roll(min(count, most_divisions)))]
    for index in range(count):
        division = divisions[index] if index < len(divisions) else stream.pick(divisions)
        division.append(stream.pick(units))
    still = stream.roll(table.false_still_one_in) == 1
    imagined = _Subject(
        real.region,
        Heading.STILL if still else stream.pick(COMPASS),
        tuple(map(tuple, divisions)),
    )
    if nearness in ("hex", "region"):
        return imagined
    places = [
        region
        for region in observer.region.within(look_up(rules.scouting.range, imagined.men))
        if _nearness_of_region(observer.region.distance(region), rules) == nearness
        and region in land.land_regions
    ]
    if not places:  # So small a force could not be seen from here.
        return replace(imagined, divisions=real.divisions)
    return replace(imagined, region=stream.pick(places))
