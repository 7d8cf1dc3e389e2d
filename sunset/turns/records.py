"""Every kind of row that a campaign has, and what a rewind does with it.

Snapshots, rewinds and archives all work from this list, so a new model needs only a line here.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from django.db import models

from armies.models import Army, Report, Wounded
from armies.store import LEAVERS, LEVIES
from battles.fight import Notice, Progress
from battles.models import Affray, Battle, Beast, Captive
from battles.realm import DUNGEONS, SIEGES
from campaign import models as game
from campaign.maps import Label
from campaign.shelves import ESTATES, Shelf
from rulebook import armies, reports
from rulebook.battle.aftermath import Aftermath
from rulebook.battle.log import AnyEntry
from rulebook.battle.setup import Setup
from rulebook.forays import bout, lineup, log, raids, setup
from rulebook.gifts import Gift
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.meetings import Meeting
from rulebook.plans import Plan
from rulebook.realm.strongholds import Works
from rulebook.scouting import Favour
from rulebook.testimony import Questioning
from rulebook.verdicts import BattleResult
from rulebook.weather import Spell
from rulebook.wounded import Convalescent
from sunset.notify.models import Message

Object = dict[str, Any]


class Fate(Enum):
    RESTORED = auto()
    """In each snapshot, and put back from it."""
    CUT = auto()
    """Only ever added to. A rewind takes away what came from its turn on."""
    KEPT = auto()


@dataclass(frozen=True)
class Table:
    name: str
    model: type[models.Model]
    fate: Fate
    owner: str = "campaign"
    """The lookup that leads to the campaign."""
    shapes: dict[str, Any] = field(default_factory=dict)
    """The type of each JSON column."""
    since: str = ""
    """For `CUT`: the lookup that, given a turn's number, finds the rows that it abandons."""
    omit: tuple[str, ...] = ()
    order: tuple[str, ...] = ("pk",)


def _shelved(name: str, shelf: Shelf[Any]) -> Table:
    return Table(name, shelf.model, Fate.RESTORED, shapes={"record": shelf.kind})


# Deadlines are left out of all records: they are set afresh whenever a game is taken up again.
CAMPAIGN = Table(
    "campaign",
    game.Campaign,
    Fate.KEPT,
    owner="pk",
    shapes={
        "options": dict[str, bool],
        "rule_changes": Object,
        "weather": list[Spell],
        "modifiers": list[Favour],
        "planted": list[reports.Report],
    },
    omit=(
        *("slug", "shown_attempts", "slot", "deadline", "spent_slot"),
        *("tries", "failures", "retry_at", "awaiting_since"),
    ),
)
REWOUND = (
    *("turn", "day", "preset", "scale", "rule_changes", "map_version", "options"),
    *("weather", "modifiers", "planted", "ended", "opened"),
)
"""The campaign's own columns that a rewind puts back. The clock's settings stay as they are."""

DOMAINS = Table("domains", game.Domain, Fate.RESTORED, shapes={"hexes": list[Hex]})
MAPS = Table(
    "maps",
    game.Map,
    Fate.KEPT,
    shapes={"land": HexMap, "labels": list[Label]},
    order=("version",),
)
TURNS = Table("turns", game.Turn, Fate.CUT, shapes={"rule_changes": Object}, since="number__gte")
SNAPSHOTS = Table(
    "snapshots", game.Snapshot, Fate.CUT, "turn__campaign", {"state": Object}, "turn__number__gte"
)
EVENTS = Table(
    "events", game.Event, Fate.CUT, "turn__campaign", {"particulars": Object}, "turn__number__gte"
)
EDITS = Table(
    "edits",
    game.Edit,
    Fate.CUT,
    shapes={"particulars": Object, "before": Any, "after": Any},
    since="turn__gt",
)
BATTLES = Table(
    "battles",
    Battle,
    Fate.CUT,
    shapes={
        "meeting": Meeting,
        "setup": Setup,
        "progress": Progress,
        "notices": list[Notice],
        "log": list[AnyEntry],
        "aftermath": Aftermath,
        "retreats": list[tuple[int, Hex | None]],
        "result": BattleResult,
    },
    since="turn__number__gte",
    omit=("due_at", "tries", "failures", "retry_at"),
)
MESSAGES = Table(
    "messages",
    Message,
    Fate.CUT,
    shapes={"particulars": Object},
    since="era__gte",
    order=("sent_at", "pk"),
)
SEATS = Table("seats", game.Seat, Fate.KEPT)
NOTES = Table("notes", game.Note, Fate.KEPT, order=("column", "row", "pk"))
REWINDS = Table("rewinds", game.Rewind, Fate.KEPT, shapes={"abandoned": Object})

TABLES = (
    DOMAINS,
    MAPS,
    TURNS,
    SNAPSHOTS,
    EVENTS,
    EDITS,
    BATTLES,
    MESSAGES,
    Table("strongholds", game.Stronghold, Fate.RESTORED, "domain__campaign", {"works": Works}),
    Table(
        "armies",
        Army,
        Fate.RESTORED,
        shapes={
            "leader": armies.Officer,
            "divisions": list[armies.Division],
            "staff": list[armies.Officer],
            "order": armies.Order,
            "condition": armies.Condition,
            "plan": Plan,
            "engines": list[armies.Battery],
            "rations": armies.Rations,
        },
        order=("serial",),
    ),
    Table("wounded", Wounded, Fate.RESTORED, "domain__campaign", {"record": Convalescent}),
    Table("captives", Captive, Fate.RESTORED, "owner__campaign", {"officer": armies.Officer}),
    Table(
        "reports",
        Report,
        Fate.CUT,
        "reader__campaign",
        {"sighting": reports.Sighting, "covered": list[int], "questioning": Questioning | None},
        since="era__gte",
    ),
    Table("treaties", game.Treaty, Fate.RESTORED),
    Table("offers", game.Offer, Fate.RESTORED, shapes={"gift": Gift}),
    _shelved("estates", ESTATES),
    _shelved("levies", LEVIES),
    _shelved("leavers", LEAVERS),
    _shelved("sieges", SIEGES),
    _shelved("dungeons", DUNGEONS),
    Table(
        "ledger", game.LedgerLine, Fate.CUT, "domain__campaign", {"particulars": Object}, "era__gte"
    ),
    Table(
        "fights",
        Affray,
        Fate.CUT,
        shapes={
            "setup": setup.Setup,
            "raid": raids.Raid,
            "play": bout.Play,
            "log": list[log.AnyEntry],
        },
        since="era__gte",
    ),
    Table("monsters", Beast, Fate.KEPT, shapes={"record": lineup.Monster}),
    Table("letters", game.Letter, Fate.KEPT),
    Table("underlays", game.Underlay, Fate.KEPT),
    SEATS,
    NOTES,
    REWINDS,
)
"""A table comes after those that it points to."""

UNRECORDED = (game.Invitation, game.Pass, game.Upload)
"""They mean nothing outside this site, or after today."""


def tables(fate: Fate) -> list[Table]:
    return [table for table in TABLES if table.fate is fate]
