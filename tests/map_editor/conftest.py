import pytest

from tests.support import army, domain, found, scenario
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    keep = {"name": "Keep", "hex": "0305", "value": 500}
    den = {"name": "Den", "hex": "2105", "value": 900, "hidden": True}
    return found(
        scenario(
            domain("West", "west", army("Host", "0205"), hexes=["0305"], strongholds=[keep]),
            domain("East", "east", army("Дружина", "2205"), strongholds=[den]),
        )
    )
