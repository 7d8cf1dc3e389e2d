"""One step of a measurement. Each runs in a new process, and prints its result as JSON."""

import json
import resource
import sys
import time
from collections import Counter
from typing import Any

from django.test import Client

from accounts.people import account_named, set_preferences
from armies.orders import March, order_march
from armies.store import load_armies
from benchmarks.founding import found_war
from benchmarks.laying import lay_tables
from benchmarks.rush import fall_due, found_share
from benchmarks.wars import PLAYERS, WARS
from benchmarks.weight import first_page
from campaign.locking import Act
from campaign.models import Campaign, Seat
from rulebook.events import Marched
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import demo_scenario
from sunset.management.base import ready_database
from sunset.post.models import Outgoing
from sunset.turns.play import run_turn


def migrate(_: str) -> None:
    ready_database()


def found(war: str) -> None:
    ready_database()
    if war == "demo":
        import_with_accounts(demo_scenario())
    else:
        found_war(WARS[war].scenario())


def give_orders(war: str) -> None:
    campaign = Campaign.objects.get()
    for army in load_armies(campaign):
        if army.hex.column > WARS[war].lanes_across:
            continue
        act = Act(campaign.pk, campaign.turn, "benchmark", army.domain)
        order_march(act, army.serial, March(WARS[war].route_from(army.hex)), army.stance)


def play(war: str) -> dict[str, Any]:
    campaign = Campaign.objects.get()
    queued = Outgoing.objects.count()
    start = time.perf_counter()
    played = run_turn(campaign.pk, campaign.turn)
    seconds = time.perf_counter() - start
    if played is None:
        raise RuntimeError("No turn was played.")

    outcome = played.outcome
    marches = [event for event in outcome.events if isinstance(event, Marched)]
    days = Counter(march.army.serial for march in marches)
    every_day = [campaign.rules.marching.march_days] * WARS[war].armies
    if list(days.values()) != every_day or not outcome.new_reports:
        raise RuntimeError("The armies did not all march the whole week and scout.")
    realm = outcome.state.realm
    if realm.switches.supply and not (outcome.entries and any(s.blockaded for s in realm.sieges)):
        raise RuntimeError("Nothing was paid for, or nobody is blockaded.")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "seconds": seconds,
        "megabytes": peak * (1 if sys.platform == "darwin" else 1024) / 1e6,
        "hexes": sum(len(march.path) for march in marches),
        "rolls": sum(event.code == "scouted" for event in outcome.events),
        "reports": len(outcome.new_reports),
        "queued": Outgoing.objects.count() - queued,
    }


def weigh(_war: str) -> dict[str, int]:
    """The heaviest player's page."""
    seats = Campaign.objects.get().seats.filter(is_gm=False)
    return max((first_page(seat.user) for seat in seats), key=lambda sizes: sum(sizes.values()))


def sign_in(_war: str) -> list[tuple[str, str]]:
    """Each player's map and session. Those who share a domain read it in different languages."""
    campaign, signed_in = Campaign.objects.get(), []
    domains = list(campaign.domains.all())
    for number in range(PLAYERS):
        second, place = divmod(number, len(domains))
        user = account_named(f"player-{number + 1}")
        set_preferences(user, "en" if second else "ru", "Europe/Moscow")
        Seat.objects.get_or_create(campaign=campaign, user=user, domain=domains[place])
        client = Client(headers={"host": "localhost"})
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        signed_in.append((client.get("/")["Location"], client.cookies["sessionid"].value))
    return signed_in


def main(step: str, argument: str) -> None:
    every = (migrate, found, give_orders, play, weigh, sign_in, found_share, fall_due, lay_tables)
    steps: dict[str, Any] = {each.__name__: each for each in every}
    print(json.dumps(steps[step](argument)))
