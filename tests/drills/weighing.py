"""What the main pages and a turn ask of the database, and a past made longer without playing it."""

import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Max

from armies.models import Report
from battles.models import Battle
from campaign.models import Edit, Letter
from sunset.notify.models import Message
from sunset.turns.play import run_turn
from tests.support import undone

PLAYERS_PAGES = ("map", "armies", "reports", "inbox", "letters", "chronicle", "diplomacy")
GMS_PAGES = ("map", "orders", "battles", "all-reports", "changes", "inbox", "letters", "chronicle")
TURN = "the turn"


@dataclass
class Weight:
    queries: int = 0
    rows: int = 0
    milliseconds: float = 0
    """Of this process's CPU."""


@contextmanager
def weighed():
    weight = Weight()

    def count_query(execute, *query):
        weight.queries += 1
        return execute(*query)

    def counting(name):
        def fetch(wrapper, *size):
            found = getattr(wrapper.cursor, name)(*size)
            weight.rows += found is not None if name == "fetchone" else len(found)
            return found

        return patch.object(CursorWrapper, name, fetch, create=True)

    with ExitStack() as stack:
        stack.enter_context(connection.execute_wrapper(count_query))
        for name in ("fetchone", "fetchmany", "fetchall"):
            stack.enter_context(counting(name))
        began = time.process_time()
        yield weight
        weight.milliseconds = (time.process_time() - began) * 1000


def weigh(war, player):
    """Each main page, and the coming turn, by name. Nothing is left changed."""
    campaign, weights = war.campaign, {}
    own = campaign.army_set.filter(domain__serial=player).order_by("serial").first()
    last = ("turn", campaign.turn - 1)
    of_army = [(route, war.key("army", own.serial)) for route in ("order", "sheet") if own]
    pages = {
        "player": (war.players[player], [last, *zip(PLAYERS_PAGES), *of_army]),
        "GM": (war.gm, [last, *zip(GMS_PAGES)]),
    }
    with undone():
        for who, (visitor, addresses) in pages.items():
            for address in addresses:
                with weighed() as weights[f"{who}: {address[0]}"]:
                    assert visitor.get(*address).status_code == 200
        with weighed() as weights[TURN]:
            assert run_turn(campaign.pk, campaign.turn)
    return weights


def lengthen_the_past(campaign, player, copies):
    """Repeat the first turn's reports and battles, and what was written in the week after it.

    The GM and this player each get `copies` messages, so that their inboxes' first pages fill.
    """
    reports = Report.objects.filter(reader__campaign=campaign, turn=1)
    position = reports.aggregate(last=Max("position"))["last"]
    _repeat(reports, copies, lambda n: {"position": position + n})
    _repeat(Edit.objects.filter(campaign=campaign, turn=2), copies)
    messages = Message.objects.filter(campaign=campaign, era=1)
    for rows in (messages, messages.filter(domain=None), messages.filter(domain__serial=player)):
        _repeat(rows, copies)
    letters = Letter.objects.filter(campaign=campaign)
    first = letters.aggregate(last=Max("number"))["last"]
    _repeat(letters.filter(turn=2), copies, lambda n: {"number": first + n})
    battles = Battle.objects.filter(campaign=campaign)
    made = battles.count()
    closed = battles.filter(turn__number=1, closed_turn__lte=2)
    link = Battle.domains.through
    link.objects.bulk_create(
        link(battle=row, domain=domain)
        for row in _repeat(closed, copies, lambda n: {"key": f"{made + n:016x}"})
        for domain in campaign.domains.all()
        if domain.serial in {side["domain"] for side in row.meeting["sides"]}
    )


def _repeat(rows, copies, distinct=lambda n: {}):
    """Store `copies` more, going round these rows, with their old dates."""
    model, originals = rows.model, list(rows.order_by("pk").values())
    assert originals, model
    made = [
        model(**originals[n % len(originals)] | {"id": None} | distinct(n + 1))
        for n in range(copies)
    ]
    with ExitStack() as stack:
        for field in model._meta.fields:
            if getattr(field, "auto_now_add", False):
                stack.enter_context(patch.object(field, "auto_now_add", False))
        return model._base_manager.bulk_create(made)
