"""The marching order: which divisions are the vanguard, the main body and the rear guard."""

import math
from collections.abc import Sequence
from itertools import product

from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.terms import Role

Roles = frozenset[Role]

EVERY_ROLE: Roles = frozenset(Role)

_PAIRS: tuple[tuple[Roles, Roles], ...] = (
    (EVERY_ROLE, EVERY_ROLE),
    *((frozenset({role}), EVERY_ROLE - {role}) for role in Role),
    *((EVERY_ROLE - {role}, frozenset({role})) for role in Role),
)


def is_small(divisions: int) -> bool:
    """Whether there are too few divisions to give each role one of its own."""
    return divisions < len(Role)


def guard_quota(divisions: int, rules: Rules) -> tuple[int, int]:
    """The least and the most divisions in the vanguard, and likewise in the rear guard."""
    least = math.ceil(divisions * rules.armies.guard_least)
    most = math.floor(divisions * rules.armies.guard_most)
    # Where no whole number lies between the two shares, as with 5, either neighbour will do.
    least, most = sorted((least, most))
    if is_small(divisions):
        return least, most
    # Whatever the shares, each role has a division: a battle may begin with that role alone.
    room = (divisions - 1) // 2
    return max(1, min(least, room)), max(1, min(most, room))


def check_roles(roles: Sequence[Roles], rules: Rules) -> None:
    """Refuse the divisions' roles unless they are legal."""
    if is_small(len(roles)):
        if tuple(roles) not in _small_choices(len(roles)):
            raise Refusal("small-army-roles")
        return
    if any(len(held) != 1 for held in roles):
        raise Refusal("one-role-each")
    least, most = guard_quota(len(roles), rules)
    for role in (Role.VANGUARD, Role.REAR):
        count = sum(role in held for held in roles)
        if not least <= count <= most:
            raise Refusal(
                "wrong-quota", role=role, count=count, least=least, most=most, divisions=len(roles)
            )


def mend_roles(roles: Sequence[Roles], rules: Rules) -> list[Roles]:
    """Legal roles that change the fewest divisions. One with no role yet takes what is needed."""
    choices: Sequence[Sequence[Roles]]
    if is_small(len(roles)):
        choices = _small_choices(len(roles))
    else:
        least, most = guard_quota(len(roles), rules)
        sizes = product(range(least, most + 1), repeat=2)
        choices = [_fitted(roles, vanguard, rear) for vanguard, rear in sizes]

    def cost(choice: Sequence[Roles]) -> tuple[int, int]:
        changes = [len(old ^ new) for old, new in zip(roles, choice, strict=True) if old]
        return sum(map(bool, changes)), sum(changes)

    return list(min(choices, key=cost))


def _small_choices(divisions: int) -> Sequence[tuple[Roles, ...]]:
    return _PAIRS if divisions == 2 else [(EVERY_ROLE,) * divisions]


def _fitted(roles: Sequence[Roles], vanguard: int, rear: int) -> list[Roles]:
    """One role each, with guards of the given sizes, keeping what can be kept."""
    room = {Role.VANGUARD: vanguard, Role.MAIN: len(roles) - vanguard - rear, Role.REAR: rear}
    given: dict[int, Role] = {}

    def give(index: int, wanted: Roles) -> None:
        role = next((role for role in Role if role in wanted and room[role]), None)
        if role and index not in given:
            given[index] = role
            room[role] -= 1

    for index in sorted(range(len(roles)), key=lambda index: len(roles[index])):
        give(index, roles[index])
    for index in range(len(roles)):
        give(index, EVERY_ROLE)
    return [frozenset({given[index]}) for index in range(len(roles))]
