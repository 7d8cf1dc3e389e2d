"""The state of a turn while it is being played."""

from collections import defaultdict

from rulebook import marching
from rulebook.armies import Army
from rulebook.dice import Dice, Stream
from rulebook.events import Event, Party, Scouted
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.reports import Report, write_report
from rulebook.scouting import Roll, favoured, modifiers, roll_scouting
from rulebook.sharing import for_each_domain, with_allies
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.weather import weather_at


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

    def put(self, army: Army) -> None:
        if was := self.armies.get(army.serial):
            self._at[was.hex].discard(army.serial)
        self.armies[army.serial] = army
        self._at[army.hex].add(army.serial)

    def free_armies_at(self, place: Hex) -> list[Army]:
        """Those that are not in a battle."""
        return [self.armies[serial] for serial in sorted(self._at[place] - self.in_battle)]

    def is_stopped(self, serial: int) -> bool:
        return serial in self.in_battle or serial in self.onlookers

    def roll(self, observer: Force, target: Force, stream: Stream) -> Roll:
        found = modifiers(observer, target, self.land, self.owners, self.rules)
        if clouded := weather_at(self.weather, target.hex, self.day, self.rules).scouting:
            found["weather"] = clouded
        if self.favours:
            found |= favoured(self.favours, observer.domain, target.domain, self.day)
        return roll_scouting(found, self.rules, stream)

    def record_roll(
        self, kind: str, observer: Force, target: Force, roll: Roll, stream: Stream, tell: bool
    ) -> None:
        """Log a scouting roll for the GM and, if `tell`, give the observer its report."""
        report = None
        if tell:
            report = write_report(
                observer, target, roll.result, self.day, self.land, self.rules, stream
            )
        if report:
            self.deliver(*for_each_domain(report, observer))
        sighting = report.sighting if report else None
        parties = self._party(observer), self._party(target)
        self.events.append(Scouted(self.day, kind, *parties, roll, sighting))

    def deliver(self, *originals: Report) -> None:
        """One sighting, to those who made it and to their allies."""
        for report in with_allies(originals, self.treaties):
            self.reports[report.reader].append(report)
            self.new_reports.append(report)

    def _party(self, force: Force) -> Party:
        return Party(
            domain=force.domain,
            armies=tuple(army.named for army in force.armies),
            hex=force.hex,
            men=force.men,
            divisions=sum(len(army.divisions) for army in force.armies),
            heading=marching.heading(force.largest, self.day),
        )
