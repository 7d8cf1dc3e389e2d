"""Real armies brought to battle: chosen ones, and any at all for the properties."""

from dataclasses import dataclass, replace
from itertools import count

from hypothesis import strategies as st

from rulebook.armies import Army, Division, Officer, Unit
from rulebook.battle.checks import check
from rulebook.battle.field import Field
from rulebook.battle.machine import Machine
from rulebook.battle.setup import Edge, Setup, set_up, staged
from rulebook.battle.tactics import Tactician
from rulebook.meetings import Meeting
from rulebook.plans import Commit, Mark, Plan, Sacrifice, Share, Weight
from rulebook.tables import Rules
from rulebook.terms import OPEN_FIELD, BattleType, Stance
from tests.rulebook.battle.staging import ACKS, SL
from tests.rulebook.builders import GRASS, HOME, TERRAINS, centre, roles, world

HERE = centre(HOME.a, HOME.b)
BATTLES = [kind for kind in OPEN_FIELD if kind is not BattleType.NO_BATTLE]

SPEARS, BOWS, LEVY = "human-heavy-infantry", "human-bowman", "human-untrained-levy"
CROSSBOWS, SKIRMISHERS = "human-crossbowman", "human-light-infantry"
KNIGHTS, RIDERS = "human-heavy-cavalry", "human-light-cavalry"

_ROLES = {1: "vmr", 2: "v mr", 3: "v m r", 4: "v m m r", 6: "v v m m r r"}


def host(serial, *divisions, ratings=(), staff=(), rules=SL):
    """An army of the domain `serial // 10`, whose first division the leader commands.

    A division is a list of types, or of (type, men). `ratings` and `staff` are lists of
    (leadership, strategy, morale), the first for the commanders in order.
    """
    serials = count(serial * 1000)

    def officer(rating):
        number = next(serials)
        return Officer(number, f"Officer {number}", *rating)

    def unit(kind):
        kind, men = (kind, rules.full_unit(kind)) if isinstance(kind, str) else kind
        return Unit(next(serials), kind, men)

    ratings = [*ratings, *[(4, 0, 0)] * len(divisions)]
    parts = tuple(
        Division(next(serials), f"Division {n}", officer(ratings[n]), held, tuple(map(unit, units)))
        for n, (units, held) in enumerate(
            zip(divisions, roles(_ROLES[len(divisions)]), strict=True)
        )
    )
    name, riders = f"Army {serial}", tuple(map(officer, staff))
    return Army(
        serial, serial // 10, name, HERE, Stance.DEFENSIVE, parts[0].commander, parts, riders
    )


@dataclass(frozen=True, repr=False)
class Clash:
    armies: tuple[Army, ...]
    meeting: Meeting
    setup: Setup
    rules: Rules
    plans: tuple[Plan, Plan]

    def __repr__(self):
        return f"Clash({self.rules.preset}, {self.setup}, {self.plans})"

    def field(self, key="key", logged=True):
        return Field(self.setup, self.rules, key, logged)

    def fight(self, key="key", logged=True):
        """The field after the plans have fought, and their answers, each of which is checked."""
        field, record = self.field(key, logged), []
        machine, tacticians = Machine(field), [Tactician(plan) for plan in self.plans]
        while machine.questions:
            answers = [tacticians[asked.side].answer(field, asked) for asked in machine.questions]
            for asked, answer in zip(machine.questions, answers, strict=True):
                check(field, asked, answer)
            record.append(answers)
            machine.answer(answers)
        return field, record

    def state(self, *others, **rest):
        return world(*self.armies, *others, day=8, land=GRASS, battles=(self.meeting,), **rest)


def clash(red, blue, kind="pitched-battle", rules=SL, plans=None, terrain="grassland", **terms):
    """Two armies, or two lists of them, that meet on day 3. Red is the aware or offensive side."""
    red, blue = ([side] if isinstance(side, Army) else side for side in (red, blue))
    meeting = replace(staged(red, blue, BattleType(kind), rules), day=3)
    setup = set_up(meeting, {army.serial: army for army in red + blue}, terrain, rules, **terms)
    return Clash((*red, *blue), meeting, setup, rules, plans or (Plan(), Plan()))


_ratings = st.tuples(st.integers(1, 8), st.integers(-3, 6), st.integers(-4, 6))
_types = st.sampled_from([SPEARS, SKIRMISHERS, RIDERS, BOWS, LEVY]) | st.sampled_from([*SL.troops])


@st.composite
def _armies(draw, serial):
    def unit():
        kind = draw(_types)
        return kind, max(1, SL.full_unit(kind) - draw(st.sampled_from([0, 0, 0, 7, 14, 28, 29])))

    sizes = [draw(st.integers(1, 5)) for _ in range(draw(st.sampled_from([*_ROLES])))]
    return host(
        serial,
        *([unit() for _ in range(size)] for size in sizes),
        ratings=[draw(_ratings) for _ in sizes],
        staff=draw(st.lists(_ratings, max_size=2)),
    )


def _plans(armies):
    serials = st.sampled_from([d.serial for army in armies for d in army.divisions])
    posts = st.dictionaries(serials, st.integers(0, 3)).map(lambda posts: tuple(posts.items()))
    return st.just(Plan()) | st.builds(
        Plan,
        weight=st.sampled_from(Weight),
        held_back=st.sampled_from(Share),
        posts=posts,
        sacrifice=st.sampled_from(Sacrifice),
        mark=st.sampled_from(Mark),
        commit=st.sampled_from(Commit),
        withdraw_at=st.sampled_from(Share),
        slip_away=st.booleans(),
        pursue=st.booleans(),
    )


@st.composite
def clashes(draw):
    """Any armies, under any plans, in a battle of any type and either preset."""
    red, blue = (
        [draw(_armies(first + n)) for n in range(draw(st.sampled_from([1, 1, 1, 2])))]
        for first in (11, 21)
    )
    edges = st.builds(Edge, st.booleans(), st.integers(-3, 3))
    return clash(
        red,
        blue,
        draw(st.sampled_from(BATTLES)),
        draw(st.sampled_from([0, 1]).map([SL, ACKS].__getitem__)),
        (draw(_plans(red)), draw(_plans(blue))),
        draw(st.sampled_from(TERRAINS)),
        cornered=[draw(st.sampled_from([False, False, False, True])) for _ in range(2)],
        edges=[draw(st.just(Edge()) | edges) for _ in range(2)],
    )


keys = st.integers(0, 10_000).map(str)
