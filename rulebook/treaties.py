"""Who is opposed to whom. Any two domains are, unless they have agreed otherwise."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property


class Pact(StrEnum):
    PEACE = "peace"
    """They scout each other, and never meet."""
    ALLIANCE = "alliance"
    """They do not even scout each other, share their reports, and fight as one side."""


@dataclass(frozen=True)
class Treaties:
    pacts: Mapping[tuple[int, int], Pact] = field(default_factory=dict)
    """By the serials of the two domains, the lower first."""

    def between(self, one: int, other: int) -> Pact | None:
        return self.pacts.get((one, other) if one < other else (other, one))

    def opposed(self, one: int, other: int) -> bool:
        return one != other and self.between(one, other) is None

    def allies_of(self, domain: int) -> tuple[int, ...]:
        """An ally's ally is not among them."""
        return self._allies.get(domain, ())

    def joins(self, domain: int, side: Collection[int], enemy: Collection[int]) -> bool:
        """Whether a domain stands with a side: it has an ally and no foe there, and would break
        no treaty by fighting the enemy."""
        return (
            any(ally in side for ally in self.allies_of(domain))
            and not any(self.opposed(domain, friend) for friend in side)
            and all(self.opposed(domain, foe) for foe in enemy)
        )

    @cached_property
    def _allies(self) -> dict[int, tuple[int, ...]]:
        found = defaultdict(list)
        for (one, other), pact in sorted(self.pacts.items()):
            if pact is Pact.ALLIANCE:
                found[one].append(other)
                found[other].append(one)
        return {domain: tuple(allies) for domain, allies in found.items()}
