"""What corps and units are called, in a list and in the log."""

from collections import Counter

from rulebook.tabletop.ages.lists import ArmyList, Corps, Unit
from rulebook.tabletop.log import Particular, Term


def corps_name(corps: Corps, index: int) -> Particular:
    """`index` counts from 0."""
    return corps.name or (Term("ages-unnamed", "corps"), index + 1)


def unit_name(unit: Unit) -> str | Term:
    return unit.name or Term("ages-kind", unit.kind.value)


def unit_names(army: ArmyList) -> list[list[Particular]]:
    """By corps. Units that share a name are numbered through the army: Pikes 1, Pikes 2."""
    alike = Counter(map(unit_name, army.units))
    met: Counter[str | Term] = Counter()

    def numbered(name: str | Term) -> Particular:
        met[name] += 1
        return (name, met[name]) if alike[name] > 1 else name

    return [[numbered(unit_name(unit)) for unit in corps.units] for corps in army.corps]
