import pytest
import time_machine

from tests.clock.support import utc
from tests.support import Visitor, found, scenario


@pytest.fixture(autouse=True)
def go_to():
    """Time stands at noon on Wednesday 3 March 2027. Its Saturdays are the 6th, 13th, 20th..."""
    with time_machine.travel(utc("03-03 12:00"), tick=False) as traveller:
        yield lambda when: traveller.move_to(utc(when))


@pytest.fixture
def campaign(db, go_to):
    return found(scenario())


@pytest.fixture
def gm(campaign):
    return Visitor(campaign, "gm")
