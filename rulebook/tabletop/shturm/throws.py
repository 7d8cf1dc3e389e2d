"""The tests on a d20, and their bonuses. A target's defence is shown as a minus to the die."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand, Share
from rulebook.tabletop.log import Line, Modifier, Particular, Roll, Term
from rulebook.tabletop.shturm.listing import joined
from rulebook.tabletop.shturm.lists import Bonus, Speciality
from rulebook.tabletop.shturm.names import Name
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.units import Attacker, Hull, Target, Trooper

D20 = 20
DEFENCE = 10
GRENADE_NEEDS = 13
BREAKS_TRACK = 18
RECOVERS = 16
MAX_AGREED = 10
MAX_DICE = 15

EXPERIENCE = Modifier(Term("shturm-reason", "experience"), 2)
ATTACK_AWARD = Modifier(Term("shturm-reason", "attack"), 1)
VEHICLE_AWARD = Modifier(Term("shturm-reason", "vehicle-attack"), 1)
DEFENCE_AWARD = Modifier(Term("shturm-reason", "defence"), -1)


class Trial(StrEnum):
    HIT = "hit"
    WOUND = "wound"
    SPOT = "spot"
    CAPTURE = "capture"
    GRENADE = "grenade"
    TANK = "tank"
    MORALE = "morale"

    @property
    def term(self) -> Term:
        return Term("shturm-test", self.value)

    @property
    def verdicts(self) -> str:
        """The kind of term that words its verdicts."""
        return "shturm-tank-verdict" if self is Trial.TANK else "shturm-verdict"

    @property
    def needs(self) -> int:
        return GRENADE_NEEDS if self is Trial.GRENADE else DEFENCE + 1


class Verdict(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    TRACK = "track"
    CRITICAL = "critical"
    BREAKS = "breaks"
    DIGS_IN = "digs-in"
    RECOVERS = "recovers"


_CAN_DESTROY = (Trial.HIT, Trial.WOUND, Trial.GRENADE, Trial.TANK)


@dataclass(frozen=True)
class Throw:
    trial: Trial
    modifiers: tuple[Modifier, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(each.value for each in self.modifiers)

    def verdict(self, die: int) -> Verdict:
        """Only the die's own 20 is critical, whatever the bonuses make of it."""
        total = die + self.bonus
        if self.trial is Trial.MORALE:
            if total >= RECOVERS:
                return Verdict.RECOVERS
            return Verdict.DIGS_IN if total >= self.trial.needs else Verdict.BREAKS
        if die == D20 and self.trial in _CAN_DESTROY:
            return Verdict.CRITICAL
        if self.trial is Trial.TANK and total >= BREAKS_TRACK:
            return Verdict.TRACK
        return Verdict.SUCCESS if total >= self.trial.needs else Verdict.FAILURE

    def faces(self) -> dict[Verdict, tuple[int, int]]:
        """The lowest and the highest die that give each verdict."""
        spans: dict[Verdict, tuple[int, int]] = {}
        for die in range(1, D20 + 1):
            verdict = self.verdict(die)
            spans[verdict] = (spans.get(verdict, (die, die))[0], die)
        return spans

    def roll(self, hand: Hand, who: Name, count: int = 1) -> list[Verdict]:
        return self.roll_for(hand, [(who, count)])

    def roll_for(self, hand: Hand, parties: Sequence[tuple[Name, int]]) -> list[Verdict]:
        """One handful, with a line of the log for each party's dice."""
        needs = None if self.trial is Trial.MORALE else self.trial.needs
        roll, basis = Roll(D20, (), self.modifiers, needs), hand.book.take_read()
        shares = []
        for who, count in parties:
            code = "shturm-test" if who else "shturm-bare-test"
            about: dict[str, Particular] = {"test": self.trial.term, "who": who}
            shares.append(Share(Line(code, about, roll, basis), count))
        thrown = hand.throw(D20, shares)
        hand.lines += (replace(s.line, roll=each) for s, each in zip(shares, thrown, strict=True))
        return [self.verdict(die) for each in thrown for die in each.dice]


def throw(trial: Trial, *modifiers: Iterable[Modifier]) -> Throw:
    return Throw(trial, tuple(each for some in modifiers for each in some if each.value))


def agreed(value: int) -> list[Modifier]:
    """What the players add for whatever the table shows and the companion cannot see."""
    if abs(value) > MAX_AGREED:
        raise Refusal("shturm-modifier-range", most=MAX_AGREED)
    return [Modifier(Term("shturm-reason", "agreed"), value)]


def experience(unit: Attacker) -> list[Modifier]:
    if isinstance(unit, Trooper):
        return [EXPERIENCE] * unit.group.experienced
    return [EXPERIENCE] * (isinstance(unit, Hull) and unit.vehicle.experienced)


def attack_bonuses(unit: Attacker, book: Book) -> list[Modifier]:
    found = experience(unit)
    if isinstance(unit, Hull) and unit.commander:
        found += [VEHICLE_AWARD] * (Bonus.VEHICLE_ATTACK in unit.commander.man.bonuses)
    if isinstance(unit, Trooper):
        if unit.enclosed:
            found += [VEHICLE_AWARD] * (Bonus.VEHICLE_ATTACK in unit.man.bonuses)
        else:
            found += [ATTACK_AWARD] * (Bonus.ATTACK in unit.man.bonuses)
        found += [book.modifier("effect.wounded")] * (unit.state.health is Health.WOUNDED)
    return found


def defence_bonuses(target: Target, book: Book, under_fire: bool = False) -> list[Modifier]:
    if not isinstance(target, Trooper):
        return []
    dug_in = under_fire and target.state.stance is Stance.DUG_IN
    awarded = Bonus.DEFENCE in target.man.bonuses
    return [DEFENCE_AWARD] * awarded + [book.modifier("effect.dug-in")] * dug_in


def spotting(unit: Attacker, target: Target, book: Book, modifier: int = 0) -> Throw:
    scout = isinstance(unit, Trooper) and unit.man.speciality is Speciality.SCOUT
    own = attack_bonuses(unit, book) + [book.modifier("effect.scout")] * scout
    return throw(Trial.SPOT, own, defence_bonuses(target, book), agreed(modifier))


class BareTest(Struct, frozen=True, tag="bare-test"):
    """For a case that the companion does not cover. It changes nothing."""

    trial: Trial
    count: int = 1
    experienced: bool = False
    attack: bool = False
    defence: bool = False
    modifier: int = 0

    def apply(self, state: Fight, hand: Hand) -> None:
        if not 1 <= self.count <= MAX_DICE:
            raise Refusal("shturm-dice-range", most=MAX_DICE)
        if self.trial is Trial.MORALE and (self.attack or self.defence):
            raise Refusal("shturm-morale-no-awards")
        awards = [ATTACK_AWARD] * self.attack + [DEFENCE_AWARD] * self.defence
        test = throw(self.trial, [EXPERIENCE] * self.experienced, awards, agreed(self.modifier))
        verdicts = test.roll(hand, (), self.count)
        said: list[Name] = [(Term(self.trial.verdicts, each.value),) for each in verdicts]
        hand.tell("shturm-verdicts", verdicts=joined(said, ","))
