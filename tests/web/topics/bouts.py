"""A refusal on a fight's page, and its pulse, tell West nothing of the troll that `affrays` set."""

from tests.web.visiting import get, post


def visits(west):
    bridge = west.campaign.key("fight", 1, 0)
    yield post(west, "fight", bridge, do="heal:0:1:front:0:0", moment=0)
    yield get(west, "fight", bridge, seen="stale")
