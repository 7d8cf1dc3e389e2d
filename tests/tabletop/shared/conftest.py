import pytest

from tests.tabletop.shared.toy import toy_game
from tests.tabletop.support import Phone, laid


@pytest.fixture(scope="module")
def _toy():
    with toy_game():
        yield


@pytest.fixture
def table(db, _toy):
    return laid("ages", seed="fixed")


@pytest.fixture
def gm(table):
    return Phone(table, "gm")


@pytest.fixture
def west(table):
    return Phone(table, "west")


@pytest.fixture
def east(table):
    return Phone(table, "east")
