"""The chronicle's entries for the turns themselves: battles, reports and marches."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import chain
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.models import Event, Turn
from rulebook import codec, events
from rulebook.hexes import Hex
from sunset.knowledge import battles
from sunset.knowledge.chronicle.entries import Entry, Kind, Rows, grouped, link
from sunset.knowledge.chronicle.scouted import Scouting
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import happenings, terms


class Played:
    """`reader` is the person, and `truth` the eyes that he may use: see `opened.widest`."""

    def __init__(
        self, reader: Viewer, truth: Viewer, turns: Mapping[int, Turn], kinds: Set[Kind]
    ) -> None:
        self.reader, self.truth, self.turns, self.kinds = reader, truth, turns, kinds
        self._scouting = Scouting(reader, truth, turns)

    def of(self, numbers: list[int]) -> Iterator[tuple[int, Iterable[Entry]]]:
        """Each turn's entries, which are worded only as far as they are read."""
        told = self._events(numbers) if Kind.ARMIES in self.kinds else {}
        seen = self._scouting.load(numbers) if Kind.REPORTS in self.kinds else {}
        heads = battles.battles(self.truth, *numbers) if Kind.BATTLES in self.kinds else []
        fought = grouped((head.turn, head) for head in heads)
        for number in numbers:
            then = self.truth.at(self.turns[number]) if number else self.truth
            yield (
                number,
                chain(
                    map(self._battle, fought.get(number, ())),
                    self._happenings(then, told.get(number, [])),
                    self._scouting.entries(then, number, seen.get(number, [])),
                    self._marches(then, told.get(number, [])),
                ),
            )

    def _shown(self, serial: int) -> tuple[Banner, ...]:
        """A domain's own chronicle does not say on each line whose it is."""
        return () if self.truth.domain else (self.truth.banners[serial],)

    def _events(self, numbers: list[int]) -> Rows:
        rows = Event.objects.filter(turn__in=[self.turns[n] for n in numbers if n])
        domain = self.truth.domain
        rows = rows.filter(audience=domain.serial) if domain else rows.exclude(audience=None)
        rows = rows.exclude(code=events.Mustered.code).order_by("position")
        found = rows.values_list("turn__number", "code", "particulars")
        return grouped((number, (code, particulars)) for number, code, particulars in found)

    def _battle(self, head: battles.BattleHead) -> Entry:
        if not head.closed:
            outcome = _("It has no result yet.")
        elif head.ending == "void":
            outcome = str(happenings.NOTICES["voided"])
        else:
            outcome = happenings.verdict(head.winner.name if head.winner else None)
        if head.miniatures and not head.at_table:
            outcome = " ".join([outcome, _("It was fought at a table, with miniatures.")])
        what = {"type": capfirst(terms.term(head.type, "battle")), "hex": head.hex}
        where = _("%(type)s in %(hex)s.") % what
        route = "battle" if self.truth is self.reader else "battle-record"
        return Entry(
            Kind.BATTLES,
            head.day,
            f"{where} {outcome}",
            (*head.domains, *head.allies),
            link=link(self.reader, _("See the battle"), route, head.key),
        )

    def _happenings(self, then: Viewer, rows: list[Any]) -> Iterator[Entry]:
        """Not as they happened: which army was met first would tell the enemy's initiative."""
        loaded = (codec.load(events.BY_CODE[c], p) for c, p in rows if c != events.Marched.code)
        found: list[tuple[tuple[int, int, str], Entry]] = []
        for event in loaded:
            if isinstance(event, events.Tidings):
                place, enemy = -len(found), then.banners.get(event.particulars.get("enemy", 0))
                text = happenings.tidings(event, then.setting)
            elif isinstance(event, events.ArmyEvent):
                place, enemy = event.army.serial, None
                text = happenings.army_event(event, then.land)
            elif isinstance(event, events.Encountered):
                place, enemy = event.armies[0].serial, then.banners[event.enemy]
                text = happenings.encounter(event, enemy.name, then.land)
            else:
                continue
            day, shown = then.day_name(event.day), self._shown(event.domain)
            entry = Entry(Kind.ARMIES, day, text, shown, (enemy,))
            found.append(((-event.day, place, text), entry))
        yield from (entry for _place, entry in sorted(found, key=lambda pair: pair[0]))

    def _marches(self, then: Viewer, rows: list[Any]) -> Iterator[Entry]:
        """One for each army. A year has thousands of days' marches, so they are not decoded."""
        marches = grouped((p["army"][0], p) for code, p in rows if code == events.Marched.code)
        for _serial, days in sorted(marches.items()):
            first = days[0]
            way = [first["start"], *chain.from_iterable(day["path"] for day in days)]
            names = [then.land.name(Hex(*place)) for place in way]
            said = {"army": first["army"][1], "start": names[0], "end": names[-1]}
            if len(way) > 1:
                yield Entry(
                    Kind.ARMIES,
                    then.day_name(days[-1]["day"]),
                    _("“%(army)s” marched from %(start)s to %(end)s.") % said,
                    self._shown(first["domain"]),
                    details=(" → ".join(names),) if len(way) > 2 else (),
                )
