from datetime import UTC, datetime

import pytest
import time_machine

from tests.support import Visitor, found, scenario

NOW = datetime(2030, 1, 7, 12, tzinfo=UTC)  # A Monday.


@pytest.fixture(autouse=True)
def clock(db):
    """Every test here has the database, and time stands still until it is moved."""
    with time_machine.travel(NOW, tick=False) as traveller:
        yield traveller


@pytest.fixture
def campaign():
    """A file that needs another war overrides this, and its visitors follow."""
    return found(scenario())


@pytest.fixture
def west(campaign):
    return Visitor(campaign, "west", "West")


@pytest.fixture
def east(campaign):
    return Visitor(campaign, "east", "East")


@pytest.fixture
def gm(campaign):
    return Visitor(campaign, "gm")
