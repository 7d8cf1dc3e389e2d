"""Characters take the field, with what their awards give them."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.checks import Fault
from rulebook.tabletop.shturm.fielding import FieldCompany
from rulebook.tabletop.shturm.honours import Brought, Honour, Outcome, in_force
from rulebook.tabletop.shturm.lists import Bonus, Company, Man, Rank
from rulebook.tabletop.shturm.names import names
from rulebook.tabletop.shturm.state import Fight, Force, Health


@dataclass(frozen=True)
class Veteran:
    """A character as he is stored."""

    name: str
    rank: Rank
    player: str
    honours: tuple[Honour, ...] = ()
    points: int = 0
    """The prize points that he may spend."""
    retired: bool = False


@dataclass(frozen=True)
class Enlisted:
    company: Company
    """Its characters have their present names and bonuses, and nobody else has any bonus."""
    characters: list[Brought]
    faults: list[Fault]

    @property
    def awarded_points(self) -> int:
        return sum(Bonus.COMMAND_POINT in man.bonuses for man in self.company.men())

    @property
    def extra_points(self) -> int:
        return self.awarded_points + sum(each.spent for each in self.characters)


def enlist(company: Company, own: Mapping[str, Veteran], spending: Mapping[str, int]) -> Enlisted:
    """`own` are the characters of the list's owner, and `spending` their prize points, by key."""
    company, characters, faults, met = deepcopy(company), [], [], set()
    called = names(company)
    for man in company.men():
        man.bonuses = []
        if veteran := own.get(man.character):
            if man.character in met:
                refusal = Refusal("shturm-character-twice", name=veteran.name)
                faults.append(Fault(refusal, man.serial))
                continue
            met.add(man.character)
            spent = spending.get(man.character, 0)
            faults += (Fault(refusal, man.serial) for refusal in unfit(man, veteran, spent))
            characters.append(_bring(man, veteran, spent))
        elif man.character:
            refusal = Refusal("shturm-character-not-yours", man=called[man.serial])
            faults.append(Fault(refusal, man.serial))
    return Enlisted(company, characters, faults)


class FieldEnlisted(Struct, frozen=True, tag="field-enlisted"):
    """A company takes the field with its characters."""

    fielding: FieldCompany
    characters: list[Brought]

    def apply(self, state: Fight, hand: Hand) -> None:
        side = self.fielding.side
        self.fielding.apply(state, hand)
        for man in self.fielding.company.men():
            if man.character and find(state.forces[1 - side], man.character):
                raise Refusal("shturm-character-both-sides", name=man.name)
        state.forces[side].characters = list(self.characters)


def find(force: Force, key: str) -> Man | None:
    return next((man for man in force.company.men() if man.character == key), None)


def outcome(state: Fight, side: int, key: str) -> Outcome:
    man = find(state.forces[side], key)
    if man is None or not state.over:
        return Outcome()
    result = "drawn" if state.winner is None else "won" if state.winner == side else "lost"
    health = state.forces[side].soldier(man.serial).health
    return Outcome(result, "" if health is Health.FIT else health.value)


def unfit(man: Man, veteran: Veteran, spent: int = 0) -> Iterator[Refusal]:
    """What keeps the character from being this man."""
    name = veteran.name
    if veteran.retired:
        yield Refusal("shturm-character-retired", name=name)
    if man.rank is not veteran.rank:
        own, listed = Term("shturm-rank", veteran.rank), Term("shturm-rank", man.rank)
        yield Refusal("shturm-character-rank", name=name, own=own, listed=listed)
    if spent > veteran.points:
        yield Refusal("shturm-prize-points-short", name=name, left=veteran.points)


def _bring(man: Man, veteran: Veteran, spent: int) -> Brought:
    honours = in_force(veteran.rank, veteran.honours)
    man.name, man.bonuses = veteran.name, [each.bonus for each in honours if each.bonus]
    patrons = sorted({each.giver for each in veteran.honours if each.points and spent})
    return Brought(man.serial, veteran.player, tuple(honours), spent, tuple(patrons))
