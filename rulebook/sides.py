"""Who stands with whom when two opposed forces meet in a hex."""

from collections.abc import Sequence

from rulebook.forces import Force
from rulebook.tables import Rules
from rulebook.treaties import Treaties


def take_sides(
    first: Force, second: Force, present: Sequence[Force], treaties: Treaties, rules: Rules
) -> tuple[Force, Force]:
    """The two, each with those of `present` that stand with it.

    Alliance is not transitive, so who may join depends on who has. They are asked largest first.
    """
    if not (treaties.allies_of(first.domain) or treaties.allies_of(second.domain)):
        return first, second
    sides = [first, second]
    while joining := _next_to_join(sides, present, treaties):
        index, force = joining
        sides[index] = Force.of((*sides[index].armies, *force.armies), rules)
    return sides[0], sides[1]


def _next_to_join(
    sides: Sequence[Force], present: Sequence[Force], treaties: Treaties
) -> tuple[int, Force] | None:
    for force in present:
        if all(force.domain not in side.domains for side in sides):
            for index, side in enumerate(sides):
                if treaties.joins(force.domain, side.domains, sides[1 - index].domains):
                    return index, force
    return None
