"""All that a fight starts from. It is stored."""

from dataclasses import dataclass, field

from rulebook.forays.ground import FRONT, Ground, Place
from rulebook.forays.sheets import Sheet
from rulebook.forays.table import ForayRules

MOST_MEN = 1000
"""On a side."""
MOST_BANDS = 30


@dataclass(frozen=True, slots=True)
class Band:
    """A hero, a monster, or a group of identical fighters, who share one roll for initiative."""

    side: int
    name: str
    """Empty for soldiers and for a default officer, whom the pages name."""
    sheet: Sheet
    men: int = 1
    start: Place = FRONT
    morale: int | None = None
    """With None it never tests."""
    wounds: int = 0
    """The hp that each has already lost."""
    domain: int | None = None
    """Whose it is. With None, the GM's own."""
    officer: int | None = None
    """A hero's serial."""
    troop: str = ""
    """Soldiers' type."""


@dataclass(frozen=True, slots=True)
class Setup:
    bands: tuple[Band, ...]
    table: ForayRules
    """A copy, so that a later house rule does not reach the fight."""
    rounds: int
    """After which it ends."""
    ground: Ground = field(default_factory=Ground)
    label: str = "fight"
    """Begins the names of its runs of dice, so that several fights can share a key."""
