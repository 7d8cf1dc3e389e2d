"""The games, and what a table asks of each."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self

from msgspec.structs import replace

from rulebook.tabletop.ages.lists import ArmyList
from rulebook.tabletop.ages.samples import SAMPLES as ARMIES
from rulebook.tabletop.ages.state import Battle
from rulebook.tabletop.shturm.lists import Company
from rulebook.tabletop.shturm.samples import SAMPLES as COMPANIES
from rulebook.tabletop.shturm.state import Fight


class State(Protocol):
    """A `Struct` that is stored whole. With no arguments it is a game not yet begun."""

    @property
    def moment(self) -> str:
        """Public. An action from a page that showed another moment is refused."""

    @property
    def over(self) -> bool: ...

    def seen_by(self, sides: Collection[int]) -> Self:
        """Without the secrets of any other side."""


@dataclass(frozen=True)
class Game:
    state: type[State]
    roster: type
    """A `Struct`. With no arguments it is an empty list."""
    samples: Mapping[str, Callable[[], object]]
    """Legal lists. Their codes are terms of the kind `GAME-sample`."""
    for_table: Callable[[Any, Any], object] = lambda roster, _state: roster
    """A new list, with what the table in this state fixes for it."""


def _with_its_points(company: Company, fight: Fight) -> Company:
    return replace(company, points=fight.points)


GAMES = {
    "ages": Game(Battle, ArmyList, ARMIES),
    "shturm": Game(Fight, Company, COMPANIES, _with_its_points),
}
