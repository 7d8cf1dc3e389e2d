import pytest

from tests.support import army, domain, found, scenario


@pytest.fixture
def campaign(db):
    west, east = army("Host", "0101"), army("Horde", "0501")
    return found(scenario(domain("West", "west", west), domain("East", "east", east)))
