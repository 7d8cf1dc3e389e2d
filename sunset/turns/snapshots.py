"""The versioned record of the game as it stood before a turn.

It holds what a turn, an order or a battle's result can change. Reports and events are left out:
they are only ever added, each under its turn.
"""

from campaign.models import Snapshot, Turn
from rulebook import codec
from rulebook.state import State

VERSION = 1

_CAMPAIGN = ("turn", "day", "pace", "preset", "scale", "options", "map_version")
_DOMAIN = ("serial", "name", "colour", "hexes", "last_serial", "ready_turn", "acted_turn")


def take_snapshot(turn: Turn, before: State) -> None:
    campaign = turn.campaign
    state = {
        "campaign": {name: getattr(campaign, name) for name in _CAMPAIGN},
        "slot": campaign.slot,
        "deadline": campaign.deadline,
        "domains": list(campaign.domains.values(*_DOMAIN)),
        "armies": before.armies,
        "open_battles": before.battles,
    }
    Snapshot.objects.create(turn=turn, version=VERSION, state=codec.dump(state))
