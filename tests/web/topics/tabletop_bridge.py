"""The way to a battle's table. Worlds with one are in `tests/tabletop/bridge/test_secrecy.py`."""

from battles.store import battle_key
from tests.web import worlds
from tests.web.visiting import get

GM_ONLY = {"gm:battle-miniatures"}


def _key(campaign, place, *domains):
    return battle_key(campaign, 1, place, *domains)


def parts(route, campaign):
    if route.name in ("battle-game", "battle-miniatures"):
        return {"key": _key(campaign, worlds.SOUTH_FORD, worlds.WEST, worlds.EAST)}
    return None


def visits(west):
    yield get(west, "battle-game", _key(west.campaign, worlds.SOUTH_FORD, worlds.WEST, worlds.EAST))
    yield get(west, "battle-game", _key(west.campaign, worlds.FAR_FIELD, worlds.EAST, worlds.WILDS))
