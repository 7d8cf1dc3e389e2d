"""How far men and vehicles move, see and command, in inches."""

from dataclasses import dataclass

from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Modifier, Source, Term
from rulebook.tabletop.shturm.lists import OFFICERS, Bonus, Man, Mount, Running

COMMAND = 12
SPEECH = 6
SIGHT = 12
"""Infantry's. A vehicle sees and shoots across the whole field."""
FROM_A_HEIGHT = 4
"""Added to range and to sight."""
HAND_TO_HAND = 1
LINE_OF_FIRE = 2
"""How far to either side of where a weapon points it can fire directly."""
ON_FOOT = 10
ON_HORSEBACK = 24
MOVES = {Running.TOWED: 2, Running.TRACKS: 12, Running.HALF_TRACKS: 16, Running.WHEELS: 24}
AWARD = 1


@dataclass(frozen=True)
class Distance:
    base: int
    modifiers: tuple[Modifier, ...] = ()
    source: Source = Source.AUTHOR
    """Whose number the base is."""

    @property
    def inches(self) -> int:
        return self.base + sum(modifier.value for modifier in self.modifiers)


def move(man: Man, book: Book) -> Distance:
    """The source sells skis, and gives them no move."""
    award = _award(man, Bonus.MOVE)
    if man.mount is Mount.SKIS:
        basis = book.basis("move.skis")
        return Distance(int(basis.value), award, basis.source)
    return Distance(ON_HORSEBACK if man.mount is Mount.HORSE else ON_FOOT, award)


def command(man: Man, commands: bool = False) -> Distance | None:
    """None for one who gives no orders. `commands` is for one who has taken an officer's place."""
    if man.rank not in OFFICERS and not commands:
        return None
    return Distance(COMMAND, _award(man, Bonus.COMMAND_DISTANCE))


def sight(on_a_height: bool = False) -> Distance:
    height = Modifier(Term("shturm-distance", "height"), FROM_A_HEIGHT)
    return Distance(SIGHT, (height,) if on_a_height else ())


def _award(man: Man, bonus: Bonus) -> tuple[Modifier, ...]:
    return (Modifier(Term("shturm-distance", "award"), AWARD),) if bonus in man.bonuses else ()
