"""Armies, maps and loaded dice for the rule tests.

An army's domain is the tens digit of its serial: 11 and 12 are red, 21 is blue, 31 is green.
Unless a test says otherwise, an army is one platoon of 30 foot that makes 24 miles a day.
"""

from dataclasses import replace
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st

from rulebook.armies import Army, Division, Officer, Unit
from rulebook.dice import Dice, Stream
from rulebook.events import DomainEvent, Met, Mustered
from rulebook.forces import Force
from rulebook.hexes import Hex, Region
from rulebook.hexmap import HexMap
from rulebook.routes import plan_march
from rulebook.state import State
from rulebook.tables import rules_for
from rulebook.terms import MarchPace, Role, Stance, TurnPace
from rulebook.turn import play_turn

RULES = rules_for()
RED, BLUE, GREEN, GREY = 1, 2, 3, 4
SUNDAY, MONDAY, SATURDAY = 1, 2, 7
OFFENSIVE, DEFENSIVE, EVASIVE = Stance.OFFENSIVE, Stance.DEFENSIVE, Stance.EVASIVE
FORCED = MarchPace.FORCED

FOOT = "human-light-infantry"
HORSE = "human-light-cavalry"
MAKING = {12: "human-heavy-infantry", 18: "human-crossbowman", 24: FOOT, 48: HORSE}
"""A troop type for each number of miles a day."""

TERRAINS = [
    *("grassland", "scrubland", "barrens", "desert", "hills"),
    *("forest", "jungle", "mountains", "swamp"),
]

# What 2d6 must show for two small armies in one hex of grassland, where the modifiers come to +1.
SEES, MISSES = 7, 3


def quick(examples=50):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@cache
def plain(terrain="grassland", columns=40, rows=40):
    return HexMap(columns, rows, (terrain,) * (columns * rows))


GRASS = plain()


def painted(land, terrain_by_hex):
    terrain = (terrain_by_hex.get(place, land.terrain_at(place)) for place in land.hexes())
    return replace(land, terrain=tuple(terrain))


def at(row):
    """A hex of column 1, along which most of the tests march."""
    return Hex(1, row)


def centre(a, b):
    return Hex.from_axial(4 * a, 4 * b)


HOME = Region(4, 2)
"""A region with land for four regions around it on `GRASS`."""


def away(regions):
    """The centre of the region that many to the south of `HOME`."""
    return centre(HOME.a, HOME.b + regions)


def roles(text):
    """`"v mr -"` is a vanguard, a division with the other two roles, and one with none."""
    letters = {"v": Role.VANGUARD, "m": Role.MAIN, "r": Role.REAR}
    return [frozenset(letters[c] for c in word.strip("-")) for word in text.split()]


_MARCHING_ORDERS = {1: "vmr", 2: "v mr", 3: "v m r", 4: "v m m r", 6: "v v m m r r"}


def officer(serial, leadership=4, strategy=0):
    return Officer(serial, f"Officer {serial}", leadership, strategy, 0)


def army(
    serial,
    place,
    stance=DEFENSIVE,
    *,
    troops=FOOT,
    units=1,
    men=30,
    divisions=1,
    strategy=0,
    leadership=4,
    staff=0,
):
    """`units` is a count for each division, of `men` each. The leader commands the first."""
    base = serial * 100_000
    leader = officer(base + 90_000, leadership, strategy)
    kinds = [troops] * units if isinstance(troops, str) else troops
    parts = tuple(
        Division(
            base + 80_000 + index,
            f"Division {index + 1} of {serial}",
            officer(leader.serial + index) if index else leader,
            held,
            tuple(Unit(base + index * len(kinds) + n, kind, men) for n, kind in enumerate(kinds)),
        )
        for index, held in enumerate(roles(_MARCHING_ORDERS[divisions]))
    )
    riders = tuple(officer(base + 95_000 + index) for index in range(staff))
    return Army(serial, serial // 10, f"Army {serial}", place, stance, leader, parts, riders)


def sent(who, *waypoints, land=GRASS, **terms):
    """The army with an order to march, whose other fields are `terms`."""
    return replace(who, order=replace(plan_march(who.hex, waypoints, land, RULES), **terms))


def tired(who, **condition):
    return replace(who, condition=replace(who.condition, **condition))


def force(*armies, rules=RULES):
    return Force.of(armies, rules)


def world(*armies, day=SUNDAY, land=GRASS, **rest):
    return State(day, land, armies, **rest)


def changed(state, *armies):
    """The state with these armies added, or put in place of those with their serials."""
    by_serial = {each.serial: each for each in (*state.armies, *armies)}
    return replace(state, armies=tuple(by_serial.values()))


class _LoadedStream(Stream):
    def __init__(self, faces, fair):
        self._faces, self._fair = list(faces), fair

    def roll(self, sides):
        return self._faces.pop(0) if self._faces else self._fair.roll(sides)


class LoadedDice(Dice):
    """Dice that are fair wherever they are not loaded.

    `meeting` and `weekly` give the sum of a scouting roll's 2d6: one for everybody, or by the
    observer's domain, or by (observer, target). `initiative` gives each army's faces in order.
    """

    def __init__(self, meeting=None, weekly=None, initiative=None, seed="loaded"):
        super().__init__(seed)
        self._sums = {"meeting": meeting, "weekly": weekly}
        self._initiative = initiative or {}

    def stream(self, day, purpose, *who):
        fair = super().stream(day, purpose, *who)
        if purpose == "initiative":
            return _LoadedStream(self._initiative.get(who[0], ()), fair)
        total = self._sums.get(purpose)
        if isinstance(total, dict):
            pair = who[2:4] if purpose == "meeting" else (who[0], who[3])
            total = total.get(pair, total.get(pair[0]))
        return fair if total is None else _LoadedStream((total // 2, total - total // 2), fair)


def play_week(state, dice=None, rules=RULES):
    return play_turn(state, TurnPace.WEEKLY, rules, dice or Dice("fair"))


def play_day(state, dice=None, rules=RULES):
    return play_turn(state, TurnPace.DAILY, rules, dice or Dice("fair"))


def find(outcome, serial):
    return next(each for each in outcome.state.armies if each.serial == serial)


def events_of(outcome, kind):
    return [event for event in outcome.events if isinstance(event, kind)]


def meetings(outcome):
    return [event.meeting for event in events_of(outcome, Met)]


def side_of(meeting, domain):
    return next(side for side in meeting.sides if side.domain == domain)


def sightings(outcome, domain):
    return [report.sighting for report in outcome.new_reports if report.reader == domain]


def told(outcome, domain):
    """A domain's own events, without the muster that ends every turn."""
    own = (event for event in events_of(outcome, DomainEvent) if event.domain == domain)
    return [event for event in own if not isinstance(event, Mustered)]


def hexes(columns, rows):
    return st.builds(Hex, st.integers(*columns), st.integers(*rows))


@st.composite
def marchers(draw, serials, places, stances=tuple(Stance), land=GRASS):
    """An army for each serial, somewhere in `places`, with any kind of order or none."""
    return [
        sent(
            army(
                serial,
                draw(places),
                draw(st.sampled_from(stances)),
                troops=draw(st.sampled_from(list(MAKING.values()))),
                units=draw(st.sampled_from([1, 2, 8])),
                divisions=draw(st.integers(1, 3)),
                strategy=draw(st.integers(-1, 1)),
            ),
            *draw(st.lists(places, max_size=3)),
            land=land,
            pace=draw(st.sampled_from(MarchPace)),
            start_day=draw(st.sampled_from([0, 0, 3, 6])),
            halt_on_sighting=draw(st.booleans()),
        )
        for serial in serials
    ]
