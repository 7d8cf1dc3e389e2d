import pytest

from tests.battles.support import the_fight, war
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    """A file that needs another battle overrides this, and its visitors follow."""
    return war()


@pytest.fixture
def key(campaign):
    return the_fight(campaign).row.key
