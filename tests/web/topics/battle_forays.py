"""A battle's forays have their two worlds in `tests/battles/test_foray_secrecy.py`."""

from battles.store import battle_key
from tests.web.visiting import get
from tests.web.worlds import EAST, FAR_FIELD, WILDS


def visits(west):
    yield get(west, "foray", battle_key(west.campaign, 1, FAR_FIELD, EAST, WILDS), 1)
