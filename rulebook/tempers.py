"""Changing units' tempers, and keeping them when men pass from one unit to another."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebook.armies import Army, Temper, Unit
from rulebook.terms import Calamity

MAX_LOYALTY = 10
"""Above or below zero."""

CONTENT = Temper()


def temper_of(unit: Unit) -> Temper:
    return unit.temper or CONTENT


def tempered(unit: Unit, temper: Temper) -> Unit:
    return replace(unit, temper=None if temper == CONTENT else temper)


def with_tempers(army: Army, tempers: Mapping[int, Temper]) -> Army:
    """They are given by the unit's serial. Other units keep theirs."""

    def now(unit: Unit) -> Unit:
        return tempered(unit, tempers[unit.serial]) if unit.serial in tempers else unit

    divisions = (replace(d, units=tuple(map(now, d.units))) for d in army.divisions)
    return replace(army, divisions=tuple(divisions))


def worst(units: Iterable[Unit]) -> Temper:
    """For men who are mixed together. A calamity that they shared counts once."""
    tempers = list(map(temper_of, units))
    suffered: Counter[Calamity] = Counter()
    for temper in tempers:
        suffered |= Counter(temper.calamities)
    return Temper(
        min(temper.loyalty for temper in tempers),
        any(temper.grumbled for temper in tempers),
        tuple(suffered.elements()),
    )


def carried_over(before: Sequence[Army], after: Sequence[Army]) -> list[Army]:
    """For armies written out afresh: a new unit has the temper of a like one that vanished."""
    had, has = ({u.serial: u for army in side for u in army.units} for side in (before, after))
    vanished = [unit for serial, unit in had.items() if serial not in has]
    tempers: dict[int, Temper] = {}
    for by_strength in (True, False):
        alike: defaultdict[tuple[str, int], deque[Unit]] = defaultdict(deque)
        for unit in vanished:
            alike[unit.type, unit.men * by_strength].append(unit)
        for serial, unit in has.items():
            found = alike[unit.type, unit.men * by_strength]
            if found and serial not in had and serial not in tempers:
                tempers[serial] = temper_of(found.popleft())
        vanished = [unit for left in alike.values() for unit in left]
    return [with_tempers(army, tempers) for army in after]


@dataclass(frozen=True)
class Amendment:
    """The GM's word on a temper. What it does not speak of stays as it is."""

    loyalty: int | None = None
    grumbled: bool | None = None
    calamities: Mapping[Calamity, bool] = field(default_factory=dict)
    """Whether the unit has suffered each."""

    def of(self, unit: Unit) -> Temper:
        was = temper_of(unit)
        kept = [each for each in was.calamities if self.calamities.get(each, True)]
        added = [each for each, has in self.calamities.items() if has and each not in kept]
        return Temper(
            was.loyalty if self.loyalty is None else self.loyalty,
            was.grumbled if self.grumbled is None else self.grumbled,
            (*kept, *added),
        )
