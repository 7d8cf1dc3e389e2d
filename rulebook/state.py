"""Everything that a turn reads and changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.meetings import Meeting
from rulebook.realm.state import Realm
from rulebook.reports import Report
from rulebook.scouting import Favour
from rulebook.treaties import Treaties
from rulebook.weather import Spell
from rulebook.wounded import Convalescent


@dataclass(frozen=True)
class State:
    day: int
    """The next day to be played."""
    land: HexMap
    armies: tuple[Army, ...]
    """Each carries its own order."""
    owners: Mapping[Hex, int] = field(default_factory=dict)
    battles: tuple[Meeting, ...] = ()
    """Those not yet closed, which hold their armies in place."""
    reports: tuple[Report, ...] = ()
    """At least those recent enough to make a side aware."""
    wounded: tuple[Convalescent, ...] = ()
    weather: tuple[Spell, ...] = ()
    favours: tuple[Favour, ...] = ()
    planted: tuple[Report, ...] = ()
    """Written by the GM, to arrive among the next Saturday's reports."""
    treaties: Treaties = field(default_factory=Treaties)
    realm: Realm = field(default_factory=Realm)
