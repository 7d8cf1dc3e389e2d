"""Handing units, or a whole army, to another domain. They change sides where they stand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import count

from rulebook.armies import Army, Division, Named, Rations, Unit
from rulebook.organisation import formed, split
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.terms import Stance


@dataclass(frozen=True)
class Gift:
    army: Named
    """The giver's, which the other domain is never shown."""
    name: str
    """Of the army that they will form."""
    units: tuple[Unit, ...]
    leader: int
    officers: tuple[int, ...]
    """All who go with them."""

    @property
    def men(self) -> int:
        return sum(unit.men for unit in self.units)


def promise(
    army: Army, units: Collection[int], name: str, leader: int | None, rules: Rules
) -> Gift:
    """What would go. Part of an army goes by the rules for splitting one."""
    going = tuple(unit for unit in army.units if unit.serial in units)
    if not going:
        raise Refusal("gift-of-nothing")
    if len(going) == len(army.units):
        leader = army.leader.serial
    elif leader is None:
        raise Refusal("gift-needs-leader")
    officers = _parted(army, going, name, leader, rules)[1].officers
    return Gift(army.named, name, going, leader, tuple(sorted(o.serial for o in officers)))


def can_give(army: Army, gift: Gift, rules: Rules) -> bool:
    """Whether exactly the promised officers would go, with no unit weaker than was promised."""
    present = {unit.serial: unit for unit in army.units}
    for unit in gift.units:
        now = present.get(unit.serial)
        if now is None or now.type != unit.type or now.men < unit.men:
            return False
    try:
        going = _parted(army, gift.units, gift.name, gift.leader, rules)[1]
    except Refusal:
        return False
    return {officer.serial for officer in going.officers} == set(gift.officers)


def hand_over(
    army: Army, gift: Gift, to: int, new_serial: Callable[[], int], rules: Rules
) -> tuple[Army | None, Army]:
    """For a gift that the army `can_give`: what is left of it, and the other domain's new army."""
    kept, going = _parted(army, gift.units, gift.name, gift.leader, rules)
    return kept, _sworn_to(going, to, gift.name, new_serial, rules)


def _parted(
    army: Army, units: Collection[Unit], name: str, leader: int, rules: Rules
) -> tuple[Army | None, Army]:
    if len(units) == len(army.units):
        return None, army
    unused = count(1).__next__
    return split(army, {unit.serial for unit in units}, name, leader, unused, rules)


def _sworn_to(
    army: Army, domain: int, name: str, new_serial: Callable[[], int], rules: Rules
) -> Army:
    """Everything is numbered afresh, since the giver's wounded return under the old serials.

    The troops are as tired and hungry as they were. The giver's order, stance, plan and supply
    line stay with him.
    """
    officers = {officer: replace(officer, serial=new_serial()) for officer in army.officers}
    divisions = [
        Division(
            new_serial(),
            division.name,
            officers[division.commander],
            division.roles,
            tuple(replace(unit, serial=new_serial()) for unit in division.units),
        )
        for division in army.divisions
    ]
    leader = officers[army.leader]
    fresh = Army(new_serial(), domain, name, army.hex, Stance.DEFENSIVE, leader, ())
    fresh = replace(
        fresh, condition=army.condition, limit_waived=army.limit_waived, engines=army.engines
    )
    rations = Rations(army.rations.hungry_weeks, foraged=army.rations.foraged)
    fresh = replace(fresh, rations=rations, quarters=army.quarters)
    return formed(fresh, divisions, leader, officers.values(), rules)
