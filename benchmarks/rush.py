"""Many campaigns with one deadline: making them, and timing the workers that play them."""

import json
import time
from hashlib import blake2b
from typing import Any

from django.db.models import Count
from django.utils import timezone

from armies.orders import March, order_march
from armies.store import load_armies
from battles.models import Battle
from benchmarks.founding import found_war
from benchmarks.wars import CAMPAIGNS, SKIRMISH
from campaign.locking import Act
from campaign.models import Campaign, Event, Turn
from sunset.notify.models import Message
from sunset.post.models import Outgoing
from sunset.turns import tasks
from sunset.turns.play import run_turn
from tests.services import wait_for

TIMED_TURN = 2


def found_share(share: str) -> None:
    """Every second campaign, from number `share`, with its first turn played."""
    for number in range(int(share), CAMPAIGNS, 2):
        campaign = found_war(SKIRMISH.numbered(number))
        run_turn(campaign.pk, campaign.turn)
        armies = {army.name: army for army in load_armies(campaign)}
        for name, goal in SKIRMISH.second_attacks().items():
            army = armies[name]
            act = Act(campaign.pk, TIMED_TURN, "benchmark", army.domain)
            order_march(act, army.serial, March((goal,)), army.stance)


def fall_due(_: str) -> dict[str, Any]:
    """The workers must be running."""
    unfought = Battle.objects.filter(closed_turn=None)
    waiting, queued = list(unfought.values_list("pk", flat=True)), Outgoing.objects.count()
    Campaign.objects.update(deadline=timezone.now())
    start = time.perf_counter()
    tasks.sweep.delay()
    unplayed = Campaign.objects.filter(turn=TIMED_TURN)
    wait_for(lambda: not unplayed.exists(), "the turns", seconds=600)
    seconds = time.perf_counter() - start

    turns = Campaign.objects.annotate(played=Count("turns")).values_list("turn", "played")
    if list(turns) != [(TIMED_TURN + 1, TIMED_TURN)] * CAMPAIGNS:
        raise RuntimeError("Not every campaign played its turn exactly once.")
    if Message.objects.filter(code="turn-failed").exists():
        raise RuntimeError("A turn failed.")
    fought = Battle.objects.filter(pk__in=waiting).exclude(closed_turn=None).count()
    begun = Battle.objects.filter(turn__number=TIMED_TURN).count()
    if min(fought, begun) < CAMPAIGNS:
        raise RuntimeError(f"Only {fought} battles were fought, and {begun} begun.")
    events = Event.objects.filter(turn__in=Turn.objects.filter(number=TIMED_TURN))
    story = events.order_by("turn__campaign", "position").values_list("code", "particulars")
    return {
        "seconds": seconds,
        "fought": fought,
        "begun": begun,
        "queued": Outgoing.objects.count() - queued,
        "story": blake2b(json.dumps(list(story)).encode()).hexdigest(),
    }
