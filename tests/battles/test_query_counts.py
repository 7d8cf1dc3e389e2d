"""No page of a battle takes more queries for more armies, units, captives or battles."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles import umpiring
from battles.models import Battle, Captive
from rulebook.battle.choices import Ask
from tests.battles.support import (
    BY_PLAN,
    EAST,
    FOOT,
    WEST,
    asking,
    foe,
    fought_until,
    host,
    step,
    war,
)
from tests.support import Visitor, army, division, domain, step_in, undone


def counts(size):
    def parts():
        return [division(f"Part {number}", FOOT, 4) for number in range(size)]

    ours = [host(*parts()) | {"name": f"Host {number}"} for number in range(size)]
    theirs = [foe(*parts()) | {"name": f"Foe {number}"} for number in range(size)]
    others = []
    for row in range(1, 3 * size, 3):
        ours.append(army(f"Watch {row}", f"20{row:02}"))
        raiders = army("Raiders", f"21{row:02}", stance="offensive", route=[f"20{row:02}"])
        others.append(domain(f"North {row}", None, raiders))
    campaign = war(ours=ours, theirs=theirs, others=others)
    assert Battle.objects.count() == 1 + size
    west, gm, found = Visitor(campaign, "west", "West"), Visitor(campaign, "gm"), {}

    def count(stage, reader, *routes):
        for route in routes:
            args = () if route in ("battles", "captives", "armies", "inbox", "odds") else (key,)
            with CaptureQueriesContext(connection) as queries:
                assert reader.get(route, *args).status_code == 200
            found[stage, reader.side == "gm", route] = len(queries)

    for ask in (Ask.DEPLOY, Ask.ORDERS):
        key = asking(campaign, ask)[0].row.key
        count(ask, west, "battle", "pulse")
        count(ask, gm, "battle", "pulse")
    fight = fought_until(campaign, lambda fight: not fight.under_way, BY_PLAN)
    count("review", west, "battle")
    count("review", gm, "battle", "battles", "amend", "terms", "table", "void")
    taken = {f"fate-{fight.side_of(s)}-{n}": "captured" for s in (WEST, EAST) for n in range(size)}
    step(gm.get("amend", key), note="So", **taken)
    step_in(campaign, key, umpiring.publish)
    assert Captive.objects.count() >= 2 * size
    count("published", west, "battle", "dice", "captives", "armies", "inbox", "odds")
    count("published", gm, "battle", "dice", "odds")
    return found


def test_a_large_battle_takes_as_many_queries_as_a_small_one():
    with undone():
        small = counts(1)
    assert counts(3) == small
