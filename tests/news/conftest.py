from datetime import UTC, datetime

import pytest
import time_machine

from tests.news.support import listening
from tests.support import found, scenario


@pytest.fixture(autouse=True)
def clock(db):
    """Noon on Monday 7 January 2030. The deadline is on Saturday the 12th, at 20:00 UTC."""
    with time_machine.travel(datetime(2030, 1, 7, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def campaign():
    listening("west", "east", "gm")
    return found(scenario())
