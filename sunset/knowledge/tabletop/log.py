"""A table's log, as one person may read it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from rulebook import codec
from rulebook.tabletop.log import Basis, Line, Modifier, Roll, Source
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words import tabletop as words
from sunset.words.terms import number, signed
from tabletop.models import Step


@dataclass(frozen=True)
class Figure:
    """A number with its reason, and whose it is."""

    label: str
    value: str
    source: Source


@dataclass(frozen=True)
class LineView:
    text: str
    roll: Roll | None
    modifiers: tuple[Figure, ...]
    basis: tuple[Figure, ...]
    secret: bool
    code: str

    @property
    def dice(self) -> list[tuple[int, bool]]:
        """Each, and whether it succeeds."""
        return [(die, self.roll.succeeds(die)) for die in self.roll.dice] if self.roll else []

    @property
    def totals(self) -> str:
        return ", ".join(map(number, self.roll.totals if self.roll else ()))

    @property
    def sources(self) -> list[Source]:
        """Whose its numbers are, apart from the author's."""
        found = dict.fromkeys(figure.source for figure in (*self.modifiers, *self.basis))
        return [source for source in found if source is not Source.AUTHOR]


@dataclass(frozen=True)
class StepView:
    number: int
    actor: str
    side: int | None
    at: datetime
    undone_by: str
    lines: tuple[LineView, ...]

    @property
    def typed(self) -> bool:
        """It has dice, and all were real."""
        return {line.roll.typed for line in self.lines if line.roll} == {True}


def latest(sitter: Sitter, count: int, skip: int = 0) -> list[StepView]:
    """The newest first."""
    steps = sitter.table.steps.defer("before", "action").order_by("-number")
    return [_step(sitter, step) for step in steps[skip : skip + count]]


def length(sitter: Sitter) -> int:
    return sitter.table.steps.count()


def readable(sitter: Sitter, lines: Iterable[Line]) -> tuple[LineView, ...]:
    return tuple(
        LineView(
            words.sentence(line),
            line.roll,
            modifier_figures(line.roll.modifiers if line.roll else ()),
            tuple(map(basis_figure, line.basis)),
            line.secret is not None,
            line.code,
        )
        for line in lines
        if line.secret in (None, *sitter.sides)
    )


def modifier_figures(modifiers: Iterable[Modifier]) -> tuple[Figure, ...]:
    """One that counts several times is shown once, with how many."""
    counted = Counter(map(modifier_figure, modifiers)).items()
    return tuple(
        replace(f, value=f"{f.value} × {times}") if times > 1 else f for f, times in counted
    )


def modifier_figure(modifier: Modifier) -> Figure:
    return Figure(words.said(modifier.reason), signed(modifier.value), modifier.source)


def basis_figure(basis: Basis) -> Figure:
    return Figure(words.value_label(basis.key), words.value_text(basis), basis.source)


def _step(sitter: Sitter, step: Step) -> StepView:
    lines = tuple(_said_once(readable(sitter, codec.load(list[Line], step.lines))))
    return StepView(step.number, step.actor, step.side, step.at, step.undone_by, lines)


def _said_once(lines: Iterable[LineView]) -> Iterator[LineView]:
    """A value that decides a run of like results is named under the first of them."""
    last = None
    for line in lines:
        repeats = last and not line.roll and line.basis == last.basis
        yield replace(line, basis=()) if repeats else line
        last = line
