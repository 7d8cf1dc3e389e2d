"""An army that exists only as somebody's guess at the enemy."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from rulebook.armies import Army, Division, Officer, Unit
from rulebook.hexes import Hex
from rulebook.roles import mend_roles
from rulebook.tables import Rules
from rulebook.terms import Stance


def guessed_army(
    units: Sequence[tuple[str, int]], divisions: int, leader: Officer, rules: Rules
) -> Army:
    """Units, each a type and its men, dealt out to divisions under default officers.

    Its serials are negative, so that they cannot be a real army's.
    """
    serials = count(-1, -1)
    divisions = max(1, min(divisions, len(units)))
    chief = replace(leader, serial=next(serials))
    parts = tuple(
        Division(
            serial=next(serials),
            name="",
            commander=Officer.deputy(next(serials), rules) if number else chief,
            roles=roles,
            units=tuple(Unit(next(serials), *unit) for unit in units[number::divisions]),
        )
        for number, roles in enumerate(mend_roles([frozenset()] * divisions, rules))
    )
    return Army(next(serials), 0, "", Hex(1, 1), Stance.DEFENSIVE, chief, parts)
