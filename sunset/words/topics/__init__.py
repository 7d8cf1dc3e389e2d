"""Words by topic. Each module here may define any of these, keyed by code:

REFUSALS  the sentence for a `Refusal`
MESSAGES  the headline of an inbox message
DETAILS   a line below that headline
TIDINGS   a line in a turn's report, by its kind; it also serves as a message's headline
LEDGER    a line in a domain's ledger
LINKS     the route that a message or tidings lead to, and the button's label
EDITS     the sentence in the log of changes
CHANGES   a function from an edit's `before` or `after`, and a `Setting`, to {label: text}
DIFFERENCES  in place of that, a function from both and a `Setting` to (label, before, after) rows

For table games, see `sunset.words.tabletop`: TABLE_LINES, TABLE_TERMS and OPEN_VALUES.

A sentence has the particulars as its placeholders, or is a function of them and a `Setting`.
In a sentence, a particular whose name ends in `gp` is worded as gold, and `men` as men.
"""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from rulebook.hexmap import HexMap
from rulebook.tables import Rules


@dataclass(frozen=True)
class Setting:
    """What is public, and is needed to put particulars into words."""

    land: HexMap
    rules: Rules
    domains: Mapping[int, str]
    first_week: int


def gathered(table: str, own: Mapping[str, Any] | None = None) -> dict[str, Any]:
    found = dict(own or {})
    for module in pkgutil.iter_modules(__path__):
        words = getattr(import_module(f"{__name__}.{module.name}"), table, {})
        if twice := found.keys() & words.keys():
            raise ValueError(f"{table} of {module.name} words these again: {twice}")
        found |= words
    return found
