import pytest

from tests.battles.support import WEST, the_fight, tolls, war, won_by
from tests.editor.support import HORSE
from tests.support import army, division, domain, fight_out, found, scenario
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    def led(name, chief, *troop, **ratings):
        return division(name, *troop, commander={"name": chief, **ratings})

    parts = led("Van", "Aldric"), led("Main", "Berta", strategy=2), led("Rear", "Conn", HORSE)
    ours = army("Host", "0205", *parts, route=["0805"]), army("Scouts", "0305", led("Eyes", "Dara"))
    keep = {"name": "Eastburg", "hex": "2205"}
    theirs = domain(
        "East", "east", army("Дружина", "2205"), hexes=["2205", "2206"], strongholds=[keep]
    )
    land = {"columns": 24, "rows": 12, "terrain": "grassland", "hexes": {"0101": "water"}}
    return found(scenario(domain("West", "west", *ours), theirs, map=land))


@pytest.fixture
def fought():
    """Host has beaten Foe, and has wounded in several units."""
    campaign = war(others=[domain("North", "north", army("Watch", "2001"))])
    won_by(campaign, WEST, lambda fight: sum(t.wounded > 0 for t in tolls(fight, WEST)) > 1)
    fight_out(campaign, the_fight(campaign).row.key)
    return campaign
