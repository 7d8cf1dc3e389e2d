"""The state of a turn while it is being played."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulebook import codec, marching
from rulebook.armies import Army, Officer
from rulebook.dice import Dice, Stream
from rulebook.events import Aside, Event, Party, Scouted, Tidings
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.realm.lies import Country
from rulebook.realm.money import Purses
from rulebook.realm.prisoners import questioned
from rulebook.realm.state import Holdings
from rulebook.reports import Report, witness
from rulebook.scouting import Roll, favoured, modifiers, roll_scouting, unspent
from rulebook.sharing import for_each_domain, with_allies
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.terms import Quarters, Result
from rulebook.weather import weather_at


class Stray(NamedTuple):
    """An officer whose army is gone. With no captor he goes home."""

    domain: int
    captor: int | None
    officer: Officer


class Board:
    def __init__(self, state: State, rules: Rules, dice: Dice) -> None:
        self.rules = rules
        self.dice = dice
        self.land = state.land
        self.owners = state.owners
        self.day = state.day
        self.weather = state.weather
        self.favours = state.favours
        self.planted = state.planted
        self.treaties = state.treaties
        self.armies: dict[int, Army] = {}
        self._at: defaultdict[Hex, set[int]] = defaultdict(set)
        for army in sorted(state.armies, key=lambda army: army.serial):
            self.put(army)
        self.battles = list(state.battles)
        self.in_battle = {serial for battle in state.battles for serial in battle.armies}
        self.onlookers: set[int] = set()
        """Armies that came upon a battle, and halt for the rest of the turn."""
        self.reports: defaultdict[int, list[Report]] = defaultdict(list)
        """Old and new, by the domain that holds them."""
        for report in state.reports:
            self.reports[report.reader].append(report)
        self.wounded = list(state.wounded)
        self.new_reports: list[Report] = []
        self.events: list[Event] = []
        self.realm = Holdings(state.realm, state.owners)
        self.purses = Purses(state.realm.balances, state.realm.switches.treasury)
        self.gone: dict[int, Army] = {}
        self.strays: list[Stray] = []

    def put(self, army: Army) -> None:
        if was := self.armies.get(army.serial):
            self._at[was.hex].discard(army.serial)
        self.armies[army.serial] = army
        self._at[army.hex].add(army.serial)

    def disband(self, army: Army, captor: int | None = None) -> None:
        """Take it off the map. Its officers go home, or to their captor."""
        self.gone[army.serial] = self.armies.pop(army.serial)
        self._at[self.gone[army.serial].hex].discard(army.serial)
        self.strays += (Stray(army.domain, captor, officer) for officer in army.officers)

    def armies_at(self, place: Hex, quarters: Quarters) -> list[Army]:
        here = (self.armies[serial] for serial in sorted(self._at[place]))
        return [army for army in here if army.quarters is quarters]

    def free_armies_at(self, place: Hex) -> list[Army]:
        """Those in the open that are not in a battle."""
        return [a for a in self.armies_at(place, Quarters.FIELD) if a.serial not in self.in_battle]

    def above_ground(self) -> Iterator[Army]:
        """All but the defenders of dungeons. An army may be changed or disbanded meanwhile."""
        armies = (self.armies.get(serial) for serial in list(self.armies))
        return (army for army in armies if army and army.quarters is not Quarters.LAIR)

    def tell(self, reader: int, kind: str, /, **particulars: Any) -> None:
        """Put a line in a domain's report of the turn. It reads all the particulars."""
        self.events.append(Tidings(self.day, reader, kind, codec.dump(particulars)))

    def tell_gm(self, kind: str, /, calls: bool = False, **particulars: Any) -> None:
        self.events.append(Aside(self.day, kind, codec.dump(particulars), calls))

    def is_stopped(self, serial: int) -> bool:
        return serial in self.in_battle or serial in self.onlookers

    def roll(self, observer: Force, target: Force, stream: Stream) -> Roll:
        found = modifiers(observer, target, self.land, self.owners, self.rules)
        if clouded := weather_at(self.weather, target.hex, self.day, self.rules).scouting:
            found["weather"] = clouded
        if self.favours:
            found |= favoured(self.favours, observer.domain, target.domain, self.day)
            self.favours = unspent(self.favours, observer.domain, target.domain)
        return roll_scouting(found, self.rules, stream)

    def record_roll(
        self, kind: str, observer: Force, target: Force, roll: Roll, stream: Stream, tell: bool
    ) -> None:
        """Log a scouting roll for the GM and, if `tell`, give the observer its report."""
        sighting = asked = None
        if tell and roll.result is not Result.FAILURE:
            report = self._report(kind, observer, target, roll.result, stream)
            self.deliver(*for_each_domain(report, observer))
            sighting, asked = report.sighting, report.questioning
        parties = self._party(observer), self._party(target)
        self.events.append(Scouted(self.day, kind, *parties, roll, sighting, asked))

    def deliver(self, *originals: Report) -> None:
        """One sighting, to those who made it and to their allies."""
        for report in with_allies(originals, self.treaties):
            self.reports[report.reader].append(report)
            self.new_reports.append(report)

    @property
    def country(self) -> Country:
        return Country(self.land, self.rules, self.realm, self.armies, self.treaties)

    def _report(
        self, kind: str, observer: Force, target: Force, result: Result, stream: Stream
    ) -> Report:
        report, troops = witness(observer, target, result, self.day, self.land, self.rules, stream)
        if not self.rules.prisoners.worth_at(report.sighting.level):
            return report
        scouts, trail = observer.largest, target.largest.condition.trail
        own = self.dice.stream(
            self.day, f"{kind}-prisoner", scouts.serial, target.domain, *target.hex
        )
        moving = kind == "meeting" and bool(trail) and trail[-1].day == self.day
        morale = scouts.leader.morale
        return questioned(report, troops, morale, target, self.country, own, on_the_march=moving)

    def _party(self, force: Force) -> Party:
        return Party(
            domain=force.domain,
            armies=tuple(army.named for army in force.armies),
            hex=force.hex,
            men=force.men,
            divisions=sum(len(army.divisions) for army in force.armies),
            heading=marching.heading(force.largest, self.day),
        )
