"""No page's query count grows with the number of armies, reports, battles or domains."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from armies.models import Report
from battles.models import Battle
from campaign.notes import pin_note
from campaign.seats import invite
from rulebook.hexes import Hex
from sunset.turns.battles import set_battle_settings
from tests.support import (
    Visitor,
    act,
    army,
    division,
    domain,
    found,
    play,
    scenario,
    scouts_get,
    undone,
)
from tests.web.routes import address, every_route


def war(size):
    """West has a battle with each of `size` domains, and as many armies and notes to spare."""
    places = [(f"{column}.5", f"{column}.6") for column in range(3, 3 + 2 * size, 2)]
    ours = [army(f"Guard {place}", place) for place, _start in places]
    spare = [army(f"Spare {number}", "0101", route=["24.1", "1.1"] * 3) for number in range(size)]
    host = army("Host", "0109", *(division(count=size) for _number in range(3)))
    beside = [army(f"Beside {number}", "0109") for number in range(size)]
    enemies = [
        domain(
            f"Foe {start}",
            f"foe {start}",
            army("Raiders", start, stance="offensive", route=[place]),
            strongholds=[{"name": "Fort", "hex": start}],
        )
        for place, start in places
    ]
    free = [domain(f"Free {number}", None) for number in range(size)]
    sides = domain("West", "west", host, *ours, *spare, *beside), *enemies, *free
    pit = {"name": "Pit", "known_to": ["West"], "entrances": [{"name": "Gate"}]}
    campaign = found(scenario(*sides, dungeons=[pit | {"hex": place} for place, _start in places]))
    set_battle_settings(act(campaign), 48, review_every_battle=True)
    west = Visitor(campaign, "west", "West")
    for number in range(size):
        invite(campaign.pk, 2 + size + number)
        pin_note(campaign.pk, west.user.pk, Hex(1, 1 + number), "A note")
        west.post("ready", ready="")
        west.post("rename", west.key("Host"), name="Host")
        with scouts_get("major"):
            play(campaign)
    return campaign, west, Visitor(campaign, "gm")


def counts(size):
    with undone():
        campaign, west, gm = war(size)
        assert Battle.objects.count() == size
        assert Report.objects.filter(reader__name="West").count() >= size * size
        found = {}
        for route in every_route():
            for visitor, kinds in ((west, ("key", "side")), (gm, ("gm", "side"))):
                if any(f"<{kind}:side>" in route.pattern for kind in kinds):
                    url = address(route, campaign, visitor.side)
                    query = {"at": "0305", "waypoints": "0505", "pace": "normal"}
                    with CaptureQueriesContext(connection) as queries:
                        status = visitor.client.get(url, query).status_code
                    found[visitor.user.username, route.name] = status, len(queries)
        return found


def test_a_large_war_takes_as_many_queries_as_a_small_one():
    small = counts(1)
    assert sum(status == 200 for status, _count in small.values()) >= 30
    assert counts(4) == small
