"""The versioned record of the game as it stood before a turn, and going back to it.

It holds what can change. What is only ever added to, such as reports and events, is left out.
"""

from datetime import datetime
from typing import Any

from campaign.models import Campaign, Snapshot, Turn
from rulebook import codec
from sunset.turns import records, rows
from sunset.turns.records import Fate

VERSION = 2
CLOCK = ("slot", "deadline", "spent_slot")


def take_snapshot(turn: Turn) -> None:
    Snapshot.objects.create(turn=turn, version=VERSION, state=state_of(turn.campaign))


def state_of(campaign: Campaign) -> dict[str, Any]:
    return {
        "campaign": {name: getattr(campaign, name) for name in records.REWOUND},
        "clock": codec.dump({name: getattr(campaign, name) for name in CLOCK}),
        "open_battles": rows.dump(records.BATTLES, campaign, closed_turn=None),
        **{table.name: rows.dump(table, campaign) for table in records.tables(Fate.RESTORED)},
    }


def restore(campaign: Campaign, state: dict[str, Any]) -> None:
    """Everything but the clock. The caller holds the lock, and saves the campaign."""
    for name in records.REWOUND:
        setattr(campaign, name, state["campaign"][name])
    loader = rows.Loader(campaign)
    _restore_domains(loader, state["domains"])
    for battle in state["open_battles"]:
        loader.overwrite(records.BATTLES, battle, "key")
    for table in records.tables(Fate.RESTORED):
        if table is not records.DOMAINS:
            rows.rows_of(table, campaign).delete()
            loader.add(table, state.get(table.name, ()))


def clock_of(state: dict[str, Any]) -> tuple[datetime, datetime, datetime | None]:
    """In the order of `CLOCK`."""
    stored = [state["clock"][name] for name in CLOCK]
    return codec.load(tuple[datetime, datetime, datetime | None], stored)


def _restore_domains(loader: rows.Loader, domains: list[rows.Row]) -> None:
    """One that was founded later is removed, unless somebody sits there: seats are not rewound."""
    for domain in domains:
        loader.overwrite(records.DOMAINS, domain, "serial")
    later = loader.campaign.domains.exclude(serial__in=[domain["serial"] for domain in domains])
    later.update(hexes=[], ready_turn=0, acted_turn=0)
    later.filter(seat=None).update(removed=True)
