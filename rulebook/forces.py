"""A force: armies that scout, are scouted and meet as one. Only in a meeting are allies in it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from rulebook.armies import Army, Named
from rulebook.hexes import Hex, Region
from rulebook.tables import Rules


@dataclass(frozen=True, slots=True)
class Force:
    armies: tuple[Army, ...]
    """The largest first. It gives the force its leader, stance and place."""
    men: int
    cavalry_units: int
    region: Region
    domains: tuple[int, ...]
    """That of the largest army first."""

    @staticmethod
    def of(armies: Iterable[Army], rules: Rules) -> "Force":
        ranked = tuple(sorted(armies, key=lambda army: (-army.men, army.serial)))
        units = [unit for army in ranked for unit in army.units]
        return Force(
            armies=ranked,
            men=sum(unit.men for unit in units),
            cavalry_units=sum(rules.troops[unit.type].is_cavalry for unit in units),
            region=ranked[0].hex.region,
            domains=tuple(dict.fromkeys([army.domain for army in ranked])),
        )

    @property
    def largest(self) -> Army:
        return self.armies[0]

    @property
    def domain(self) -> int:
        return self.armies[0].domain

    @property
    def hex(self) -> Hex:
        return self.armies[0].hex

    @property
    def unit_serials(self) -> frozenset[int]:
        return frozenset(unit.serial for army in self.armies for unit in army.units)

    def names_of(self, domain: int) -> tuple[Named, ...]:
        return tuple(army.named for army in self.armies if army.domain == domain)


def gather(armies: Iterable[Army], by: Callable[[Army], Hashable], rules: Rules) -> list[Force]:
    """One force for each domain and each value of `by`, the largest first."""
    groups = defaultdict(list)
    for army in armies:
        groups[army.domain, by(army)].append(army)
    forces = (Force.of(group, rules) for group in groups.values())
    return sorted(forces, key=lambda force: (-force.men, force.largest.serial))
