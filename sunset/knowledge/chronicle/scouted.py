"""The chronicle's entries for scouting reports."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from armies.models import Report
from campaign.models import Event, Turn
from rulebook import codec
from rulebook.armies import Named
from rulebook.events import Party, Scouted
from rulebook.realm.prisoner_table import Answer
from rulebook.reports import Sighting
from rulebook.terms import Result
from rulebook.testimony import Questioning
from sunset.knowledge.chronicle.entries import Entry, Kind, Rows, grouped, link
from sunset.knowledge.prisoners import questioning
from sunset.knowledge.reports import describe, testimony
from sunset.knowledge.viewer import Viewer
from sunset.words import sightings, terms


class Scouting:
    """A year has tens of thousands of reports but few phrases, so each is worded only once."""

    def __init__(self, reader: Viewer, truth: Viewer, turns: Mapping[int, Turn]) -> None:
        self.reader, self.truth, self.turns = reader, truth, turns
        self._headlines: dict[object, str] = {}
        self._details: dict[object, list[str]] = {}
        self._day = cache(truth.day_name)
        self._scouts, self._force = cache(_scouts), cache(_force)
        self._passed_on = _("Passed on by “%(name)s”")
        self._in_truth = _("In truth, in %(hex)s: %(force)s")
        self._false, self._on_map = _("false report"), _("On the map")
        self._lied = _("prisoner's lie")

    def load(self, numbers: list[int]) -> Rows:
        """Whether a report is false, and what was there, is read only by those who may know."""
        rows = Report.objects.filter(reader__campaign=self.truth.campaign, turn__in=numbers)
        rows = rows.order_by("-day", "reader__serial", "position")
        columns = ("turn", "reader__serial", "position", "sighting")
        if self.truth.domain:
            own = rows.filter(reader=self.truth.domain).values_list(*columns)
            return grouped((turn, (*rest, None, None)) for turn, *rest in own)
        every = list(rows.values_list(*columns, "questioning", "true"))
        behind = self._blunders({row[0] for row in every if not row[-1]})
        return grouped(
            (turn, (who, place, seen, asked, None if true else behind.get((who, seen["day"]), [])))
            for turn, who, place, seen, asked, true in every
        )

    def entries(self, then: Viewer, turn: int, rows: list[Any]) -> Iterator[Entry]:
        own = self.reader.domain.serial if self.reader.domain else None
        for reader, position, stored, asked, blunders in rows:
            seen = codec.load(Sighting, stored)
            details, mark = [*self._facts(then, seen)], ""
            if said := testimony(then, seen):
                details.append(said.text)
            if asked and asked["answer"] == Answer.LIE:
                behind = questioning(then, seen, codec.load(Questioning, asked))
                details, mark = [*details, behind.lie if behind else ""], self._lied
            details += self._scouts(seen.scouts)
            source = then.banners[seen.source] if seen.source else None
            if source:
                details.append(self._passed_on % {"name": source.name})
            for told, target in blunders or ():
                if told == stored:
                    force = codec.load(Party, target)
                    place = then.land.name(force.hex)
                    words = self._force(force.armies, force.men, force.divisions)
                    details.append(self._in_truth % {"hex": place, "force": words})
            on_map = None
            if reader == own:
                key = then.key("report", reader, turn, position)
                on_map = link(self.reader, self._on_map, "report", turn, key)
            yield Entry(
                Kind.REPORTS,
                self._day(seen.day),
                self._headline(then, seen),
                () if then.domain else (then.banners[reader],),
                (then.banners[seen.domain], source),
                tuple(details),
                mark=mark if blunders is None else self._false,
                link=on_map,
            )

    def _blunders(self, numbers: set[int]) -> Rows:
        """What each roll that gave a false report told, and of what force, by reader and day."""
        rolls = Event.objects.filter(
            turn__in=[self.turns[n] for n in numbers if n],
            code=Scouted.code,
            particulars__roll__result=Result.CATASTROPHE.value,
        )
        return grouped(
            ((roll["observer"]["domain"], told["day"]), (told, roll["target"]))
            for roll in rolls.order_by("position").values_list("particulars", flat=True)
            if (told := roll["sighting"])
        )

    def _headline(self, then: Viewer, seen: Sighting) -> str:
        on = (then.past or then.campaign).map_version
        key = (on, seen.domain, seen.hex, seen.region, seen.vagueness)
        if key not in self._headlines:
            report = describe(then, seen, seen.day, 0, "")
            said = {"domain": report.domain.name, "place": report.place}
            self._headlines[key] = _("Troops of “%(domain)s” reported %(place)s.") % said
        return self._headlines[key]

    def _facts(self, then: Viewer, seen: Sighting) -> list[str]:
        # Troops are named by the rules of their turn.
        troops = (then.past, seen.units) if seen.units else None
        key = (seen.least_men, seen.most_men, seen.divisions, seen.heading, troops)
        if key not in self._details:
            divisions = (sightings.division(units, then.rules) for units in seen.units)
            self._details[key] = [
                capfirst(", ".join(sightings.facts(seen))) or "",
                *(f"{number}. {words}" for number, words in enumerate(divisions, start=1)),
            ]
        return self._details[key]


def _scouts(armies: tuple[Named, ...]) -> list[str]:
    names = terms.quoted(army.name for army in armies)
    return [_("Seen by the scouts of %(armies)s") % {"armies": names}] if names else []


def _force(armies: tuple[Named, ...], men: int, divisions: int) -> str:
    names = terms.quoted(army.name for army in armies)
    return ", ".join((names, terms.men(men), sightings.divisions(divisions)))
