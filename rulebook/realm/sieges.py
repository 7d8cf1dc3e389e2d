"""A siege under way, and the orders that belong to one."""

from collections.abc import Container
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebook.armies import Army, Duty
from rulebook.hexes import Hex
from rulebook.terms import Task

BESIEGING = (Task.TAKE, Task.BLOCKADE, Task.LINES, Task.BOMBARD, Task.MINE, Task.ASSAULT)
DEFENDING = (Task.GARRISON, Task.REPAIR, Task.SALLY, Task.SURRENDER)

MAX_STORES = 10**12


@dataclass(frozen=True, slots=True)
class Siege:
    hex: Hex
    besieger: int
    """The domain to which the stronghold would surrender."""
    since: int
    blockaded: bool = False
    allies: tuple[int, ...] = ()
    stores: int = 0
    """In gp. The besiegers do not know it."""
    weeks: int = 0
    """The Saturdays that have found it blockaded."""
    open_days: int = 0
    """Those without a blockade, on which stores could be brought in."""
    line_work: Fraction = Fraction(0)
    mine_work: int = 0
    """In gp, on the mine that is being dug. The defenders do not know it."""
    battering: int = 0
    """The shp that engines took on the last day."""
    mended: int = 0

    @property
    def besiegers(self) -> tuple[int, ...]:
        return (self.besieger, *self.allies)


def is_besieging(army: Army) -> bool:
    return any(task in BESIEGING for task in army.tasks)


def relieved(army: Army, tasks: Container[Task]) -> Army:
    """The army with these tasks struck from its duty."""
    duty = army.order.duty
    if duty is None:
        return army
    left = tuple(task for task in duty.tasks if task not in tasks)
    return replace(army, order=replace(army.order, duty=Duty(duty.hex, left) if left else None))
