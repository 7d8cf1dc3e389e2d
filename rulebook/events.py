"""What happens in a turn, as data. Each event is stored under its code and worded when read.

A `DomainEvent` may be shown whole to its domain, so it holds nothing that the domain may not
know. Every other event is for the GM alone.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from rulebook.armies import Named
from rulebook.hexes import Hex
from rulebook.initiative import InitiativeRoll
from rulebook.meetings import Meeting
from rulebook.reports import Sighting
from rulebook.scouting import Roll
from rulebook.terms import BattleType, Heading, MarchPace, Stance
from rulebook.testimony import Questioning


@dataclass(frozen=True)
class Event:
    code: ClassVar[str]
    day: int


@dataclass(frozen=True)
class DomainEvent(Event):
    domain: int


@dataclass(frozen=True)
class InitiativeRolled(Event):
    code = "initiative"
    rolls: tuple[InitiativeRoll, ...]


@dataclass(frozen=True)
class Noted(Event):
    """An army began the turn under an order that carried a note to the GM."""

    code = "noted"
    domain: int
    army: Named
    note: str


@dataclass(frozen=True)
class Party:
    """The truth about a force in a scouting roll."""

    domain: int
    armies: tuple[Named, ...]
    hex: Hex
    men: int
    divisions: int
    heading: Heading


@dataclass(frozen=True)
class Scouted(Event):
    code = "scouted"
    kind: str
    """`weekly` or `meeting`."""
    observer: Party
    target: Party
    roll: Roll
    sighting: Sighting | None
    """What the observer was told, which after a catastrophe is false."""
    questioning: Questioning | None = None


@dataclass(frozen=True)
class Met(Event):
    code = "met"
    meeting: Meeting


@dataclass(frozen=True)
class Marched(DomainEvent):
    code = "marched"
    army: Named
    start: Hex
    path: tuple[Hex, ...]
    pace: MarchPace


@dataclass(frozen=True)
class ArmyEvent(DomainEvent):
    army: Named
    hex: Hex


@dataclass(frozen=True)
class Arrived(ArmyEvent):
    code = "arrived"


@dataclass(frozen=True)
class HaltedOnSighting(ArmyEvent):
    code = "halted-on-sighting"


@dataclass(frozen=True)
class SawBattle(ArmyEvent):
    code = "saw-battle"


@dataclass(frozen=True)
class JoinedBattle(ArmyEvent):
    code = "joined-battle"


@dataclass(frozen=True)
class Healed(ArmyEvent):
    code = "healed"
    men: int


@dataclass(frozen=True)
class Encountered(DomainEvent):
    """A meeting, as a side that knows of it is told."""

    code = "encountered"
    armies: tuple[Named, ...]
    hex: Hex
    enemy: int
    type: BattleType
    under: int | None = None
    """The ally who commands its side, if it does not."""


@dataclass(frozen=True)
class Tidings(DomainEvent):
    """News of the realm, worded by its kind."""

    code = "tidings"
    kind: str
    particulars: dict[str, Any]


@dataclass(frozen=True)
class Aside(Event):
    """Likewise, for the GM alone."""

    code = "aside"
    kind: str
    particulars: dict[str, Any]
    calls: bool = False
    """It also goes to his inbox."""


@dataclass(frozen=True)
class Position:
    army: Named
    hex: Hex
    stance: Stance
    men: int
    in_battle: bool


@dataclass(frozen=True)
class Mustered(DomainEvent):
    """Where a domain's armies stood when the turn ended. One that is gone has no men."""

    code = "mustered"
    positions: tuple[Position, ...]


BY_CODE: dict[str, type[Event]] = {
    kind.code: kind
    for kind in (
        InitiativeRolled,
        Noted,
        Scouted,
        Met,
        Marched,
        Arrived,
        HaltedOnSighting,
        SawBattle,
        JoinedBattle,
        Healed,
        Encountered,
        Tidings,
        Aside,
        Mustered,
    )
}
