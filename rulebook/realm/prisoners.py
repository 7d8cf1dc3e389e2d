"""Questioning a prisoner. True, false and planted reports all get theirs here."""

from collections import Counter
from dataclasses import replace

from rulebook.armies import Army
from rulebook.bands import look_up
from rulebook.days import WEEK, is_saturday
from rulebook.dice import Stream
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.realm.camps import Camp
from rulebook.realm.lies import Country, Liar, reshaped
from rulebook.realm.prisoner_table import WORTHS, Answer
from rulebook.reports import Report, Sighting
from rulebook.tables import Rules
from rulebook.testimony import Prisoner, Questioning, Topic, Troops

_TRIES_AT_A_LIE = 8
_THINGS_TOLD = {Answer.LIE: 1, Answer.NOTHING: 0, Answer.ONE: 1, Answer.TWO: 2, Answer.ALL: None}


def roll_questioning(worth: int, morale: int, country: Country, stream: Stream) -> Questioning:
    """`morale` is the modifier of the leader whose scouts took him."""
    table, topics = country.rules.prisoners, _topics(country)
    knows: list[Topic] = []
    for _ in range(stream.roll(table.knows_die)):
        # A repeat that would run off the table is rolled again.
        if left := [topic for topic in topics if worth + knows.count(topic) <= len(WORTHS)]:
            knows.append(stream.pick(left))
    dice = tuple(stream.roll(table.die) for _ in range(table.dice))
    return Questioning(tuple(knows), dice, morale, look_up(table.answers, sum(dice) + morale))


def questioned(
    report: Report,
    troops: Troops,
    morale: int,
    target: Force,
    country: Country,
    stream: Stream,
    *,
    on_the_march: bool = False,
    answer: Answer | None = None,
    model: Force | None = None,
) -> Report:
    """The report, whose level must bring a prisoner, with what he says.

    `troops` are those that it describes. A meeting `on_the_march` comes before that day's check of
    supply. The GM may choose the `answer`; a force that he invented borrows a `model`'s officers.
    """
    seen = report.sighting
    worth = country.rules.prisoners.worth_at(seen.level)
    asked = roll_questioning(worth, morale, country, stream)
    if answer:
        asked = replace(asked, dice=(), modifier=0, answer=answer)
    things = Counter(asked.knows[: _THINGS_TOLD[asked.answer]])
    columns = {topic: worth + times - 1 for topic, times in things.items()}
    said = Prisoner(worth)
    if columns:
        army, camp = target.largest, Camp.of(model or target)
        liar = Liar(country, seen, army, _checked_at(army, seen.day, on_the_march), stream)
        if not report.true:
            camp = _imagined(camp, troops, list(columns), liar, invented=model is not None)
        said = camp.told(worth, columns)
        if report.true and asked.answer is Answer.LIE:
            said, truth = _lie(camp, worth, asked.knows[0], liar)
            asked = replace(asked, truth=truth)
    return replace(report, sighting=replace(seen, prisoner=said), questioning=asked)


def as_of(day: int, planted: Report, rules: Rules) -> Report:
    """A planted report on the day that it arrives, with the kind of prisoner that others have."""
    prisoner, asked = planted.sighting.prisoner, planted.questioning
    worth = rules.prisoners.worth_at(planted.sighting.level)
    if worth != (prisoner.worth if prisoner else 0):  # The rules have changed since.
        prisoner, asked = Prisoner(worth) if worth else None, None
    sighting = replace(planted.sighting, day=day, prisoner=prisoner)
    return replace(planted, sighting=sighting, questioning=asked)


def still_fits(was: Sighting, now: Sighting) -> bool:
    """Whether what one report's prisoner said could stand in its correction."""
    said = was.prisoner
    if (was.level, was.domain) != (now.level, now.domain):
        return False
    if said is None:
        return True
    counted = (said.officers, said.morale, said.stance)
    of_its_parts = said.troops or any(each and each.column > 1 for each in counted)
    of_its_place = said.supply or (said.troops and said.troops.goal)
    same_parts = (was.least_men, was.divisions, was.units) == (
        now.least_men,
        now.divisions,
        now.units,
    )
    same_place = (was.region, was.hex) == (now.region, now.hex)
    return (same_parts or not of_its_parts) and (same_place or not of_its_place)


def _topics(country: Country) -> list[Topic]:
    supply = country.realm.switches.supply
    return [topic for topic in Topic if supply or topic is not Topic.SUPPLY]


def _lie(camp: Camp, worth: int, first: Topic, liar: Liar) -> tuple[Prisoner, Prisoner]:
    """The lie and the truth. Where no lie would convince, he turns to the next topic."""
    for topic in sorted(_topics(liar.country), key=lambda topic: (topic < first, topic)):
        truth = camp.told(worth, {topic: worth})
        for _ in range(_TRIES_AT_A_LIE):
            if (lie := liar.twisted(camp, topic).told(worth, {topic: worth})) != truth:
                return lie, truth
    raise AssertionError("there is always another stance")


def _imagined(camp: Camp, troops: Troops, topics: list[Topic], liar: Liar, invented: bool) -> Camp:
    """The camp of a force that is not as its report has it."""
    camp = reshaped(camp, troops, liar.country.rules)
    for topic in topics:
        if topic is Topic.TROOPS:
            camp = liar.marching(camp)
        elif topic is Topic.SUPPLY and invented:
            camp = replace(camp, rations=liar.fed_from(liar.known_bases))
        else:
            camp = liar.twisted(camp, topic)
    return camp


def _checked_at(army: Army, day: int, on_the_march: bool) -> Hex:
    days = range(day - on_the_march, day - WEEK - 1, -1)
    checked = next(filter(is_saturday, days))
    return next((left.hex for left in army.condition.trail if left.day > checked), army.hex)
