"""What a character carries from game to game."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from rulebook.tabletop.shturm.lists import OFFICERS, Bonus, Rank


class Ground(StrEnum):
    """What earns a bonus. The source has six grounds, and two of them have an alternative."""

    POSITION = "position"
    WOUND = "wound"
    VICTORY = "victory"
    TWO_VEHICLES = "two-vehicles"
    DEARER_UNIT = "dearer-unit"
    HAND_TO_HAND = "hand-to-hand"
    PRISONER = "prisoner"
    FIRE_CONTROL = "fire-control"

    @property
    def bonus(self) -> Bonus:
        return _BONUSES[self]


_BONUSES = {
    Ground.POSITION: Bonus.ATTACK,
    Ground.WOUND: Bonus.DEFENCE,
    Ground.VICTORY: Bonus.COMMAND_POINT,
    Ground.TWO_VEHICLES: Bonus.VEHICLE_ATTACK,
    Ground.DEARER_UNIT: Bonus.VEHICLE_ATTACK,
    Ground.HAND_TO_HAND: Bonus.MOVE,
    Ground.PRISONER: Bonus.MOVE,
    Ground.FIRE_CONTROL: Bonus.COMMAND_DISTANCE,
}


class Honour(Struct, frozen=True, omit_defaults=True):
    """An award: with a bonus if it has a ground, or else of prize points, or of neither."""

    name: str
    """Empty for the stock name, which each reads in his own language."""
    giver: str
    ground: Ground | None = None
    points: int = 0
    attested: bool = False
    """Its ground rests on the giver's word, wholly or in part."""
    own: bool = False
    """The giver is the character's own player."""

    @property
    def bonus(self) -> Bonus | None:
        return self.ground.bonus if self.ground else None

    @property
    def stock_name(self) -> str:
        return self.bonus or ("points" if self.points else "plain")


class Brought(Struct, frozen=True, omit_defaults=True):
    """What a character came to a game with."""

    serial: int
    player: str
    honours: tuple[Honour, ...] = ()
    """Those whose bonuses count."""
    spent: int = 0
    """Prize points."""
    patrons: tuple[str, ...] = ()
    """Those who had given him prize points, if he spent any."""


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a game went for one man."""

    result: str = "unfinished"
    """Or won, lost or drawn."""
    fate: str = ""
    """His `Health` at the end, unless he was fit."""


def in_force(rank: Rank, honours: Iterable[Honour]) -> list[Honour]:
    """Those whose bonuses count. One who is no longer an officer keeps his, and they wait."""
    return [honour for honour in honours if honour.bonus and rank in OFFICERS]
