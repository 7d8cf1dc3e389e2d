import pytest

from tests.delving.support import barrow
from tests.web.conftest import clock, east, gm, west  # noqa: F401


@pytest.fixture
def campaign():
    return barrow()
