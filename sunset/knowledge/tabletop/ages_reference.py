"""The numbers that a Three Ages table plays by, for looking up during a game."""

from dataclasses import dataclass

from rulebook.tabletop.ages.calling import term
from rulebook.tabletop.ages.combat import SAVE_MODIFIERS
from rulebook.tabletop.ages.state import Battle
from rulebook.tabletop.ages.will import AUTHORS_NUMBER, AUTHORS_ROW
from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.log import Modifier, Source
from sunset.knowledge.tabletop.log import Figure, modifier_figure
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import value_text, word

_GROUPS = {
    "omens": ["omen"],
    "orders": ["leaderless", "commanders"],
    "movement": ["distance", "speed", "zone", "disorder"],
    "shooting": ["range", "shooting-dice", "shooting", "save", "shot"],
    "melee": ["melee-dice", "melee", "beaten", "restraint", "pursuit"],
    "tests": ["reform", "confidence", "will-number", "will"],
    "pursuit": ["chase", "victory"],
}


@dataclass(frozen=True)
class Chart:
    title: str
    rows: list[Figure]


@dataclass(frozen=True)
class Reference:
    saves: list[Figure]
    """The author's modifiers."""
    charts: dict[str, list[Chart]]
    """By phase."""


def reference(sitter: Sitter) -> Reference:
    sitter.seen(Battle)
    saves = [Modifier(term("trait", trait), value) for trait, value in SAVE_MODIFIERS.items()]
    charts = {
        phase: [_chart(sitter.book, group) for group in groups] for phase, groups in _GROUPS.items()
    }
    return Reference(list(map(modifier_figure, saves)), charts)


def _chart(book: Book, group: str) -> Chart:
    rows = []
    for key, value in open_values("ages").items():
        if key.startswith(f"ages.{group}."):
            name = key.removeprefix("ages.")
            basis = book.basis(name)
            plain = Figure(word("open-value", key), value_text(basis), basis.source)
            rows.append(modifier_figure(book.modifier(name)) if value.least < 0 else plain)
    if group == "will-number":
        rows.insert(AUTHORS_ROW - 1, Figure(str(AUTHORS_ROW), str(AUTHORS_NUMBER), Source.AUTHOR))
    return Chart(word("open-value", f"ages.{group}"), rows)
