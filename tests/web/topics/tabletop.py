"""West plays Red at a table of each game. Modules named `tabletop_*` add to these tables."""

from django.urls import reverse

from tests.tabletop.support import laid
from tests.web.visiting import ACCOUNT, OWNER, Visit

KEYS = {"ages": "a" * 16, "shturm": "b" * 16}
ADMITS = {"table-games": ACCOUNT, "game-table": OWNER, "table-log": OWNER}


def furnish(campaign, other):
    for game, key in KEYS.items():
        laid(game, key=key, seed=game, token=f"join-{game}")


def parts(route, campaign):
    return {"table": KEYS["shturm" if route.name.startswith("shturm") else "ages"]}


def visits(west):
    yield Visit(reverse("table-games"))
    for name in ("game-table", "table-log"):
        yield Visit(reverse(name, args=[KEYS["ages"]]))
