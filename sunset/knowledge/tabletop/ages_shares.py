"""What a unit will throw in a Three Ages game, shown before it does."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.tabletop.ages.combat import Tick
from rulebook.tabletop.ages.state import Mark, Troop
from rulebook.tabletop.ages.throws import Cast
from rulebook.tabletop.book import Book
from sunset.knowledge.tabletop.ages_board import Tile, key_of, tile
from sunset.knowledge.tabletop.log import Figure, basis_figure, modifier_figure, modifier_figures
from sunset.knowledge.tabletop.sitter import Sitter


@dataclass(frozen=True)
class TickView:
    value: str
    figure: Figure
    preset: bool


@dataclass(frozen=True)
class Share:
    tile: Tile
    throw: list[Figure] | None
    """Its dice and modifiers. None if it throws none."""
    save: list[Figure] | None
    ticks: list[TickView]


def tick_value(troop: Troop, tick: Tick) -> str:
    return f"{key_of(troop.ref)}:{tick}"


def figures(cast: Cast) -> list[Figure]:
    return [*map(basis_figure, cast.basis), *modifier_figures(cast.modifiers)]


def share(
    sitter: Sitter,
    troop: Troop,
    group: str,
    ticks: Iterable[Tick],
    throw: Cast | None,
    save: Cast | None = None,
) -> Share:
    """`group` is that of the open values behind its ticks."""
    return Share(
        tile(sitter, troop),
        figures(throw) if throw else None,
        figures(save) if save else None,
        [_tick(sitter.book, troop, group, tick) for tick in ticks],
    )


def _tick(book: Book, troop: Troop, group: str, tick: Tick) -> TickView:
    modifier = book.modifier(f"{'save' if tick is Tick.COVER else group}.{tick}")
    preset = tick is Tick.FLANK and Mark.FLANKED in troop.marks
    return TickView(tick_value(troop, tick), modifier_figure(modifier), preset)
