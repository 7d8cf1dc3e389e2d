"""Several units as one particular of a line."""

from collections.abc import Iterable, Sequence

from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.names import Name
from rulebook.tabletop.shturm.units import Attacker, Target, Trooper


def listed(units: Sequence[Attacker | Target]) -> Name:
    """A squad is named once for a run of its men: `Sq. 1 №2 ВТ, №3 ВТ`."""
    parts, group = [], None
    for unit in units:
        parts.append(unit.short if isinstance(unit, Trooper) and unit.group is group else unit.name)
        group = unit.group if isinstance(unit, Trooper) else None
    return joined(parts, ",")


def paired(pairs: Iterable[tuple[Attacker, Target]]) -> Name:
    """Those that share a target must be next to each other: `A, B → X; C → Y`."""
    runs: list[tuple[list[Attacker], Target]] = []
    for attacker, target in pairs:
        if not runs or runs[-1][1] is not target:
            runs.append(([], target))
        runs[-1][0].append(attacker)
    return joined([(*listed(attackers), "→", *target.name) for attackers, target in runs], ";")


def joined(names: Sequence[Name], stop: str) -> Name:
    """The parts of a name are read out with spaces between, so a stop joins the last of them."""
    parts: list[str | int | Term] = []
    for name in names:
        if parts and isinstance(parts[-1], Term):
            parts.append("·")
        elif parts:
            parts[-1] = f"{parts[-1]}{stop}"
        parts += name
    return tuple(parts)
