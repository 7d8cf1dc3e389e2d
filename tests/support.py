"""Small campaigns for tests, and people to look at them."""

import json
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import reverse

from accounts.people import account_named
from armies.store import load_armies
from battles import umpiring
from campaign.locking import Act
from rulebook import codec
from rulebook.armies import Army
from rulebook.board import Board
from rulebook.terms import Result
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import read_scenario
from sunset.turns.battles import umpire
from sunset.turns.play import run_turn


def division(name="Foot", troop="human-light-infantry", count=2, **more):
    return {"name": name, "units": [{"type": troop, "count": count}], **more}


def army(name, hex, *divisions, **more):
    return {"name": name, "hex": hex, "divisions": list(divisions) or [division()], **more}


def domain(name, player, *armies, **more):
    return {"name": name, "player": player, "armies": list(armies), **more}


def scenario(*domains, **more):
    """Open grassland, 24 by 12. By default West and East stand too far apart to see each other."""
    return {
        "format": "sunset-scenario/1",
        "slug": "test",
        "name": "Test",
        "gm": "gm",
        "dice_seed": "test",
        "map": {"columns": 24, "rows": 12, "terrain": "grassland"},
        "domains": list(domains)
        or [
            domain("West", "west", army("Host", "0205")),
            domain("East", "east", army("Дружина", "2205")),
        ],
        **more,
    }


def found(document):
    return import_with_accounts(read_scenario(json.dumps(document).encode()))


def play(campaign):
    """Play the coming turn, and bring `campaign` up to date."""
    campaign.refresh_from_db()
    played = run_turn(campaign.pk, campaign.turn)
    campaign.refresh_from_db()
    return played


def stored_army(campaign, name):
    """The rulebook's army of this name, as the database has it now."""
    [match] = [army for army in load_armies(campaign) if army.name == name]
    return match


def armies_in(snapshot):
    rows = snapshot["armies"]
    return codec.load(list[Army], [{**row, "hex": (row["column"], row["row"])} for row in rows])


def act(campaign, domain_serial=None):
    campaign.refresh_from_db()
    return Act(campaign.pk, campaign.turn, "tester", domain_serial, domain_serial is not None)


def step_in(campaign, key, step, *args):
    """The GM takes one of `battles.umpiring`'s steps."""
    umpire(act(campaign), key, None, lambda fight: step(fight, *args))


def fight_out(campaign, key):
    """The plans finish the battle, and the GM publishes it."""
    step_in(campaign, key, umpiring.finish)
    step_in(campaign, key, umpiring.publish)


class Visitor:
    """A signed-in person looking through one side: a domain by its name, or the GM's."""

    def __init__(self, campaign, username, domain_name=None):
        self.campaign = campaign
        self.user = account_named(username)
        self.client = Client()
        self.client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        self.side = "gm"
        if domain_name:
            self.side = campaign.key("domain", campaign.domains.get(name=domain_name).serial)

    def url(self, route, *args):
        return reverse(route, args=[self.campaign.slug, self.side, *args])

    def key(self, army_name):
        return self.campaign.key("army", stored_army(self.campaign, army_name).serial)

    def get(self, route, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def post(self, route, *args, **fields):
        """Send a form for the coming turn, unless `turn` is given, and follow the redirect."""
        self.campaign.refresh_from_db()
        fields = {"turn": self.campaign.turn, **fields}
        return self.client.post(self.url(route, *args), fields, follow=True)


def everything_stored():
    """Every row of the game and its accounts, for showing that nothing changed."""
    ours = ("accounts", "campaign", "armies", "battles", "notify", "tabletop")
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label in ours
    }


@contextmanager
def undone():
    """Whatever is stored inside is rolled back."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def scouts_get(result):
    """Fix the result of every scouting roll, or give a function of the observer and the target."""
    honest = Board.roll

    def roll(board, observer, target, stream):
        fixed = result(observer, target) if callable(result) else result
        return replace(honest(board, observer, target, stream), result=Result(fixed))

    return patch.object(Board, "roll", roll)
