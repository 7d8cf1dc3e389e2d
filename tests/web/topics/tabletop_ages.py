"""East's omen and sealed orders differ between the worlds.

Every stage of a game is compared in `tests/tabletop/ages/test_secrets.py`.
"""

from django.urls import reverse

from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.lists import ArmyList, Commander, Corps, Kind, Unit
from rulebook.tabletop.ages.omens import DrawOmen
from rulebook.tabletop.ages.orders import GiveOrders
from rulebook.tabletop.ages.state import Order
from tabletop.models import Table
from tests.tabletop.support import BLUE, RED, take
from tests.web.topics.tabletop import KEYS
from tests.web.visiting import OWNER, Visit

ADMITS = dict.fromkeys(("ages-sheet", "ages-units", "ages-report", "ages-reference"), OWNER)


def furnish(campaign, other):
    table = Table.objects.get(key=KEYS["ages"])
    army = ArmyList(general=Commander(), corps=[Corps("", Commander(), [Unit(Kind.PIKES)])])
    for actor in (RED, BLUE):
        take(table, FieldArmy(actor.side, actor.name, army), by=actor)
    take(table, DrawOmen(0, 1), by=RED)
    take(table, DrawOmen(1, 40 if other else 5), by=BLUE)
    take(table, GiveOrders(1, (Order.WITHDRAW if other else Order.ATTACK,)), by=BLUE)


def visits(west):
    for name in ADMITS:
        yield Visit(reverse(name, args=[KEYS["ages"]]) + "?unit=1-1" * (name == "ages-units"))
