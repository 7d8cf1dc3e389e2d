"""The versioned record of the game as it stood before a turn.

It holds what a turn, an order or a battle's result can change. Reports and events are left out:
they are only ever added, each under its turn.
"""

from battles.models import Captive
from battles.store import unpublished
from campaign.models import Snapshot, Turn
from rulebook import codec
from rulebook.state import State

VERSION = 1

_CAMPAIGN = ("turn", "day", "pace", "preset", "scale", "options", "map_version")
_DOMAIN = ("serial", "name", "colour", "hexes", "last_serial", "ready_turn", "acted_turn")
_BATTLE = (
    *("key", "meeting", "stage", "held", "attempt", "setup", "progress"),
    *("due_at", "notices", "log", "aftermath", "retreats"),
)
_CAPTIVE = ("owner__serial", "captor__serial", "officer", "ransom", "exchange")


def take_snapshot(turn: Turn, before: State) -> None:
    campaign = turn.campaign
    state = {
        "campaign": {name: getattr(campaign, name) for name in _CAMPAIGN},
        "slot": campaign.slot,
        "spent_slot": campaign.spent_slot,
        "deadline": campaign.deadline,
        "domains": list(campaign.domains.values(*_DOMAIN)),
        "armies": before.armies,
        "wounded": before.wounded,
        "open_battles": list(unpublished(campaign).values(*_BATTLE)),
        "captives": list(Captive.objects.filter(owner__campaign=campaign).values(*_CAPTIVE)),
    }
    Snapshot.objects.create(turn=turn, version=VERSION, state=codec.dump(state))
