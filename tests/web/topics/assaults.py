"""The odds against walls or a dungeon are West's guess, whatever is truly there.

The battles themselves have their two worlds in `tests/battles/test_assault_secrecy.py`.
"""

from tests.web.visiting import get


def visits(west):
    yield get(west, "odds", ground="walls", at="1705", army=west.key("Host"))
    yield get(west, "odds", ground="walls", at="0404", capacity="many", breaches=10**6)
    yield get(west, "odds", ground="dungeon", at="0202")
