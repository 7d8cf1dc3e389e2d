import pytest

from tests.support import Visitor, army, division, domain, found, scenario
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    """West and East stand two hexes apart. The Wilds have no player."""
    parts = (
        division(name, commander={"name": f"Chief of {name}"}) for name in ("Van", "Main", "Rear")
    )
    return found(
        scenario(
            domain("West", "west", army("Host", "0205", *parts, officers=[{"name": "Aide"}])),
            domain("East", "east", army("Дружина", "0207")),
            domain("North", "north", army("Watch", "2201")),
            domain("Wilds", None, army("Trolls", "2212")),
        )
    )


@pytest.fixture
def north(campaign):
    return Visitor(campaign, "north", "North")
