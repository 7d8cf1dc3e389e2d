import json

import pytest

from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.support import army, division, domain, scenario


def test_faults_in_the_heading_the_map_and_the_armies_are_shown_together():
    document = scenario(
        domain("West", "west", army("Host", "0205", division(troop="human-bowmen"))),
        slug="no spaces",
        timezone="Moscow",
        map={"columns": 9, "rows": 9, "terrain": "grassland", "hexes": {"0101": "forrest"}},
    )
    with pytest.raises(FaultyFile) as caught:
        read_scenario(json.dumps(document).encode())
    assert [fault.split(":")[0] for fault in caught.value.faults] == [
        "slug",
        "timezone",
        "map.hexes.0101",
        "domains[0].armies[0].divisions[0].units[0].type",
    ]
