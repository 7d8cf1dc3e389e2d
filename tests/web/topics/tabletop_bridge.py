"""A battle that West is not in goes to a table. His own does in `tests/tabletop/bridge/`."""

from battles.store import battle_key
from tests.web import worlds
from tests.web.visiting import get

GM_ONLY = set()


def _key(campaign, place, *domains):
    return battle_key(campaign, 1, place, *domains)


def parts(route, campaign):
    if route.name in ("battle-game", "battle-miniatures"):
        return {"key": _key(campaign, worlds.SOUTH_FORD, worlds.WEST, worlds.EAST)}
    return None


def visits(west):
    yield get(west, "battle-game", _key(west.campaign, worlds.SOUTH_FORD, worlds.WEST, worlds.EAST))
    yield get(west, "battle-game", _key(west.campaign, worlds.FAR_FIELD, worlds.EAST, worlds.WILDS))
