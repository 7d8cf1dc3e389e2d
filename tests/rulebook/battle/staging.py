"""Small battles with every unit placed and every die loaded, for the tables of cases.

Side 0 is red and attacks; side 1 is blue. Units and officers are numbered as they are listed.
Unless a test says otherwise a side has no officers, every attack, pursuit and call for
reinforcements fails, and a morale roll shows 10.
"""

from collections import defaultdict, deque
from dataclasses import replace

import pytest

from rulebook.armies import Named, Officer
from rulebook.battle.checks import check
from rulebook.battle.choices import Ask, Deployment, Orders, Pick
from rulebook.battle.field import Field
from rulebook.battle.machine import Machine
from rulebook.battle.setup import CENTRE, OFF_FIELD, POINTS, Captain, Edge, Host, Setup, Troop
from rulebook.battle.tactics import Tactician
from rulebook.dice import Run
from rulebook.plans import Plan
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from rulebook.terms import BattleType, Stance

SL, ACKS = rules_for("sunset-lands"), rules_for("acks")
HIT, MISS = 20, 1
HOLD, WITHDRAW = Orders(), Orders(withdraw=True)

_UNLOADED = {"morale": 5, "officers": 20}
_FOOT = Troop(
    serial=0,
    army=Named(1, "Army"),
    division=Named(1, "Division"),
    type="human-heavy-infantry",
    men=120,
    points=POINTS,
    missile=False,
    loose=False,
    cavalry=False,
    pursuit_class="other-infantry",
    morale=0,
    fatigue=0,
    wage_gp=12,
    xp=5,
    on_field=True,
)


def unit(br=1, zone=CENTRE, **traits):
    return replace(_FOOT, points=round(br * POINTS), on_field=zone != OFF_FIELD, **traits), zone


def horse(br=1, zone=CENTRE, pursuit_class="other-cavalry", **traits):
    return unit(br, zone, cavalry=True, pursuit_class=pursuit_class, **traits)


def rider(on, leadership=4, strategy=0, morale=0, division=None):
    """An officer who rides with unit number `on`."""
    return Captain(Officer(0, "Officer", leadership, strategy, morale), on, division)


def side(*units, officers=(), **terms):
    """A host and its deployment. The first officer leads."""
    troops = tuple(replace(troop, serial=n) for n, (troop, _zone) in enumerate(units))
    captains = tuple(
        replace(captain, officer=replace(captain.officer, serial=n))
        for n, captain in enumerate(officers)
    )
    host = Host(0, Stance.DEFENSIVE, False, False, (), False, troops, captains, Edge())
    zones = tuple(zone for _troop, zone in units)
    return replace(host, **terms), Deployment(zones, tuple(c.home for c in captains))


def setup_of(red, blue, reinforcements=12):
    return Setup(BattleType.PITCHED_BATTLE, (red[0], blue[0]), reinforcements)


def faces(*totals):
    """2d6 that show each total."""
    return [die for total in totals for die in (total // 2, total - total // 2)]


class _LoadedRun(Run):
    def __init__(self, purpose, sides, loaded):
        super().__init__(b"", purpose.encode(), sides)
        self._loaded, self._otherwise = loaded, _UNLOADED.get(purpose, 1)

    def take(self, count):
        self.used += count
        loaded = self._loaded
        return bytes(loaded.popleft() if loaded else self._otherwise for _ in range(count))


class _LoadedField(Field):
    def __init__(self, setup, rules):
        super().__init__(setup, rules, "")
        self.loaded = defaultdict(deque)

    def run(self, purpose, side, sides):
        return _LoadedRun(purpose, sides, self.loaded[purpose, side])


class Bout:
    """A battle that has been fought up to its first question of the kind `until`.

    Dice are loaded by side and purpose: `red_attack=[20, 1]`, `blue_morale=faces(7)`. Where a test
    passes over a question, hits take the units listed first, and the default plan does the rest.
    """

    def __init__(self, red, blue, rules=SL, until=Ask.ORDERS, walls=None, depths=None, **dice):
        self.field = _LoadedField(replace(setup_of(red, blue), walls=walls, depths=depths), rules)
        self.red, self.blue = self.field.wings
        self.load(**dice)
        self.machine = Machine(self.field)
        while until is not Ask.DEPLOY and self.questions and self.questions[0].ask is Ask.DEPLOY:
            self.machine.answer([(red, blue)[asked.side][1] for asked in self.questions])
        self.run(until)

    @property
    def questions(self):
        return self.machine.questions

    def question(self, side):
        [asked] = [asked for asked in self.questions if asked.side == side]
        return asked

    def load(self, **dice):
        for name, values in dice.items():
            colour, purpose = name.split("_")
            self.field.loaded[purpose, ("red", "blue").index(colour)] += values
        return self

    def run(self, until=None):
        while self.questions and self.questions[0].ask is not until:
            self.machine.answer([self._passed_over(asked) for asked in self.questions])
        return self

    def _passed_over(self, asked):
        if asked.ask is not Ask.LOSSES:
            return self.planned(asked.side)
        listed = sorted(asked.options)
        picks = (Pick(tuple(listed[: n + 1])) for n in range(len(listed)))
        return next(pick for pick in picks if self.refusal(asked.side, pick) is None)

    def planned(self, side, **plan):
        """A plan's answer to the side's open question."""
        return Tactician(Plan(**plan)).answer(self.field, self.question(side))

    def answer(self, *answers, until=Ask.ORDERS):
        for asked, answer in zip(self.questions, answers, strict=True):
            check(self.field, asked, answer)
        self.machine.answer(answers)
        return self.run(until)

    def orders(self, red=HOLD, blue=HOLD, until=Ask.ORDERS, **dice):
        self.load(**dice)
        return self.answer(*((red, blue)[asked.side] for asked in self.questions), until=until)

    def refusal(self, side, answer):
        """The code with which the answer is refused, or None if it is legal."""
        try:
            check(self.field, self.question(side), answer)
        except Refusal as refusal:
            return refusal.code
        return None

    def entries(self, kind, **fields):
        return entries(self.field, kind, **fields)


def entries(field, kind, **fields):
    return [
        entry
        for entry in field.log
        if isinstance(entry, kind) and all(getattr(entry, k) == v for k, v in fields.items())
    ]


def needs(attack):
    """What each of an attack's throws needed."""
    return [volley.needs for volley in attack.volleys for _die in volley.cast.dice]


def bearings(wing):
    return [fighter.bearing.value for fighter in wing.fighters]


def zones(wing):
    return [fighter.zone for fighter in wing.fighters]


def refused(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.code
