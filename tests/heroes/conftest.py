import pytest

from tests.heroes.support import WRITTEN
from tests.support import army, division, domain, found, scenario
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    """Berta is a hero, who stakes 1.5 BR before the shooting."""
    berta = {"name": "Berta", "hero": WRITTEN | {"venture": {"stake": 1.5, "before": "shooting"}}}
    parts = division("Van", commander={"name": "Aldric"}), division("Main", commander=berta)
    ours = army("Host", "0205", *parts), army("Scouts", "0205")
    theirs = domain("East", "east", army("Дружина", "2205"))
    return found(scenario(domain("West", "west", *ours), theirs))
