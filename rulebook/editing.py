"""What the GM may do to one army. Whatever he does, the result can march and fight."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from rulebook.armies import Army, Division, Officer, Unit
from rulebook.hexes import Hex
from rulebook.names import clean_name
from rulebook.organisation import best_strategist, formed
from rulebook.refusal import Refusal
from rulebook.roles import EVERY_ROLE, Roles, is_small, mend_roles
from rulebook.tables import Rules
from rulebook.terms import Stance

NewSerial = Callable[[], int]


@dataclass(frozen=True)
class Levy:
    """New units, all alike."""

    type: str
    count: int = 1
    men: int | None = None
    """In each; None for full units."""

    def units(self, new_serial: NewSerial, rules: Rules) -> tuple[Unit, ...]:
        _check_offered(self.type, rules)
        men = rules.full_unit(self.type) if self.men is None else self.men
        check_men(self.type, men, rules)
        return tuple(Unit(new_serial(), self.type, men) for _ in range(self.count))


def check_men(kind: str, men: int, rules: Rules) -> None:
    if not 1 <= men <= rules.full_unit(kind):
        raise Refusal("unit-strength", most=rules.full_unit(kind), given=men)


def raised(
    domain: int,
    name: str,
    place: Hex,
    stance: Stance,
    leader: Officer,
    division: str,
    levy: Levy,
    new_serial: NewSerial,
    rules: Rules,
) -> Army:
    """An army of one division, which its leader commands."""
    first = Division(
        new_serial(), clean_name(division), leader, EVERY_ROLE, levy.units(new_serial, rules)
    )
    return Army(new_serial(), domain, name, place, stance, leader, (first,))


def division_of(army: Army, serial: int) -> Division:
    for division in army.divisions:
        if division.serial == serial:
            return division
    raise Refusal("no-such-division")


def officer_of(army: Army, serial: int) -> Officer:
    for officer in army.officers:
        if officer.serial == serial:
            return officer
    raise Refusal("no-such-officer")


def with_division(army: Army, division: Division, rules: Rules) -> Army:
    """Add it, or put it in place of the one with its serial.

    A commander taken from another division changes places with this one's. The roles that it
    holds are kept, and the other divisions make way.
    """
    old = next((d for d in army.divisions if d.serial == division.serial), None)
    others = [d for d in army.divisions if d is not old]
    if old is None and any(d.commander == division.commander for d in others):
        raise Refusal("one-division-each", officer=division.commander)
    if old:
        others = [
            replace(d, commander=old.commander) if d.commander == division.commander else d
            for d in others
        ]
        if division.roles != old.roles:
            others = _making_way(others, old.roles, division.roles, rules)
    others.insert(army.divisions.index(old) if old else len(others), division)
    return _shaped(army, others, army.leader, army.officers, rules)


def with_units(army: Army, division: int, units: Iterable[Unit], rules: Rules) -> Army:
    home = division_of(army, division)
    return with_division(army, replace(home, units=(*home.units, *units)), rules)


def without_units(army: Army, units: Collection[int], rules: Rules) -> Army:
    """A division left with none is dissolved, and its commander stays with the army."""
    divisions = [
        replace(d, units=tuple(unit for unit in d.units if unit.serial not in units))
        for d in army.divisions
    ]
    return _shaped(army, divisions, army.leader, army.officers, rules)


def units_gathered(army: Army, units: Collection[int], home: Division, rules: Rules) -> Army:
    """Move its units into one division, which may be new."""
    coming = set(units) - {unit.serial for unit in home.units}
    moved = [unit for unit in army.units if unit.serial in coming]
    divisions = {
        d.serial: replace(d, units=tuple(unit for unit in d.units if unit.serial not in units))
        for d in army.divisions
    }
    divisions[home.serial] = replace(home, units=(*home.units, *moved))
    return _shaped(army, list(divisions.values()), army.leader, army.officers, rules)


def units_changed(
    army: Army, units: Collection[int], kind: str | None, men: int | None, rules: Rules
) -> Army:
    """None leaves a thing as it is, except that a full unit of a new type is still full."""

    def changed(unit: Unit) -> Unit:
        if unit.serial not in units:
            return unit
        if kind not in (None, unit.type):
            _check_offered(kind, rules)
            full = rules.full_unit(kind)
            was_full = unit.men >= rules.full_unit(unit.type)
            unit = replace(unit, type=kind, men=full if was_full else min(unit.men, full))
        if men is None:
            return unit
        check_men(unit.type, men, rules)
        return replace(unit, men=men)

    divisions = (replace(d, units=tuple(map(changed, d.units))) for d in army.divisions)
    return replace(army, divisions=tuple(divisions))


def with_officer(army: Army, officer: Officer, rules: Rules, leads: bool = False) -> Army:
    """Add him without a post, or put him in place of the one with his serial."""

    def now(other: Officer) -> Officer:
        return officer if other.serial == officer.serial else other

    divisions = [replace(d, commander=now(d.commander)) for d in army.divisions]
    leader = officer if leads else now(army.leader)
    return _shaped(army, divisions, leader, [*map(now, army.officers), officer], rules)


def without_officer(army: Army, serial: int, new_serial: NewSerial, rules: Rules) -> Army:
    """As after a battle: a deputy takes his division, and the best strategist left his army."""
    gone = officer_of(army, serial)
    divisions = [
        replace(d, commander=Officer.deputy(new_serial(), rules)) if d.commander == gone else d
        for d in army.divisions
    ]
    left = [officer for officer in army.officers if officer != gone]
    heirs = left or [division.commander for division in divisions]
    leader = best_strategist(heirs) if army.leader == gone else army.leader
    return _shaped(army, divisions, leader, left, rules)


def disturbs_battle(before: Army, after: Army | None) -> bool:
    """Whether a battle that `before` is in could no longer be settled on `after`."""

    def fielded(army: Army) -> object:
        return army.serial, army.hex, army.engines, [(d.serial, d.units) for d in army.divisions]

    if after is None or fielded(before) != fielded(after):
        return True
    return not {o.serial for o in before.officers} <= {o.serial for o in after.officers}


def _check_offered(kind: str, rules: Rules) -> None:
    if kind not in rules.troops or rules.troops[kind].retired:
        raise Refusal("troop-not-offered")


def _making_way(others: list[Division], was: Roles, now: Roles, rules: Rules) -> list[Division]:
    """The other divisions, once one has given up the roles `was` and taken `now`."""
    if is_small(len(others) + 1):
        return [replace(d, roles=EVERY_ROLE - now or EVERY_ROLE) for d in others]
    wished = [now, *(d.roles for d in others)]
    if mend_roles(wished, rules) == wished:
        return others
    holder = next((d for d in others if d.roles == now), None)
    return [replace(d, roles=was) if d is holder else d for d in others]


def _shaped(
    army: Army,
    divisions: Sequence[Division],
    leader: Officer,
    officers: Iterable[Officer],
    rules: Rules,
) -> Army:
    """A change that takes the army over its limit on divisions waives the limit."""
    standing = [division for division in divisions if division.units]
    if not standing:
        raise Refusal("army-needs-a-unit")
    serials = {division.serial for division in standing}
    posts = tuple(post for post in army.plan.posts if post[0] in serials)
    allowed = max(0, len(army.divisions) - army.leader.leadership)
    return replace(
        formed(
            replace(army, plan=replace(army.plan, posts=posts)), standing, leader, officers, rules
        ),
        limit_waived=army.limit_waived or len(standing) - leader.leadership > allowed,
    )
