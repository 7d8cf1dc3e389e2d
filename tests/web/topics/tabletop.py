"""West plays Red at a table of each game. Modules named `tabletop_*` add to these tables."""

from django.urls import reverse

from accounts.people import account_named
from tabletop.books import enter_values
from tabletop.rosters import new_roster
from tests.tabletop.support import laid
from tests.web.visiting import ACCOUNT, BEARER, OWNER, Visit

KEYS = {"ages": "a" * 16, "shturm": "b" * 16}
AT_A_TABLE = ("game-table", "table-log", "table-log-file", "table-seats", "table-values")
ADMITS = {
    **dict.fromkeys(("table-games", "table-lists", "open-values"), ACCOUNT),
    **dict.fromkeys(AT_A_TABLE, OWNER),
    "table-join": BEARER,
}


def furnish(campaign, other):
    for game, key in KEYS.items():
        laid(game, key=key, seed=game, token=f"join-{game}")
    if other:
        east = account_named("east")
        new_roster(east, "ages", "A secret army")
        enter_values(east, "ages", {"ages.cost.pikes": ("", "3")})


def parts(route, campaign):
    own = {"table-join": {"token": "join-ages"}, "open-values": {"game": "ages"}}
    table = KEYS["shturm" if route.name.startswith("shturm") else "ages"]
    return {"table": table, **own.get(route.name, {})}


def visits(west):
    yield Visit(reverse("table-games"))
    yield Visit(reverse("table-lists"))
    yield Visit(reverse("open-values", args=["ages"]))
    yield Visit(reverse("table-join", args=["join-ages"]))
    for name in AT_A_TABLE:
        yield Visit(reverse(name, args=[KEYS["ages"]]))
