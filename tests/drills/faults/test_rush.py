"""50 players save orders over HTTP, as fast as they are answered, while the deadline passes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from threading import Event
from urllib.parse import urlencode, urlsplit

import pytest

from tests.drills.faults import clerk
from tests.services import wait_for
from tests.support import army, domain, scenario

PLAYERS = 50
# Each army has four hexes of a row to itself, so none ever meets another.
HOMES = {f"Army {n}": (n % 5 * 12 + 1, n // 5 * 4 + 1) for n in range(PLAYERS)}


@pytest.mark.parametrize("site", ["rig", "lone"], ids=["postgres", "sqlite"])
def test_no_accepted_order_is_lost(request, site, long, record_property):
    rig = request.getfixturevalue(site)
    if "web" not in rig.running:
        rig.start_web()
    slug, totals = rig.new_slug(), Counter()
    domains = [
        domain(f"Land of {name}", f"player-{n}", army(name, _named(home)))
        for n, (name, home) in enumerate(HOMES.items())
    ]
    land = {"columns": 60, "rows": 40, "terrain": "grassland"}
    rig.ask(clerk.found, scenario(*domains, slug=slug, map=land))
    players, places = rig.ask(clerk.players, slug), dict(HOMES)

    for turn in range(1, 6 if long else 2):
        accepted = _rush(rig, slug, turn, players, places, PLAYERS if long else PLAYERS // 5)
        logged, played = rig.ask(clerk.orders_played, slug, turn)
        assert logged == sorted(note for orders in accepted.values() for note, _ in orders)
        for name, orders in accepted.items():
            if orders:
                assert played[name] == orders[-1]
            else:
                assert played[name][1] == places[name]
            places[name] = played[name][1]
        assert rig.ask(clerk.coming_turn, slug) == turn + 1
        totals.update(deadlines=1, accepted=len(logged), refused=len(players))

    assert rig.ask(clerk.alarms, slug) == []
    record_property("deadlines crossed", totals["deadlines"])
    record_property("orders accepted, and none lost", totals["accepted"])
    record_property("orders refused as late, with their text kept", totals["refused"])


def _rush(rig, slug, turn, players, places, before_deadline):
    """Everybody sends orders until one is refused. Gives each army's accepted notes and goals."""
    accepted, server, over = {name: [] for name in players}, urlsplit(rig.address).netloc, Event()

    def keep_ordering(name):
        (page, cookie), (column, row) = players[name], HOMES[name]
        goals = [(column + n, row) for n in range(4) if (column + n, row) != places[name]]
        headers = {
            "Cookie": cookie,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        for number in count():
            note, goal = f"{name}, turn {turn}, order {number}.", goals[number % len(goals)]
            form = {
                "csrfmiddlewaretoken": clerk.CSRF_TOKEN,
                "turn": turn,
                "waypoints": _named(goal),
            }
            form |= {"pace": "normal", "stance": "defensive", "note": note}
            with closing(HTTPConnection(server, timeout=300)) as connection:
                connection.request("POST", page, urlencode(form), headers)
                answer = connection.getresponse()
                text = answer.read().decode()
            if answer.status != 302:
                assert answer.status == 200
                assert f"Nothing was saved: this page was opened for turn {turn}" in text
                assert note in text
                return
            accepted[name].append((note, goal))
            assert not over.is_set(), "the turn never came"

    with ThreadPoolExecutor(len(players)) as pool:
        sending = [pool.submit(keep_ordering, name) for name in players]
        try:
            wait_for(
                lambda: (
                    sum(map(len, accepted.values())) >= before_deadline
                    or any(each.done() for each in sending)
                ),
                "orders",
            )
            rig.ask(clerk.fall_due, slug, "turn")
            for each in sending:
                each.result(300)
        finally:
            over.set()
    return accepted


def _named(place):
    return "{:02}{:02}".format(*place)
