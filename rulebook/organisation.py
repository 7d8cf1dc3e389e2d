"""Splitting, merging and reorganising the armies that one domain has in one hex."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebook.armies import Army, Division, Officer, Order, Unit
from rulebook.realm.trains import gaining
from rulebook.refusal import Refusal
from rulebook.roles import mend_roles
from rulebook.tables import Rules
from rulebook.terms import Quarters
from rulebook.ventures import with_ventures


@dataclass(frozen=True)
class Posting:
    """One division of a reorganised army. It is new if the army has none with its serial."""

    serial: int
    name: str
    commander: int | None


def split(
    army: Army,
    units: Collection[int],
    name: str,
    leader: int,
    new_serial: Callable[[], int],
    rules: Rules,
) -> tuple[Army, Army]:
    """The army that stays, and a new one of the given units.

    A division that goes whole takes its commander. Other units march under the new leader.
    """
    going = [unit for unit in army.units if unit.serial in units]
    if not going or len(going) == len(army.units):
        raise Refusal("split-needs-both")
    whole = [d for d in army.divisions if all(unit.serial in units for unit in d.units)]
    kept = [_without(d, units) for d in army.divisions if d not in whole]
    chief = _officer(army.officers, leader)
    if held := next((d for d in kept if d.commander == chief), None):
        raise Refusal("officer-stays", officer=chief, division=held.name)
    loose = tuple(unit for unit in going if all(unit not in d.units for d in whole))
    if loose and any(d.commander == chief for d in whole):
        whole = [replace(d, units=d.units + loose) if d.commander == chief else d for d in whole]
    elif loose:
        whole.append(Division(new_serial(), name, chief, frozenset(), loose))
    leaving = {chief, *(division.commander for division in whole)}
    staying = [officer for officer in army.officers if officer not in leaving]
    old_chief = army.leader if army.leader in staying else best_strategist(staying)
    fresh = replace(army, serial=new_serial(), name=name, order=Order(), limit_waived=False)
    fresh = replace(fresh, engines=())
    return (
        _checked(formed(army, kept, old_chief, staying, rules)),
        _checked(formed(fresh, whole, chief, [], rules)),
    )


def merge(army: Army, other: Army, leader: int, rules: Rules) -> Army:
    """`army` with all of `other` in it. It keeps its own name, stance and order."""
    _check_together(army, other)
    officers = [*army.officers, *other.officers]
    divisions = [*army.divisions, *other.divisions]
    chief = _officer(officers, leader)
    joined = gaining(_joined_by(army, other), dict(other.engines))
    return _checked(with_ventures(formed(joined, divisions, chief, officers, rules), [other]))


def reorganise(
    army: Army,
    others: Sequence[Army],
    postings: Sequence[Posting],
    moves: Mapping[int, int],
    leader: int,
    rules: Rules,
) -> list[Army]:
    """`army`, and those of `others` that it took an officer from or gave units to.

    `moves` sends units of `army` to divisions, its own or the others'. A division left with no
    unit is dissolved. Posts go to its own officers, or to the others' who hold none.
    """
    for other in others:
        _check_together(army, other)
    at_hand = [*army.officers, *(officer for other in others for officer in other.staff)]
    sent: dict[int, list[Unit]] = {}
    for division in army.divisions:
        for unit in division.units:
            sent.setdefault(moves.get(unit.serial, division.serial), []).append(unit)
    roles = {division.serial: division.roles for division in army.divisions}
    divisions: list[Division] = []
    for posting in postings:
        if units := sent.pop(posting.serial, None):
            if posting.commander is None:
                raise Refusal("division-needs-commander", division=posting.name)
            commander = _officer(at_hand, posting.commander)
            if any(division.commander == commander for division in divisions):
                raise Refusal("one-division-each", officer=commander)
            held = roles.get(posting.serial, frozenset())
            divisions.append(Division(posting.serial, posting.name, commander, held, tuple(units)))
    if not divisions:
        raise Refusal("army-left-empty")
    result = _checked(formed(army, divisions, _officer(at_hand, leader), army.officers, rules))
    changed = [with_ventures(result, others)]
    for other in others:
        staff = tuple(officer for officer in other.staff if officer not in result.officers)
        grown = tuple(
            replace(d, units=(*d.units, *sent.pop(d.serial, ()))) for d in other.divisions
        )
        if grown != other.divisions:
            changed.append(replace(_joined_by(other, army), divisions=grown, staff=staff))
        elif staff != other.staff:
            changed.append(replace(other, staff=staff))
    if sent:
        raise Refusal("no-such-division")
    return [with_ventures(each) for each in changed]


def formed(
    army: Army,
    divisions: Sequence[Division],
    leader: Officer,
    officers: Iterable[Officer],
    rules: Rules,
) -> Army:
    """The army with these divisions, their roles mended, and officers without a post as staff."""
    roles = mend_roles([division.roles for division in divisions], rules)
    posted = {leader, *(division.commander for division in divisions)}
    army = replace(
        army,
        leader=leader,
        divisions=tuple(replace(d, roles=held) for d, held in zip(divisions, roles, strict=True)),
        staff=tuple(sorted(set(officers) - posted, key=lambda officer: officer.serial)),
    )
    return with_ventures(army)


def changed_roles(before: Iterable[Army], after: Iterable[Army]) -> list[Division]:
    """The divisions whose roles are new or were mended, of which the player must be told."""
    had = {division.serial: division.roles for army in before for division in army.divisions}
    return [d for army in after for d in army.divisions if had.get(d.serial) != d.roles]


def are_parted(army: Army, other: Army) -> bool:
    """Whether one of two armies in a hex is in its dungeon or its stronghold, and not both."""
    return army.quarters is not other.quarters


def best_strategist(officers: Iterable[Officer]) -> Officer:
    return max(officers, key=lambda o: (o.strategy, o.leadership, -o.serial))


def _checked(army: Army) -> Army:
    if len(army.divisions) > army.leader.leadership and not army.limit_waived:
        raise Refusal(
            "too-many-divisions",
            army=army.name,
            count=len(army.divisions),
            officer=army.leader,
            leadership=army.leader.leadership,
        )
    return army


def _check_together(army: Army, other: Army) -> None:
    if other.serial == army.serial or (other.domain, other.hex) != (army.domain, army.hex):
        raise Refusal("not-together")
    if are_parted(army, other):
        if Quarters.LAIR not in (army.quarters, other.quarters):
            raise Refusal("parted-by-walls")
        lair = army if army.quarters is Quarters.LAIR else other
        raise Refusal("lair-stays", army=lair.name)


def _officer(officers: Iterable[Officer], serial: int) -> Officer:
    for officer in officers:
        if officer.serial == serial:
            return officer
    raise Refusal("no-such-officer")


def _without(division: Division, units: Collection[int]) -> Division:
    return replace(division, units=tuple(u for u in division.units if u.serial not in units))


def _joined_by(army: Army, other: Army) -> Army:
    """An army that takes in troops is as tired and hungry as they are, or it would cure them."""
    ours, theirs = army.condition, other.condition
    condition = replace(
        ours,
        marched_days=tuple(sorted({*ours.marched_days, *theirs.marched_days})),
        fatigue=max(ours.fatigue, theirs.fatigue),
        miles=min(ours.miles, theirs.miles) if ours.toward == theirs.toward else Fraction(0),
    )
    rations = replace(
        army.rations,
        hungry_weeks=max(army.rations.hungry_weeks, other.rations.hungry_weeks),
        foraged=army.rations.foraged or other.rations.foraged,
    )
    return replace(army, condition=condition, rations=rations)
